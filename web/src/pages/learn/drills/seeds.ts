import { useState } from "preact/hooks";
import { query } from "../../../router";

/** A deal's seed, and the way on to the next. `?seed=` gives everyone the same run of drills. */
export function useSeed(): [number, () => void] {
  const [seed, setSeed] = useState(() => {
    const asked = query.peek().get("seed") ?? "";
    return /^\d{1,15}$/.test(asked) ? Number(asked) : Math.floor(Math.random() * 2 ** 40);
  });
  return [seed, () => setSeed(seed + 1)];
}
