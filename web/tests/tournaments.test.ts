import { expect, test } from "vitest";
import type { LobbyClock, Period } from "../src/net/wire";
import { namesIn } from "../src/pages/live/names";
import { advanced, msToBreak, timeText } from "../src/tournaments/clock";

const game = (big_blind: number) => ({ name: "holdem", big_blind }) as const;
const LEVELS: Period[] = [
  { game: game(100), seconds: 60, break_seconds: 0 },
  { game: game(200), seconds: 60, break_seconds: 30 },
  { game: game(400), seconds: 60, break_seconds: 0 },
];
const CLOCK: LobbyClock = { level: 1, game: game(100), ms: 5000, running: true, on_break: false };

test("a television that has lost the server goes on through levels and breaks", () => {
  const after = (ms: number) => advanced(CLOCK, LEVELS, ms);
  expect(after(5000)).toMatchObject({ level: 2, ms: 60_000, game: game(200) });
  expect(after(66_000)).toMatchObject({ level: 2, ms: 29_000, on_break: true });
  expect(after(96_000)).toMatchObject({ level: 3, ms: 59_000, on_break: false });
  expect(after(1e9)).toMatchObject({ level: 3, ms: 0 });
  expect(advanced({ ...CLOCK, running: false }, LEVELS, 1e9).ms).toBe(5000);
});

test("the time to the break counts the levels before it", () => {
  expect(msToBreak(CLOCK, LEVELS)).toBe(65_000);
  expect(msToBreak({ ...CLOCK, level: 3 }, LEVELS)).toBeUndefined();
  expect([1, 65_000, 3_725_000].map(timeText)).toEqual(["0:01", "1:05", "1:02:05"]);
});

test("a list pasted from a chat gives its names", () => {
  const pasted = "1. Ann Lee\r\n２、小明，佐藤\n\n- Bo, 50 Cent\n";
  expect(namesIn(pasted)).toEqual(["Ann Lee", "小明", "佐藤", "Bo", "50 Cent"]);
});
