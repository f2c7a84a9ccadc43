/**
 * Turns a table's messages into a scene, at the pace that the server allows for each event.
 *
 * The picture may trail the game only while nobody's clock runs: a turn or a new hand hurries
 * along whatever is still waiting to be shown.
 */
import { batch, type ReadonlySignal, signal } from "@preact/signals";
import type { Phrase } from "../i18n";
import type { ServerMessage, Snapshot, TableEvent, Turn, Yours } from "../net/wire";
import { type Beat, beatsOf, endsBetting, endsTurn } from "./beats";
import { type Bubble, createChatter } from "./chatter";
import { applyEvent, type Scene, sceneOf } from "./scene";
import { play, type Sound } from "./sound";

/** The furthest that the picture may trail once the game has moved on. */
const MOST_LAG_MS = 2000;

export interface RunningTurn extends Turn {
  /** When its times were true, by `performance.now()`. */
  arrived: number;
}

export interface Feed {
  scene: ReadonlySignal<Scene | null>;
  turn: ReadonlySignal<RunningTurn | undefined>;
  /** The turn, or in the gap before the next one, the last: its prices and looks still hold. */
  standing: ReadonlySignal<Turn | undefined>;
  ahead: ReadonlySignal<Yours["ahead"]>;
  bubbles: ReadonlySignal<Readonly<Record<string, Bubble>>>;
  notice: ReadonlySignal<Phrase | undefined>;
  /** Jumps to a state, with no animation or sound. */
  reset(snapshot: Snapshot): void;
  /** Plays events. The promise is kept once they have all been shown, or on a reset. */
  push(events: readonly TableEvent[]): Promise<void>;
  receive(message: ServerMessage): void;
}

interface Waiting {
  beat: Beat;
  due: number;
  arrived: number;
}

export function createFeed(): Feed {
  const scene = signal<Scene | null>(null);
  const turn = signal<RunningTurn | undefined>(undefined);
  const standing = signal<Turn | undefined>(undefined);
  const ahead = signal<Yours["ahead"]>(null);
  const chatter = createChatter();
  let queue: Waiting[] = [];
  let freeAt = 0;
  let timer: number | undefined;
  const listeners: (() => void)[] = [];

  function setTurn(next: Turn | null | undefined, arrived = performance.now()): void {
    turn.value = next ? { ...next, arrived } : undefined;
    standing.value = next ?? undefined;
  }

  function hurry(until: number): void {
    for (const waiting of queue) waiting.due = Math.min(waiting.due, until);
    freeAt = Math.min(freeAt, until);
  }

  function showWhatIsDue(): void {
    clearTimeout(timer);
    // A hidden tab's timers are slowed, and nobody is watching it.
    if (document.hidden) hurry(0);
    const now = performance.now();
    const due = queue.filter((waiting) => waiting.due <= now);
    queue = queue.slice(due.length);
    const sounds = new Set<Sound>();
    batch(() => {
      for (const { beat, arrived } of due) {
        if (beat.event.type === "turn") setTurn(beat.event, arrived);
        else if (scene.value) scene.value = applyEvent(scene.value, beat.event);
        if (beat.sound) sounds.add(beat.sound);
      }
    });
    for (const sound of sounds) play(sound);
    const next = queue[0]?.due ?? freeAt;
    if (next > now) timer = setTimeout(showWhatIsDue, next - now);
    else for (const listener of listeners.splice(0)) listener();
  }

  function push(events: readonly TableEvent[]): Promise<void> {
    const now = performance.now();
    if (events.some(endsTurn)) hurry(now + MOST_LAG_MS);
    for (const event of events) {
      if (chatter.hear(event)) continue;
      if (event.type === "new_hand") hurry(now);
      if (endsTurn(event)) {
        queue = queue.filter(({ beat }) => beat.event.type !== "turn");
        turn.value = undefined;
      }
      if (endsBetting(event)) standing.value = undefined;
      if (event.type === "turn" && event.turn === turn.value?.turn) hurry(now);
      else if (event.type === "turn" && event.ms !== null) hurry(now + event.wait_ms);
      for (const beat of beatsOf(event)) {
        const due = Math.max(now, freeAt);
        queue.push({ beat, due, arrived: now });
        freeAt = due + beat.ms;
      }
    }
    const shown = new Promise<void>((resolve) => listeners.push(resolve));
    showWhatIsDue();
    return shown;
  }

  function reset(snapshot: Snapshot): void {
    queue = [];
    freeAt = 0;
    batch(() => {
      scene.value = sceneOf(snapshot);
      setTurn(snapshot.turn);
    });
    showWhatIsDue();
  }

  function receive(message: ServerMessage): void {
    if (message.type === "snapshot") reset(message);
    if (message.type === "update") batch(() => void push(message.events));
    if (message.type === "yours") ahead.value = message.ahead;
    if (message.type === "caught_up") {
      hurry(0);
      showWhatIsDue();
      setTurn(message.turn);
    }
  }

  return {
    scene,
    turn,
    standing,
    ahead,
    bubbles: chatter.bubbles,
    notice: chatter.notice,
    reset,
    push,
    receive,
  };
}
