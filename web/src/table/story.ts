/** The words for each event: its line in the log, and what the dealer announces. */
import type { Played, ViewEvent, Won } from "../net/wire";
import { type Line, type Picture, potName, seatOf } from "./picture";
import { handName, phrase } from "./words";

const FULL_BOARD = 5;

/** The events that the dealer speaks of, in the log's own words. */
const ANNOUNCED = new Set<ViewEvent["type"]>([
  "round_began",
  "showdown_began",
  "compared",
  "challenged",
  "showed",
]);

function winLine(hand: Picture, { seat, amount, pot, hand: value }: Won): Line {
  const key = `log.won${hand.pots.length > 1 ? "_pot" : ""}${value ? "_with" : ""}`;
  const params = {
    name: seatOf(hand, seat).name,
    amount,
    pot: potName(pot),
    hand: value && handName(value),
  };
  return { text: phrase(key, params), weight: "result" };
}

function lineOf(hand: Picture, event: ViewEvent): Line | undefined {
  const nameOf = (seat: number) => seatOf(hand, seat).name;
  const params = { ...event, name: "seat" in event ? nameOf(event.seat) : "" };
  const line = (key: string, more = {}) => ({ text: phrase(`log.${key}`, { ...params, ...more }) });
  switch (event.type) {
    case "folded":
    case "checked":
    case "called":
    case "looked":
    case "mucked":
    case "returned":
      return line(event.type);
    case "posted":
      return line(`posted.${event.kind}`);
    case "raised":
      if (hand.unit !== undefined) return line("raised_unit");
      return line(event.is_bet ? "bet" : "raised");
    case "round_began":
      return { ...line("round"), weight: "heading" };
    case "board_dealt":
      return { ...line(`street.${event.street}`), cards: event.cards, weight: "heading" };
    case "showdown_began":
      return { ...line(`showdown.${event.reason}`), weight: "heading" };
    case "compared": {
      const other = nameOf(event.other);
      if (event.loser === null) return line("compared_open", { other });
      return line("compared", { other, loser: nameOf(event.loser) });
    }
    case "challenged":
      return line(`challenged.${event.won === null ? "open" : event.won ? "won" : "lost"}`);
    case "showed":
    case "saw": {
      const verb = event.type === "showed" ? "showed" : "held";
      const isFinal = hand.unit !== undefined || hand.board.length === FULL_BOARD;
      const named =
        event.hand && isFinal ? line(`${verb}_hand`, { hand: handName(event.hand) }) : line(verb);
      return { ...named, cards: event.cards };
    }
    case "saw_trips_beaten":
      return { ...line("upset", { other: nameOf(event.other) }), weight: "result" };
    case "won":
      return winLine(hand, event);
    case "ended":
      return event.settled ? undefined : line("unsettled");
    default:
      return undefined;
  }
}

/** Adds the event's words to `hand`, to which the event has already been applied. */
export function tell(hand: Picture, { event, timed_out }: Played): void {
  const line = lineOf(hand, event);
  if (!line) return;
  const isAllIn = "all_in" in event && event.all_in;
  if (isAllIn) line.text = phrase("log.all_in", { line: line.text });
  if (timed_out) line.text = phrase("log.timed_out", { line: line.text });
  hand.log = [...hand.log, line];
  if ((isAllIn || ANNOUNCED.has(event.type)) && !hand.isOver) hand.announcement = line.text;
  if (event.type === "board_dealt") hand.announcement = phrase(`dealer.${event.street}`);
  if (event.type === "won") {
    const { name } = seatOf(hand, event.seat);
    hand.headline = event.hand ? handName(event.hand) : phrase("takes_pot", { name });
    const params = { name, hand: hand.headline };
    hand.announcement = phrase(event.hand ? "dealer.won_with" : "dealer.won", params);
  }
}
