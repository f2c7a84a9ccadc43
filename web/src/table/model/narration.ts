/** The words for each event: its line in the log, and what the dealer announces. */
import type { Phrase } from "../../i18n";
import type { Played, ViewEvent, Won } from "../../net/wire";
import { amountIn, stakeOf } from "./amounts";
import { isBlind, type Line, type Picture, potName, seatOf } from "./picture";
import { handName, phrase } from "./words";

const FULL_BOARD = 5;

/** The events that the dealer speaks of, in the log's own words. */
const ANNOUNCED = new Set<ViewEvent["type"]>([
  "round_began",
  "showdown_began",
  "compared",
  "challenged",
  "showed",
  "began",
]);

/** Says which run a line is about, where there are several. */
export function inRun(hand: Picture, line: Phrase, run = 0): Phrase {
  return hand.runs.length > 0 ? phrase("log.run", { line, n: run + 1 }) : line;
}

/** Who won each run, which the last award alone would not tell. */
function winnersOfRuns(hand: Picture): Phrase {
  const runs = hand.runs.map(({ winners }, run) => {
    const names = [...new Set(winners)].map((seat) => seatOf(hand, seat).name);
    return phrase("runs.winners", { n: run + 1, names });
  });
  return runs.reduce((first, second) => phrase("runs.both", { first, second }));
}

function winLine(hand: Picture, { seat, amount, pot, hand: value }: Won): Line {
  const key = `log.won${hand.pots.length > 1 ? "_pot" : ""}${value ? "_with" : ""}`;
  const params = {
    name: seatOf(hand, seat).name,
    amount: amountIn(amount, stakeOf(hand.game)),
    pot: potName(pot),
    hand: value && handName(value),
  };
  return { text: phrase(key, params), weight: "result" };
}

function lineOf(hand: Picture, event: ViewEvent): Line | undefined {
  const nameOf = (seat: number) => seatOf(hand, seat).name;
  const stake = stakeOf(hand.game);
  const params = {
    ...event,
    name: "seat" in event ? nameOf(event.seat) : "",
    amount: "amount" in event && amountIn(event.amount, stake),
    to: "to" in event && amountIn(event.to, stake),
  };
  const line = (key: string, more = {}) => ({ text: phrase(`log.${key}`, { ...params, ...more }) });
  switch (event.type) {
    case "folded":
    case "checked":
    case "looked":
    case "mucked":
    case "returned":
      return line(event.type);
    case "called":
      return line(isBlind(hand, seatOf(hand, event.seat)) ? "called_blind" : "called");
    case "posted":
      return line(`posted.${event.kind}`);
    case "raised":
      if (hand.unit !== undefined) return line("raised_unit");
      return line(event.is_bet ? "bet" : "raised");
    case "began":
      return hand.isBombPot ? { ...line("bomb_pot"), weight: "heading" } : undefined;
    case "rabbit_hunted":
      return { ...line("rabbit"), cards: event.cards };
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
    case "bonus_paid":
      return { ...line(event.type, { winner: nameOf(event.winner) }), weight: "result" };
    case "ended":
      return event.settled ? undefined : line("unsettled");
    default:
      return undefined;
  }
}

/** Adds the event's words to `hand`, to which the event has already been applied. */
export function tell(hand: Picture, { event, timed_out }: Played): void {
  const line = lineOf(hand, event);
  if (event.type === "ended" && event.settled && hand.runs.length > 0) {
    hand.announcement = winnersOfRuns(hand);
  }
  if (!line) return;
  const isAllIn = "all_in" in event && event.all_in;
  if (isAllIn) line.text = phrase("log.all_in", { line: line.text });
  if (event.type === "board_dealt" || event.type === "won") {
    line.text = inRun(hand, line.text, event.run);
  }
  if (timed_out) line.text = phrase("log.timed_out", { line: line.text });
  hand.log = [...hand.log, line];
  // The dealer's greeting stands through the first round, as it does before the flop.
  const isOpening = event.type === "round_began" && event.round === 1;
  if ((isAllIn || ANNOUNCED.has(event.type)) && !isOpening && !hand.isOver) {
    hand.announcement = line.text;
  }
  if (event.type === "board_dealt") {
    hand.announcement = inRun(hand, phrase(`dealer.${event.street}`), event.run);
  }
  if (event.type === "rabbit_hunted") hand.announcement = phrase("dealer.rabbit");
  if (event.type === "bonus_paid") {
    hand.announcement = phrase("dealer.bonus", { name: seatOf(hand, event.winner).name });
  }
  if (event.type === "won") {
    const { name } = seatOf(hand, event.seat);
    hand.headline = event.hand ? handName(event.hand) : phrase("takes_pot", { name });
    const params = { name, hand: hand.headline };
    const said = phrase(event.hand ? "dealer.won_with" : "dealer.won", params);
    hand.announcement = inRun(hand, said, event.run);
    hand.headline = inRun(hand, hand.headline, event.run);
  }
}
