/** Cuts events into beats: what to show, what to sound, and how long to leave it. */
import type { TableEvent, ViewEvent } from "../../net/wire";
import type { Sound } from "../effects/sound";
import type { Clash } from "./picture";

/** The share of a compare's time that passes before its loser is shown. */
const SUSPENSE = 0.65;

export interface Beat {
  event: TableEvent | Clash;
  ms: number;
  sound?: Sound;
}

const SOUNDS: Partial<Record<ViewEvent["type"], Sound>> = {
  dealt_face_down: "deal",
  board_dealt: "card",
  rabbit_hunted: "card",
  showed: "card",
  looked: "card",
  checked: "check",
  called: "chips",
  raised: "chips",
  collected: "chips",
  folded: "fold",
  mucked: "fold",
  won: "win",
  bonus_paid: "chips",
};

const DECISIONS = new Set<ViewEvent["type"]>([
  "folded",
  "checked",
  "called",
  "raised",
  "compared",
  "challenged",
  "showed",
  "mucked",
]);

/** Whether the event is a player's answer to a turn. A look is the one action that costs none. */
export function isDecision(event: ViewEvent): event is Extract<ViewEvent, { seat: number }> {
  return DECISIONS.has(event.type);
}

export function endsTurn(event: TableEvent): boolean {
  if (event.type === "played") return isDecision(event.event);
  return event.type === "new_hand" || event.type === "hand_ended";
}

/** Whether the street or the hand is over, and with it every price. */
export function endsBetting(event: TableEvent): boolean {
  return event.type === "played" ? event.event.type === "collected" : endsTurn(event);
}

export function beatsOf(event: TableEvent): Beat[] {
  if (event.type !== "played") return [{ event, ms: 0 }];
  const { event: played, ms = 0 } = event;
  if (played.type !== "compared" && played.type !== "challenged") {
    return [{ event, ms, sound: SOUNDS[played.type] }];
  }
  const others = played.type === "compared" ? [played.other] : played.opponents;
  return [
    { event: { type: "clash", seat: played.seat, others }, ms: ms * SUSPENSE, sound: "clash" },
    { event, ms: ms * (1 - SUSPENSE), sound: "fold" },
  ];
}
