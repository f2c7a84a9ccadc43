import { useEffect, useState } from "preact/hooks";
import type { LobbyClock, Period } from "../net/wire";

const REDRAW_MS = 250;

/** The clock `spent` milliseconds on, as far as `levels` go. */
export function advanced(clock: LobbyClock, levels: Period[], spent: number): LobbyClock {
  if (!clock.running) return clock;
  let { level, on_break, game } = clock;
  let ms = clock.ms - spent;
  while (ms <= 0) {
    const [rest, next] = [levels[level - 1]?.break_seconds, levels[level]];
    if (rest && !on_break) {
      on_break = true;
      ms += 1000 * rest;
    } else if (next) {
      [level, on_break, game] = [level + 1, false, next.game];
      ms += 1000 * next.seconds;
    } else {
      return { ...clock, level, on_break, game, ms: 0 };
    }
  }
  return { ...clock, level, on_break, game, ms };
}

/** The clock as it is now. It came at `arrived`, by `performance.now()`. */
export function useClock(clock: LobbyClock, levels: Period[], arrived: number): LobbyClock {
  const [, redraw] = useState(0);
  useEffect(() => {
    if (!clock.running) return;
    const timer = setInterval(() => redraw(Math.floor(performance.now() / REDRAW_MS)), REDRAW_MS);
    return () => clearInterval(timer);
  }, [clock.running]);
  return advanced(clock, levels, performance.now() - arrived);
}

/** How long until the next break begins, if one is among `levels`. */
export function msToBreak(clock: LobbyClock, levels: Period[]): number | undefined {
  if (clock.on_break) return undefined;
  let ms = clock.ms;
  for (const [index, period] of levels.slice(clock.level - 1).entries()) {
    if (index > 0) ms += 1000 * period.seconds;
    if (period.break_seconds) return ms;
  }
  return undefined;
}

/** 2:59, or 1:02:59. */
export function timeText(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (count: number) => String(count).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}
