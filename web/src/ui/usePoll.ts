import { useEffect } from "preact/hooks";
import type { Loaded } from "./useLoad";

/** Loads again a while after each answer, so that a slow one is never cancelled by the next. */
export function usePoll({ value, error, retry }: Loaded<unknown>, ms: number): void {
  useEffect(() => {
    if (!value && !error) return;
    const timer = setTimeout(retry, ms);
    return () => clearTimeout(timer);
  }, [value, error, ms]);
}
