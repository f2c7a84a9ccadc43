import { t } from "../../../i18n";
import type { GridMove } from "../../../net/wire";

const RAISE_COLOURS = ["#c4501b", "#c2222c", "#9c1750", "#7a1f7d"];

/** `stake` is the chips in the unit that amounts are shown in. */
export function moveText({ action, is_bet, is_all_in }: GridMove, stake = 1): string {
  if (action.type !== "raise") return t(`grade.action.${action.type}`);
  if (is_all_in) return t("strategy.all_in");
  return t(is_bet ? "grade.action.bet" : "grade.action.raise", { to: action.to / stake });
}

export function isSame(one: GridMove, other: GridMove): boolean {
  return JSON.stringify(one.action) === JSON.stringify(other.action);
}

/** Blue gives up and green stays in, as in other solvers. A larger raise is darker. */
export function colourOf(move: GridMove, among: readonly GridMove[]): string {
  if (move.action.type === "fold") return "#2b5382";
  if (move.action.type !== "raise") return "#1f7548";
  if (move.is_all_in) return "#54246e";
  const raises = among.filter(({ action }) => action.type === "raise");
  const place = raises.findIndex((other) => isSame(other, move));
  return RAISE_COLOURS[Math.min(Math.max(place, 0), RAISE_COLOURS.length - 1)] ?? "";
}
