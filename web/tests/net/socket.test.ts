import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { TableSocket } from "../../src/net/socket";

/** A WebSocket whose far end is the test. Unless it is `dead` it answers pings. */
class Line {
  static readonly OPEN = 1;
  readyState = 0;
  dead = false;
  closed = false;
  sent: { type: string; id?: string }[] = [];
  onmessage: ((event: { data: string }) => void) | null = null;
  onclose: ((event: { code: number }) => void) | null = null;

  constructor(readonly url: string) {
    lines.push(this);
  }

  send(text: string) {
    const message = JSON.parse(text);
    this.sent.push(message);
    if (message.type === "ping" && !this.dead) setTimeout(() => this.say({ type: "pong" }), 50);
  }

  close() {
    this.closed = true;
  }

  say(message: object) {
    this.readyState = Line.OPEN;
    this.onmessage?.({ data: JSON.stringify(message) });
  }

  get commands() {
    return this.sent.filter(({ type }) => type !== "ping");
  }

  ackAll() {
    for (const { id } of this.commands) this.say({ type: "ack", id });
  }
}

let lines: Line[];
let heard: { type: string; seq?: number }[];
let socket: TableSocket;
const line = () => lines.at(-1) as Line;
const pass = (ms: number) => vi.advanceTimersByTimeAsync(ms);
const update = (seq: number) => ({ type: "update", seq, events: [] });
const CALL = { type: "act", turn: 3, action: { type: "call" } } as const;

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", Line);
  vi.spyOn(Math, "random").mockReturnValue(1);
  [lines, heard] = [[], []];
  socket = new TableSocket("t1", (message) => heard.push(message));
  line().say({ type: "snapshot", seq: 7 });
});

afterEach(() => {
  socket.finish();
  vi.advanceTimersByTime(600_000);
  expect(lines.filter(({ closed }) => !closed)).toEqual([]);
  vi.useRealTimers();
});

test("updates are passed on in order and once each", () => {
  for (const seq of [8, 8, 7, 9]) line().say(update(seq));
  expect(heard.map(({ seq }) => seq)).toEqual([7, 8, 9]);
});

test("a gap in the updates is filled by connecting again from the last one", async () => {
  line().say(update(9));
  await pass(250);
  expect(heard).toHaveLength(1);
  expect(line().url).toMatch(/\/ws\/t1\?since=7$/);
});

test("a command is settled by its own answer", async () => {
  const [first, second] = [socket.ask(CALL), socket.ask({ type: "rebuy" })];
  const [call, rebuy] = line().commands;
  line().say({ type: "error", id: rebuy?.id, code: "stack_is_full", params: { chips: 5 } });
  line().say({ type: "ack", id: call?.id });
  await expect(second).rejects.toMatchObject({ code: "stack_is_full", params: { chips: 5 } });
  await expect(first).resolves.toBeUndefined();
});

test.each([0, 1200, 2400, 5100])(
  "a line that died in silence %i ms before a move is replaced in 3 s, and the move sent again",
  async (before) => {
    const old = line();
    old.dead = true;
    await pass(before);
    const moving = socket.ask(CALL);
    await pass(3000);
    expect(socket.isDown.value).toBe(true);
    await pass(250);
    line().say({ type: "caught_up", seq: 7 });
    expect(lines).toHaveLength(2);
    expect(line().commands).toEqual([old.commands[0]]);
    expect(socket.isDown.value).toBe(false);
    line().ackAll();
    await moving;
  },
);

test("a table that is slow to answer keeps its line, and is asked again under the same id", async () => {
  void socket.ask(CALL);
  await pass(20_000);
  expect(lines).toHaveLength(1);
  expect(line().commands.length).toBeGreaterThan(1);
  expect(new Set(line().commands.map(({ id }) => id)).size).toBe(1);
});

test("a dead line is noticed with no move made, and sooner when the phone wakes", async () => {
  line().dead = true;
  await pass(15_250);
  expect(lines).toHaveLength(2);
  line().say({ type: "caught_up", seq: 7 });
  line().dead = true;
  dispatchEvent(new Event("online"));
  await pass(2250);
  expect(lines).toHaveLength(3);
});

test("a table that is talking is not pinged", async () => {
  for (let seq = 8; seq < 20; seq++) {
    line().say(update(seq));
    await pass(2000);
  }
  expect(line().sent).toEqual([]);
});

test("the wait between tries doubles up to 4 s", async () => {
  for (const wait of [250, 500, 1000, 2000, 4000, 4000]) {
    const tries = lines.length;
    line().onclose?.({ code: 1006 });
    await pass(wait - 1);
    expect(lines).toHaveLength(tries);
    await pass(1);
    expect(lines).toHaveLength(tries + 1);
  }
});

test("a socket that is sent away for good says why and stops trying", async () => {
  line().say({ type: "error", id: null, code: "room_locked", params: {} });
  line().onclose?.({ code: 4403 });
  await pass(60_000);
  expect(socket.ending.value?.code).toBe("room_locked");
  expect(lines).toHaveLength(1);
  await expect(socket.ask(CALL)).rejects.toMatchObject({ code: "offline" });
});

test("a Leave pressed on a dead line is delivered after the page has gone", async () => {
  line().dead = true;
  const leaving = socket.ask({ type: "stand" });
  socket.finish();
  await pass(60_000);
  while (line().closed) await pass(100);
  line().say({ type: "caught_up", seq: 7 });
  expect(line().commands).toMatchObject([{ type: "stand" }]);
  line().ackAll();
  await leaving;
  expect(line().closed).toBe(true);
  expect(heard).toHaveLength(1);
});

test("coming back to the table withdraws a Leave that never got through", async () => {
  line().dead = true;
  void socket.ask({ type: "stand" });
  socket.finish();
  socket = new TableSocket("t1", () => {});
  line().say({ type: "snapshot", seq: 7 });
  await pass(30_000);
  expect(lines.map(({ closed }) => closed)).toEqual([true, false]);
  expect(line().commands).toEqual([]);
});
