import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Level, TableEvent } from "../../src/net/wire";
import { createFeed, type Feed } from "../../src/table/model/feed";
import { type Scene, seating } from "../../src/table/model/scene";
import { dealt, played, room, turn } from "./messages";

let feed: Feed;
const pass = (ms: number) => vi.advanceTimersByTime(ms);
const scene = () => feed.scene.value as Scene;
const board = () => scene().hand?.board.length;
const FLOP = played({ type: "board_dealt", street: "flop", cards: ["2c", "7d", "9h"] }, 600);
const TURN = played({ type: "board_dealt", street: "turn", cards: ["Js"] }, 600);

/** A tournament's last hand, in one update, as it is when a socket has fallen behind. */
const LAST_HAND: TableEvent[] = [
  played({ type: "raised", seat: 0, to: 1000, amount: 1000, all_in: true, is_bet: false }, 300),
  played({ type: "called", seat: 1, amount: 1000, all_in: true }, 300),
  played({ type: "showed", seat: 0, cards: ["As", "Ah"], hand: null }, 500),
  played({ type: "showed", seat: 1, cards: ["Ks", "Kh"], hand: null }, 500),
  FLOP,
  TURN,
  played({ type: "board_dealt", street: "river", cards: ["3s"] }, 600),
  played({ type: "won", seat: 0, amount: 2000, pot: 0, hand: null }, 1200),
  played({ type: "ended", stacks: [2000, 0, 1000], settled: true }),
  { type: "hand_ended", turn: 9, can_show: [], can_hunt: false },
  { type: "notice", text: { key: "room.tournament_won", params: { name: "Ann" } } },
  { type: "level", number: 2 } as Level,
  room("finished", [2000, 0, 1000]),
];

beforeEach(() => {
  vi.useFakeTimers();
  feed = createFeed();
  feed.reset(dealt());
});

afterEach(() => vi.useRealTimers());

test("each event is left on show for its own time, and the promise is kept after the last", async () => {
  const done = vi.fn();
  void feed.push([FLOP, TURN]).then(done);
  pass(599);
  expect(board()).toBe(3);
  pass(1);
  expect(board()).toBe(4);
  await vi.advanceTimersByTimeAsync(599);
  expect(done).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect(done).toHaveBeenCalled();
});

test.each([1, 5, LAST_HAND.length])(
  "no result is told before the river, when updates hold %i events",
  (size) => {
    const results = () => ({
      notice: feed.notices.value.length > 0,
      level: feed.level.value !== undefined,
      status: scene().room.status === "finished",
      score: scene().room.players[0]?.chips === 2000,
      stack: seating(scene())[0]?.chips === 2000,
      log: scene().hand?.log.some(({ weight }) => weight === "result"),
    });
    for (let at = 0; at < LAST_HAND.length; at += size) {
      void feed.push(LAST_HAND.slice(at, at + size));
    }
    while (board() !== 5) {
      expect(Object.values(results())).not.toContain(true);
      pass(50);
    }
    pass(1800);
    expect(Object.values(results())).not.toContain(false);
  },
);

test("chat and reactions do not wait for the cards, and are soon forgotten", () => {
  void feed.push([FLOP, TURN, { type: "reacted", player: "w", name: "Wen", reaction: "clap" }]);
  expect(feed.bubbles.value).toMatchObject([{ name: "Wen", text: "👏" }]);
  pass(3500);
  expect(feed.bubbles.value).toEqual([]);
});

test("a turn with a clock hurries the picture, and one without waits for it", () => {
  void feed.push([FLOP, TURN, turn(1, 0)]);
  pass(1199);
  expect(feed.turn.value).toBeUndefined();
  feed.reset(dealt());
  const sent = performance.now();
  void feed.push([FLOP, TURN, turn(2, 0, { wait_ms: 200, ms: 15_000 })]);
  pass(200);
  expect(board()).toBe(4);
  expect(feed.turn.value).toMatchObject({ turn: 2, arrived: sent });
});

test("a turn that was answered before it could be shown is never offered", () => {
  const offered: (number | undefined)[] = [];
  feed.turn.subscribe((each) => offered.push(each?.turn));
  void feed.push([FLOP, turn(1, 0)]);
  void feed.push([played({ type: "checked", seat: 0 }, 300), turn(2, 1)]);
  pass(5000);
  expect(offered).toEqual([undefined, 2]);
});

test("prices stand between two turns, and lapse with the street", () => {
  void feed.push([turn(1, 0, { prices: [0, 0, 0] })]);
  void feed.push([played({ type: "checked", seat: 0 }, 300)]);
  expect([feed.turn.value, feed.standing.value?.turn]).toEqual([undefined, 1]);
  void feed.push([played({ type: "collected", pots: [] })]);
  expect(feed.standing.value).toBeUndefined();
});

test("the picture trails a game that has moved on by 2 s at most", () => {
  void feed.push([{ ...FLOP, ms: 60_000 }, TURN]);
  void feed.push([played({ type: "checked", seat: 0 })]);
  pass(2000);
  expect(board()).toBe(4);
});

test("a hidden tab, and a socket that has caught up, show everything at once", () => {
  void feed.push([FLOP, TURN]);
  feed.receive({ type: "caught_up", seq: 1, turn: turn(4, 2), level: null, runs_asked: null });
  expect([board(), feed.turn.value?.turn]).toEqual([4, 4]);
  feed.reset(dealt());
  vi.spyOn(document, "hidden", "get").mockReturnValue(true);
  void feed.push(LAST_HAND);
  expect(scene().room.status).toBe("finished");
});

test("a snapshot drops whatever was still to be shown", () => {
  void feed.push(LAST_HAND);
  feed.receive(dealt());
  pass(60_000);
  expect([board(), scene().room.status, scene().isPlayed]).toEqual([0, "playing", false]);
});

test("a compare clashes before its loser is shown", () => {
  feed.reset(dealt("zhajinhua"));
  void feed.push([played({ type: "compared", seat: 0, other: 1, amount: 10, loser: 1 }, 2000)]);
  const state = () => [scene().hand?.clash?.others, scene().hand?.seats[1]?.isOut];
  pass(1299);
  expect(state()).toEqual([[1], false]);
  pass(1);
  expect(state()).toEqual([undefined, true]);
});
