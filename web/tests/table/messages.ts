/** Small makers of what a table sends, with only the fields that a test cares about. */
import type { Played, Player, Room, Snapshot, Turn, ViewEvent } from "../../src/net/wire";

export const NAMES = ["Ann", "Bob", "Cho"];

export function played(event: ViewEvent, ms = 0): Played {
  return { type: "played", event, ms };
}

export function room(status: Room["status"], chips: number[]): Room {
  const players = chips.map((chips, chair) => {
    return { id: NAMES[chair], name: NAMES[chair], chair, chips } as Player;
  });
  return { type: "room", status, players } as Room;
}

export function turn(number: number, seat: number, fields: Partial<Turn> = {}): Turn {
  const clock = { wait_ms: 0, ms: null, full_ms: null, bank_ms: 0 };
  const rest = { offer: {}, prices: [], can_look: [] };
  return { type: "turn", turn: number, seat, ...clock, ...rest, ...fields };
}

/** Three players with 1,000 each, just dealt in. */
export function dealt(game: "holdem" | "zhajinhua" = "holdem"): Snapshot {
  const rules = { name: game, ante: 10 };
  const seats = NAMES.map((name, chair) => ({
    chair,
    player: name,
    name,
    ai: null,
    avatar: chair,
  }));
  const stacks = [1000, 1000, 1000];
  return {
    type: "snapshot",
    you: "Ann",
    setup: { kind: "friends", settings: { game: rules, chairs: 3 } },
    room: room("playing", stacks),
    hand: [
      { type: "new_hand", number: 1, game: rules, seats },
      played({ type: "began", stacks, posts: [] }),
      played({ type: "dealt_face_down", each: game === "holdem" ? 2 : 3 }),
    ],
    turn: null,
    level: null,
  } as Snapshot;
}
