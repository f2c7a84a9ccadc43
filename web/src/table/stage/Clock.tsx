import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import { play } from "../effects/sound";
import type { RunningTurn } from "../model/feed";

const HURRY_SECONDS = 5;

export type Timing = Pick<RunningTurn, "ms" | "full_ms" | "bank_ms" | "wait_ms" | "arrived">;

/** What is left of the server's clock, or of the time bank once the clock has run out. */
function reading({ ms, full_ms, bank_ms, wait_ms, arrived }: Timing, now: number) {
  if (ms === null || !full_ms) return undefined;
  const left = ms - Math.max(0, now - arrived - wait_ms);
  const onBank = left <= 0 && bank_ms > 0;
  const shown = Math.max(0, onBank ? left + bank_ms : left);
  return { onBank, seconds: Math.ceil(shown / 1000), share: shown / (onBank ? bank_ms : full_ms) };
}

/** The ring around the player whose turn it is, with the seconds left. */
export function Clock({ turn, isYours }: { turn: Timing; isYours: boolean }) {
  const [, redraw] = useState(0);
  const time = reading(turn, performance.now());
  const isRunning = time !== undefined;
  const hasBank = !time?.onBank && turn.bank_ms > 0;
  const hurry = isRunning && !hasBank && time.seconds <= HURRY_SECONDS;

  useEffect(() => {
    if (!isRunning) return;
    const timer = setInterval(() => redraw(performance.now()), 200);
    return () => clearInterval(timer);
  }, [isRunning]);

  useEffect(() => {
    if (isYours && hurry) play("tick");
  }, [isYours, hurry, time?.seconds]);

  return (
    <div class="clock" data-hurry={hurry || undefined}>
      <svg viewBox="-25 -25 50 50" aria-hidden="true">
        <circle
          r="23"
          pathLength="1"
          stroke-dasharray={`${time?.share ?? 1} 1`}
          transform="rotate(-90)"
        />
      </svg>
      {time && (
        <span role="timer" aria-label={t("table.seconds_left", { count: time.seconds })}>
          {time.seconds}
          {time.onBank && <small>{t("table.time_bank")}</small>}
          {hasBank && <small>+{Math.ceil(turn.bank_ms / 1000)}</small>}
        </span>
      )}
    </div>
  );
}
