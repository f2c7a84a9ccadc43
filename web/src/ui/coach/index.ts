export { GradeBadge, SIGNS } from "./GradeBadge";
export { Headline, Verdict } from "./Verdict";
export { actionText, amount, type Grade, isFault, percent, type Turn, whenText } from "./words";
