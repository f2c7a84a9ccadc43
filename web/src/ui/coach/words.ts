/** The coach's figures in words. Pages that use these load the `grade` area of texts. */
import { locale, t } from "../../i18n";
import type { Action, CoachDecision } from "../../net/wire";
import { formatAmount, type Stake } from "../../table/model/amounts";

type Outcome = "move" | "action" | "grade" | "loss";
/** A turn with what was done in it, or a hint for one that is still open. */
export type Turn = Omit<CoachDecision, Outcome> & Partial<Pick<CoachDecision, Outcome>>;
export type Grade = CoachDecision["grade"];
export type Unit = CoachDecision["unit"];

export function percent(share: number): string {
  return new Intl.NumberFormat(locale.value, { style: "percent" }).format(share);
}

/** In big blinds or antes. */
export function amount(value: number, unit: Unit, { signed = false } = {}): string {
  const format = new Intl.NumberFormat(locale.value, {
    maximumFractionDigits: 2,
    signDisplay: signed ? "exceptZero" : "auto",
  });
  return t(`grade.amount.${unit}`, { amount: format.format(value), count: Math.abs(value) });
}

export function seatName(seat: number, names: readonly string[] = []): string {
  return names[seat] ?? t("grade.seat", { seat: seat + 1 });
}

/** `places` is an imported hand's number of decimal places. */
export function actionText(
  action: Action,
  turn: Turn,
  names?: readonly string[],
  places = 0,
  stake?: Stake,
) {
  if (action.type === "compare") {
    return t("grade.action.compare", { name: seatName(action.seat, names) });
  }
  if (action.type === "raise") {
    const opens = turn.price === 0 && ["flop", "turn", "river"].includes(turn.street);
    const chips = action.to / 10 ** places;
    const to = stake ? formatAmount(chips, stake) : chips;
    return t(`grade.action.${opens ? "bet" : "raise"}`, { to });
  }
  const isBlind = action.type === "call" && turn.street === "blind";
  return t(`grade.action.${isBlind ? "blind_call" : action.type}`);
}

/** Such as "River · Button", or in Zhajinhua "Round 3 · After looking". */
export function whenText({ round, street, position }: Turn): string {
  const stage = t(`grade.street.${street}`);
  const parts = round
    ? [t("grade.round", { round }), stage]
    : [stage, t(`grade.position.${position}`)];
  return parts.join(" · ");
}

export function isFault(grade: Grade | undefined): boolean {
  return grade === "inaccuracy" || grade === "mistake" || grade === "blunder";
}
