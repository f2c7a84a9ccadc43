export { Avatar } from "./Avatar";
export { Card, CardBack, cardName, Suit } from "./Card";
export { Chip, type ChipColour } from "./Chip";
export { Icon, type IconName } from "./Icon";
export { Logo, Peony } from "./Peony";
export { SISTERS, Sister, type SisterId, sisterName } from "./Sister";
