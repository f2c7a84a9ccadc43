/**
 * Turns a table's messages into a scene, at the pace that the server allows for each event.
 *
 * Whatever the table tells goes through one queue, so no result is known before its cards are shown.
 * The picture may trail the game only while nobody's clock runs: a turn or a new hand hurries
 * along whatever is still waiting to be shown.
 */
import { batch, type ReadonlySignal, signal } from "@preact/signals";
import type { Phrase } from "../../i18n";
import type {
  Level,
  RunsAsked,
  ServerMessage,
  Snapshot,
  TableEvent,
  Turn,
  Yours,
} from "../../net/wire";
import { play } from "../effects/sound";
import { type Beat, beatsOf, endsBetting, endsTurn } from "./beats";
import { type Bubble, createChatter, isTableTalk } from "./chatter";
import { applyEvent, type Scene, sceneOf } from "./scene";

/** The furthest that the picture may trail once the game has moved on. */
const MOST_LAG_MS = 2000;

export interface RunningTurn extends Turn {
  /** When its times were true, by `performance.now()`. */
  arrived: number;
}

export interface RunningQuestion extends RunsAsked {
  /** When its times were true, by `performance.now()`. */
  arrived: number;
}

export interface RunningLevel extends Level {
  /** When `ms` was true, by `performance.now()`. */
  arrived: number;
}

export interface Feed {
  scene: ReadonlySignal<Scene | null>;
  turn: ReadonlySignal<RunningTurn | undefined>;
  /** The turn, or in the gap before the next one, the last: its prices and looks still hold. */
  standing: ReadonlySignal<Turn | undefined>;
  /** Whether to run it twice, while that is being asked. */
  question: ReadonlySignal<RunningQuestion | undefined>;
  ahead: ReadonlySignal<Yours["ahead"]>;
  straddles: ReadonlySignal<boolean>;
  autoSkips: ReadonlySignal<boolean>;
  level: ReadonlySignal<RunningLevel | undefined>;
  bubbles: ReadonlySignal<readonly Bubble[]>;
  notices: ReadonlySignal<readonly Phrase[]>;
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
  const question = signal<RunningQuestion | undefined>(undefined);
  const straddles = signal(false);
  const autoSkips = signal(true);
  const ahead = signal<Yours["ahead"]>(null);
  const level = signal<RunningLevel | undefined>(undefined);
  const chatter = createChatter();
  let queue: Waiting[] = [];
  let freeAt = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const listeners: (() => void)[] = [];

  function setTurn(next: Turn | null | undefined, arrived = performance.now()): void {
    turn.value = next ? { ...next, arrived } : undefined;
    standing.value = next ?? undefined;
  }

  function setQuestion(next: RunsAsked | null | undefined, arrived = performance.now()): void {
    question.value = next ? { ...next, arrived } : undefined;
  }

  function setLevel(next: Level | null, arrived = performance.now()): void {
    level.value = next ? { ...next, arrived } : undefined;
  }

  function show({ beat: { event }, arrived }: Waiting): void {
    if (event.type === "turn") setTurn(event, arrived);
    else if (event.type === "runs_asked") setQuestion(event, arrived);
    else if (event.type === "level") setLevel(event, arrived);
    else if (event.type === "said") chatter.say(event);
    else if (event.type === "notice") chatter.announce(event.text);
    else if (scene.value) scene.value = applyEvent(scene.value, event);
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
    batch(() => due.forEach(show));
    for (const sound of new Set(due.map(({ beat }) => beat.sound))) if (sound) play(sound);
    const next = queue[0]?.due ?? freeAt;
    if (next > now) timer = setTimeout(showWhatIsDue, next - now);
    else for (const listener of listeners.splice(0)) listener();
  }

  function push(events: readonly TableEvent[]): Promise<void> {
    const now = performance.now();
    if (events.some(endsTurn)) hurry(now + MOST_LAG_MS);
    for (const event of events) {
      // A rival's remark waits its turn, so that it tells of no result before that is shown.
      if ((event.type === "said" && !isTableTalk(event)) || event.type === "reacted") {
        chatter.say(event);
        continue;
      }
      if (event.type === "new_hand") hurry(now);
      if (endsTurn(event)) {
        queue = queue.filter(({ beat }) => beat.event.type !== "turn");
        turn.value = undefined;
      }
      if (event.type === "runs") {
        queue = queue.filter(({ beat }) => beat.event.type !== "runs_asked");
        setQuestion(null);
      }
      if (event.type === "runs_asked" && event.ms !== null) hurry(now + event.wait_ms);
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
      setQuestion(snapshot.runs_asked);
      setLevel(snapshot.level);
    });
    showWhatIsDue();
  }

  function receive(message: ServerMessage): void {
    if (message.type === "snapshot") reset(message);
    if (message.type === "update") batch(() => void push(message.events));
    if (message.type === "yours") {
      ahead.value = message.ahead;
      straddles.value = message.straddle;
      autoSkips.value = message.auto_skip;
    }
    if (message.type === "caught_up") {
      hurry(0);
      showWhatIsDue();
      setTurn(message.turn);
      setQuestion(message.runs_asked);
      setLevel(message.level);
    }
  }

  return {
    scene,
    turn,
    standing,
    question,
    ahead,
    straddles,
    autoSkips,
    level,
    bubbles: chatter.bubbles,
    notices: chatter.notices,
    reset,
    push,
    receive,
  };
}
