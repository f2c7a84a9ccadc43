import { useEffect, useState } from "preact/hooks";
import { post } from "../../net/http";
import type { OddsAnswer } from "../../net/wire";
import { questionFor, type Spot } from "./spot";

const TYPING_PAUSE_MS = 300;

interface Outcome {
  spot: Spot;
  answer?: OddsAnswer;
  error?: unknown;
}

/** Asks the server once `spot` has stood still for a moment, unless it is `paused`. */
export function useOdds(spot: Spot, paused: boolean) {
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const isCurrent = outcome?.spot === spot;

  useEffect(() => {
    if (paused || isCurrent) return;
    const asking = new AbortController();
    const timer = setTimeout(async () => {
      const result = await post<OddsAnswer>("/api/odds", questionFor(spot), asking.signal).then(
        (answer) => ({ answer }),
        (error: unknown) => ({ error }),
      );
      if (!asking.signal.aborted) setOutcome({ spot, ...result });
    }, TYPING_PAUSE_MS);
    return () => {
      clearTimeout(timer);
      asking.abort();
    };
  }, [spot, paused, isCurrent]);

  // The last figures stay, dimmed, while new ones come, provided that they are for the same seats.
  const fits =
    outcome?.spot.game === spot.game && outcome.spot.players.length === spot.players.length;
  return {
    answer: fits ? outcome.answer : undefined,
    error: isCurrent ? outcome.error : undefined,
    isWorking: !isCurrent,
    retry: () => setOutcome(null),
  };
}
