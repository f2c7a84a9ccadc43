/** Cuts a hand into steps, and moves the table's feed among them. */
import { type Signal, signal } from "@preact/signals";
import type { HandEvent, Snapshot } from "../../../net/wire";
import { createFeed, type Feed } from "../../../table";

const MOVES = new Set([
  "folded",
  "checked",
  "called",
  "raised",
  "looked",
  "compared",
  "challenged",
]);
/** Between steps of a hand that plays by itself. */
const PAUSE_MS = 900;

export interface Step {
  /** How many of the hand's events have happened. */
  shown: number;
  /** The number of the move that comes next, if a move does. */
  move?: number;
}

export interface Timeline {
  feed: Feed;
  steps: readonly Step[];
  at: Signal<number>;
  isPlaying: Signal<boolean>;
  /** The next step is animated, and any other is jumped to. */
  go(to: number): void;
  play(): Promise<void>;
  pause(): void;
}

function stepsOf(hand: readonly HandEvent[]): Step[] {
  const steps: Step[] = [];
  let moves = 0;
  let previous = "";
  hand.forEach((event, shown) => {
    if (event.type !== "played") return;
    const { type } = event.event;
    const opensStreet =
      type === "collected" || (type === "burnt_face_down" && previous !== "collected");
    if (MOVES.has(type)) steps.push({ shown, move: moves++ });
    else if (opensStreet || (type === "won" && previous !== "won")) steps.push({ shown });
    previous = type;
  });
  return [...steps, { shown: hand.length }];
}

/** It begins just before `move`, if the hand has a move of that number. */
export function createTimeline(snapshot: Snapshot, move?: string | null): Timeline {
  const feed = createFeed();
  const steps = stepsOf(snapshot.hand);
  const last = steps.length - 1;
  const at = signal(0);
  const isPlaying = signal(false);
  let run = 0;

  function jump(to: number): void {
    at.value = to;
    feed.reset({ ...snapshot, hand: snapshot.hand.slice(0, steps[to]?.shown) });
  }

  function advance(): Promise<void> {
    const from = at.peek();
    jump(from); // finishes whatever is still moving
    at.value = from + 1;
    return feed.push(snapshot.hand.slice(steps[from]?.shown, steps[from + 1]?.shown));
  }

  function pause(): void {
    run += 1;
    isPlaying.value = false;
  }

  function go(to: number): void {
    pause();
    if (to === at.peek() + 1 && to <= last) void advance();
    else jump(Math.max(0, Math.min(to, last)));
  }

  async function play(): Promise<void> {
    const thisRun = ++run;
    isPlaying.value = true;
    if (at.peek() === last) jump(0);
    while (run === thisRun && at.peek() < last) {
      await Promise.all([advance(), new Promise((resolve) => setTimeout(resolve, PAUSE_MS))]);
    }
    if (run === thisRun) pause();
  }

  jump(
    Math.max(
      0,
      steps.findIndex((step) => String(step.move) === move),
    ),
  );
  return { feed, steps, at, isPlaying, go, play, pause };
}
