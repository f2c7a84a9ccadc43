import { afterEach, beforeEach, expect, test } from "vitest";
import { ignoreDoubleTaps } from "../../src/ui/doubleTaps";

let life: AbortController;
let done: string[];
let now = 0;

function control(name: string, left = 0, tag = "button"): HTMLElement {
  const made = document.body.appendChild(document.createElement(tag));
  made.onclick = () => done.push(name);
  made.getBoundingClientRect = () => new DOMRect(left, 0, 20, 20);
  return made;
}

function press(target: HTMLElement, pointerType = "touch", detail = 1): void {
  const { x, y } = target.getBoundingClientRect();
  const where = { bubbles: true, cancelable: true, clientX: x + 10, clientY: y + 10 };
  const down = new PointerEvent("pointerdown", { ...where, pointerType });
  target.dispatchEvent(Object.defineProperty(down, "timeStamp", { value: now }));
  target.dispatchEvent(new MouseEvent("click", { ...where, detail }));
}

beforeEach(() => {
  [life, done] = [new AbortController(), []];
  document.body.replaceChildren();
  ignoreDoubleTaps(life.signal);
});

afterEach(() => life.abort());

test("what comes under the finger ignores a double tap, and takes the next tap", () => {
  press(control("Leave this seat"));
  const next = control("Leave that seat");
  now += 250;
  press(next);
  expect(done).toEqual(["Leave this seat"]);
  now += 250;
  press(next);
  expect(done).toEqual(["Leave this seat", "Leave that seat"]);
});

test("a double tap does not close the dialog that it opened", () => {
  press(control("Menu"));
  press(control("Backdrop", 100, "dialog"));
  expect(done).toEqual(["Menu"]);
});

test("quick taps on one control, and on its neighbour, all count", () => {
  const step = control("Step");
  for (const each of [step, step, control("Neighbour", 20)]) press(each);
  expect(done).toEqual(["Step", "Step", "Neighbour"]);
});

test("a mouse's double click is known by its count, and a key is never ignored", () => {
  press(control("First"), "mouse");
  press(control("Second"), "mouse");
  press(control("Doubled"), "mouse", 2);
  press(control("Key"), "touch", 0);
  expect(done).toEqual(["First", "Second", "Key"]);
});
