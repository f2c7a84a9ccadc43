/** What the table shows of one hand. It is folded from the events, and holds no rule. */
import type { Phrase } from "../../i18n";
import type { DealtIn, HandValue, NewHand } from "../../net/wire";
import { phrase } from "./words";

export type Deed =
  | "fold"
  | "check"
  | "call"
  | "call_blind"
  | "bet"
  | "raise"
  | "all_in"
  | "compare"
  | "beaten"
  | "muck";

export interface Contender extends DealtIn {
  seat: number;
  stack: number;
  /** The chips before the player: poker's bet on this street, or all that Zhajinhua has cost. */
  bet: number;
  paid: number;
  won: number;
  cards: readonly string[];
  isOut: boolean;
  isShown: boolean;
  hasLooked: boolean;
  deed?: Deed;
  value?: HandValue;
  handName?: Phrase;
  chance?: number;
  /** What the cards make with each run's board. */
  byRun: Record<number, Pick<Contender, "value" | "handName">>;
}

export interface Run {
  board: string[];
  winning: readonly string[];
  winners: readonly number[];
}

/** A line of the log. */
export interface Line {
  text: Phrase;
  cards?: readonly string[];
  weight?: "heading" | "result" | "reason";
}

export type Spot = "pot" | { seat: number } | { bet: number };

/** A hand that earns the full screen: trips, or the upset in which 2-3-5 beats them. */
export interface Highlight {
  kind: "trips" | "upset";
  name: DealtIn["name"];
  cards: readonly string[];
  beaten?: readonly string[];
}

export interface Clash {
  type: "clash";
  seat: number;
  others: readonly number[];
}

/** The server writes out every option, so none is missing here. */
export type Game = Required<NewHand["game"]>;

export interface Picture {
  number: number;
  game: Game;
  seats: Contender[];
  button: number;
  bigBlind?: number;
  isBombPot: boolean;
  /** Of the run that is being dealt or paid. */
  board: string[];
  /** Empty unless the board is run more than once. */
  runs: Run[];
  run: number;
  /** How many cards the runs have in common. */
  shared: number;
  /** The rest of the board, shown after the hand. */
  rabbit: readonly string[];
  /** Everything paid in and not yet won, this street's bets included. */
  pot: number;
  /** The main pot and the side pots, as of the last street's end. */
  pots: number[];
  /** The pot now being given to its winner. */
  potWon?: number;
  unit?: number;
  round: number;
  /** A compare whose loser is not shown yet. */
  clash?: Clash;
  /** The seats of the 2-3-5 and of the trips that it beat. */
  upset?: { seat: number; other: number };
  burnt: number;
  lastActor?: number;
  flights: { id: number; from: Spot; to: Spot }[];
  winning: readonly string[];
  headline?: Phrase;
  announcement?: Phrase;
  /** Why the hand went as it did, which the dealer says after the announcement. */
  reasons: readonly { words: readonly Phrase[]; isRule: boolean }[];
  log: Line[];
  isOver: boolean;
  isRevealed: boolean;
}

export function emptyPicture({ number, game, seats }: NewHand): Picture {
  const nothing = { stack: 0, bet: 0, paid: 0, won: 0, cards: [], byRun: {} };
  return {
    number,
    game: game as Game,
    unit: game.name === "zhajinhua" ? game.ante : undefined,
    button: seats.length - 1,
    seats: seats.map((dealtIn, seat) => ({
      ...dealtIn,
      ...nothing,
      seat,
      isOut: false,
      isShown: false,
      hasLooked: false,
    })),
    isBombPot: false,
    board: [],
    runs: [],
    run: 0,
    shared: 0,
    rabbit: [],
    pot: 0,
    pots: [],
    round: 1,
    burnt: 0,
    flights: [],
    winning: [],
    reasons: [],
    log: [{ text: phrase("log.hand", { number }), weight: "heading" }],
    isOver: false,
    isRevealed: false,
  };
}

export function potName(index: number, isShort = false): Phrase {
  const length = isShort ? ".short" : "";
  return index === 0 ? phrase(`main_pot${length}`) : phrase(`side_pot${length}`, { number: index });
}

export function isBlind(hand: Picture, contender: Contender): boolean {
  return hand.unit !== undefined && !contender.hasLooked;
}

export function seatOf(hand: Picture, seat: number): Contender {
  const contender = hand.seats[seat];
  if (!contender) throw new RangeError(`Hand ${hand.number} has no seat ${seat}`);
  return contender;
}
