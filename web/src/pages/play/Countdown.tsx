import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";

interface Props {
  /** What was left at `since`, a time by `performance.now()`. Without `since` the clock stands. */
  ms: number;
  since?: number;
  children: (time: string) => ComponentChildren;
}

/** Words that hold a running time, such as 2:59. */
export function Countdown({ ms, since, children }: Props) {
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => redraw((count) => count + 1), 1000);
    return () => clearInterval(timer);
  }, []);
  const spent = since === undefined ? 0 : performance.now() - since;
  const seconds = Math.max(0, Math.ceil((ms - spent) / 1000));
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return <span role="timer">{children(time)}</span>;
}
