/** The room as the viewer has been shown it so far. */
import type { HandEnded, Holding, Revealed, Room, Setup, Snapshot, TableEvent } from "../net/wire";
import {
  type Clash,
  emptyPicture,
  type Highlight,
  type Line,
  type Picture,
  seatOf,
} from "./picture";
import { applyPlayed } from "./play";
import type { Sitter } from "./Seat";
import { tell } from "./story";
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

export function sceneOf({ you, setup, room, hand }: Snapshot): Scene {
  const start: Scene = { you, setup, room, earlier: [], isPlayed: false };
  return { ...hand.reduce(applyEvent, start), highlight: undefined, isPlayed: false };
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
    case "chances":
      for (const seat of hand.seats) seat.chance = event.equity[seat.seat] ?? undefined;
      break;
    case "revealed":
      reveal(hand, event);
      break;
  }
  return { ...scene, hand };
}

function hold(hand: Picture, { seat, cards, value, name }: Holding): void {
  Object.assign(seatOf(hand, seat), {
    cards,
    value: value ?? undefined,
    handName: name ?? undefined,
  });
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
  const reasons = why.map((text): Line => ({ text, weight: "result" }));
  hand.log = [
    ...hand.log,
    { text: phrase("log.revealed"), weight: "heading" },
    ...lines,
    ...reasons,
  ];
  hand.winning = [];
  hand.announcement = why[0] ?? hand.announcement;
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

/** Who is drawn at each chair. Until a hand is over, those who were dealt in keep their places. */
export function seating({ setup, room, hand }: Scene): (Sitter | undefined)[] {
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
