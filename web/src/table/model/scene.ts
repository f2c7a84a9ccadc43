/** The room as the viewer has been shown it so far. */

import type {
  Explained,
  Game,
  HandEnded,
  Holding,
  Player,
  Revealed,
  Room,
  Setup,
  Snapshot,
  TableEvent,
} from "../../net/wire";
import { applyPlayed } from "./handEvents";
import { inRun, tell } from "./narration";
import {
  type Clash,
  type Contender,
  emptyPicture,
  type Highlight,
  type Line,
  type Picture,
  seatOf,
} from "./picture";
import { beginRuns } from "./runs";
import { handName, phrase } from "./words";

export interface Scene {
  you: string | null;
  setup: Setup;
  room: Room;
  hand?: Picture;
  ended?: HandEnded;
  highlight?: Highlight;
  /** The log of the hand before. */
  earlier: readonly Line[];
  /** False straight after a jump, when nothing should move. */
  isPlayed: boolean;
}

/** Someone who is drawn at a chair. */
export interface Sitter {
  id: string;
  name: Player["name"];
  chips: number;
  /** A match's score, when that is shown in place of the chips. */
  score?: number;
  /** Absent for one who was dealt in and has since left the room. */
  player?: Player;
  /** Absent for one who was not dealt in. */
  contender?: Contender;
}

export function sceneOf({ you, setup, room, hand }: Snapshot): Scene {
  const start: Scene = { you, setup, room, earlier: [], isPlayed: false };
  return { ...hand.reduce(applyEvent, start), highlight: undefined, isPlayed: false };
}

/** That of the hand on the table, or else of the next. */
export function gameOf({ hand, setup }: Scene): Game {
  return hand?.game ?? setup.in_force ?? setup.settings.game;
}

export function applyEvent(before: Scene, event: TableEvent | Clash): Scene {
  const scene = { ...before, isPlayed: true };
  if (event.type === "setup") return { ...scene, setup: event };
  if (event.type === "room") return { ...scene, room: event };
  if (event.type === "hand_ended") return { ...scene, ended: event };
  if (event.type === "new_hand") {
    const earlier = scene.hand?.log ?? [];
    return { ...scene, hand: emptyPicture(event), earlier, ended: undefined, highlight: undefined };
  }
  if (!scene.hand) return scene;
  const hand = { ...scene.hand, seats: scene.hand.seats.map((seat) => ({ ...seat })) };
  switch (event.type) {
    case "played":
      applyPlayed(hand, event.event);
      tell(hand, event);
      if (hand.isOver && !hand.isRevealed) scene.highlight = highlightOf(hand);
      break;
    case "clash":
      hand.clash = event;
      hand.announcement = phrase("dealer.compare", {
        name: seatOf(hand, event.seat).name,
        others: event.others.map((other) => seatOf(hand, other).name),
      });
      break;
    case "holding":
      hold(hand, event);
      break;
    case "runs":
      beginRuns(hand, event);
      break;
    case "chances":
      for (const seat of hand.seats) seat.chance = event.equity[seat.seat] ?? undefined;
      break;
    case "explained":
      explain(hand, event);
      break;
    case "revealed":
      reveal(hand, event);
      break;
  }
  return { ...scene, hand };
}

function hold(hand: Picture, { seat, cards, value, name }: Holding): void {
  const player = seatOf(hand, seat);
  const made = { value: value ?? undefined, handName: name ?? undefined };
  Object.assign(player, made, { cards, byRun: { ...player.byRun, [hand.run]: made } });
}

/** The log keeps every explanation. The dealer gives the last, and those of house rules. */
function explain(hand: Picture, { winners, losers, why, rule, run }: Explained): void {
  const names = (seats: number[]) => seats.map((seat) => seatOf(hand, seat).name);
  const sides = phrase("log.beats", { winners: names(winners), losers: names(losers) });
  const words = losers.length > 0 ? [sides, ...why] : why;
  const lines = words.map((text, index) => (index === 0 ? inRun(hand, text, run) : text));
  hand.log = [...hand.log, ...lines.map((text): Line => ({ text, weight: "reason" }))];
  if (hand.runs.length > 0) return; // The dealer names each run's winners instead.
  // The dealer has just named the winner of a hand that has only one.
  const isPlain = hand.seats.every(({ seat, won }) => won > 0 === winners.includes(seat));
  const kept = hand.reasons.filter(({ isRule }) => isRule);
  hand.reasons = [...kept, { words: isPlain && kept.length === 0 ? why : words, isRule: !!rule }];
}

function reveal(hand: Picture, { hands, why }: Revealed): void {
  const lines = hands.map((holding): Line => {
    hold(hand, holding);
    const params = {
      name: seatOf(hand, holding.seat).name,
      hand: holding.value && handName(holding.value),
    };
    return {
      text: phrase(holding.value ? "log.held_hand" : "log.held", params),
      cards: holding.cards,
    };
  });
  const reasons = why.map((text): Line => ({ text, weight: "reason" }));
  hand.log = [
    ...hand.log,
    { text: phrase("log.revealed"), weight: "heading" },
    ...lines,
    ...reasons,
  ];
  hand.winning = [];
  if (why.length > 0) hand.reasons = [{ words: why, isRule: false }];
  hand.isRevealed = true;
}

/** Built from the cards that this viewer was sent, so it can betray no others. */
function highlightOf(hand: Picture): Highlight | undefined {
  if (hand.upset) {
    const { name, cards } = seatOf(hand, hand.upset.seat);
    return { kind: "upset", name, cards, beaten: seatOf(hand, hand.upset.other).cards };
  }
  const [best] = hand.seats
    .filter(({ value, deed }) => value?.category === "trips" && deed !== "fold")
    .sort((a, b) => (b.value?.strength ?? 0) - (a.value?.strength ?? 0));
  return best && { kind: "trips", name: best.name, cards: best.cards };
}

/** In a match a seat shows its score, except during a hand in which a stack could run out. */
function showsScores({ setup, room, hand, ended }: Scene): boolean {
  const { game, chips = 0 } = setup.settings;
  const coversCap = game.name === "zhajinhua" && chips >= (game.cap ?? 0) * (game.ante ?? 0);
  return Boolean(room.match) && (coversCap || !hand || ended !== undefined);
}

/** Who is drawn at each chair. Until a hand is over, those who were dealt in keep their places. */
export function seating(scene: Scene): (Sitter | undefined)[] {
  const sitters = sittersOf(scene);
  if (!showsScores(scene)) return sitters;
  return sitters.map((sitter) => sitter && { ...sitter, score: sitter.player?.score ?? 0 });
}

function sittersOf({ setup, room, hand }: Scene): (Sitter | undefined)[] {
  const dealtIn = hand?.seats ?? [];
  const chairs = Math.max(setup.settings.chairs ?? 0, ...dealtIn.map(({ chair }) => chair + 1));
  return Array.from({ length: chairs }, (_, chair) => {
    const contender = dealtIn.find((seat) => seat.chair === chair);
    const seated = room.players.find((player) => player.chair === chair);
    const isResting = hand?.isOver && room.status !== "playing";
    if (!contender || (isResting && seated?.id !== contender.player)) {
      return seated && { id: seated.id, name: seated.name, chips: seated.chips, player: seated };
    }
    const player = room.players.find(({ id }) => id === contender.player);
    const chips = isResting && player ? player.chips : contender.stack;
    return { id: contender.player, name: player?.name ?? contender.name, chips, player, contender };
  });
}
