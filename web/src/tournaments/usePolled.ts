import { useEffect, useMemo, useState } from "preact/hooks";
import { get } from "../net/http";
import type { Loaded } from "../ui/useLoad";

const EVERY_MS = 2000;
const PATIENCE_MS = 8000;
/** After these there is no use in asking again, and a wrong code would count as a guess. */
const FINAL_STATUSES = [401, 404, 410];

export interface Polled<T> extends Loaded<T> {
  /** When the value came, by `performance.now()`. */
  arrived: number;
  /** Shows a command's answer. No poll that began before it can then replace it. */
  show: (value: T) => void;
}

/** Keeps a route's answer fresh. While the server is away the last value stays, beside the error. */
export function usePolled<T>(path: string): Polled<T> {
  const [state, setState] = useState<{ value?: T; error?: unknown; arrived: number }>({
    arrived: 0,
  });
  const [attempt, setAttempt] = useState(0);
  const shown = useMemo(() => ({ count: 0 }), []);

  function show(value: T): void {
    shown.count += 1;
    setState({ value, arrived: performance.now() });
  }

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isCurrent = true;
    async function poll(): Promise<void> {
      const count = shown.count;
      try {
        const value = await get<T>(path, {}, AbortSignal.timeout(PATIENCE_MS));
        if (isCurrent && count === shown.count) show(value);
      } catch (error) {
        const isFinal = FINAL_STATUSES.includes(Object(error).status);
        if (isCurrent) setState((old) => ({ ...(isFinal ? { arrived: 0 } : old), error }));
        if (isFinal) return;
      }
      if (isCurrent) timer = setTimeout(poll, EVERY_MS);
    }
    void poll();
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [path, attempt]);

  return { ...state, show, retry: () => setAttempt(attempt + 1) };
}
