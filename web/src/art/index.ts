export { AVATARS, Avatar, chosenAvatar, distinctAvatars, OwnAvatar } from "./Avatar";
export { Card, CardBack, cardName, Suit } from "./Card";
export { Chip, type ChipColour } from "./Chip";
export { fourColour } from "./colours";
export { Icon, type IconName } from "./Icon";
export { Lantern } from "./Lantern";
export { Logo, Peony } from "./Peony";
export { SISTERS, Sister, type SisterId, sisterName } from "./Sister";
