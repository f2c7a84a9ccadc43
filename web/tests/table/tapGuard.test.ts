import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { guardTaps } from "../../src/table/controls/tapGuard";
import { GUARD_MS } from "../../src/ui/useTask";

let bar: HTMLElement;
let life: AbortController;
let done: string[];
const pass = (ms: number) => vi.advanceTimersByTimeAsync(ms);
const tap = (place: number) => bar.querySelector<HTMLElement>(`[data-place="${place}"]`)?.click();

/** Draws new buttons in a row of places. An empty word leaves its place empty. */
async function draw(...words: string[]) {
  const buttons = words.map((word, place) => {
    const button = document.createElement("button");
    button.textContent = word;
    button.dataset.place = String(place);
    button.onclick = () => done.push(button.textContent);
    button.getBoundingClientRect = () => new DOMRect(100 * place, 0, 95, 50);
    return button;
  });
  bar.replaceChildren(...buttons.filter(({ textContent }) => textContent));
  await pass(0);
}

beforeEach(async () => {
  vi.useFakeTimers();
  [bar, life, done] = [document.createElement("div"), new AbortController(), []];
  document.body.replaceChildren(bar);
  guardTaps(bar, life.signal);
  await draw("Fold", "Call 100");
});

afterEach(() => {
  life.abort();
  vi.useRealTimers();
});

test("a control that kept its meaning, or came to an empty place, takes a tap at once", async () => {
  await draw("Fold", "Call 100", "Raise");
  for (const place of [0, 1, 2]) tap(place);
  expect(done).toEqual(["Fold", "Call 100", "Raise"]);
});

test("a control that replaced another ignores taps for a moment, and says so", async () => {
  await draw("Fold", "Call 5,000");
  await pass(GUARD_MS - 1);
  tap(1);
  expect(done).toEqual([]);
  expect(bar.querySelector("[aria-disabled]")?.textContent).toBe("Call 5,000");
  await pass(1);
  tap(1);
  expect(done).toEqual(["Call 5,000"]);
});

test("the same button with new words is guarded too", async () => {
  (bar.lastChild as HTMLElement).textContent = "Call 200";
  await pass(0);
  tap(1);
  expect(done).toEqual([]);
});

test("a brief gap between two controls is no way round", async () => {
  await draw();
  await pass(300);
  await draw("Next hand");
  tap(0);
  expect(done).toEqual([]);
});

test("a second tap does not make the next decision, though it reads the same", async () => {
  tap(1);
  await draw("Fold", "Call 100");
  await pass(600);
  tap(1);
  expect(done).toEqual(["Call 100"]);
});

test("a double tap on a dialog's button does not reach the control under it", () => {
  const close = document.body.appendChild(document.createElement("button"));
  close.getBoundingClientRect = () => new DOMRect(110, 10, 200, 44);
  close.click();
  for (const place of [0, 1]) tap(place);
  expect(done).toEqual(["Fold"]);
});

test("a control that names its meaning may change its words", async () => {
  const raise = bar.lastChild as HTMLElement;
  raise.dataset.meaning = "raise";
  await pass(GUARD_MS + 1);
  raise.textContent = "Raise to 350";
  await pass(0);
  tap(1);
  expect(done).toEqual(["Raise to 350"]);
});
