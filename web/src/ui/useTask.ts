import { useRef, useState } from "preact/hooks";
import { toastError } from "./overlays/toast";

/** Long enough to see a change and stop a finger, or for the second half of a slow double tap. */
export const GUARD_MS = 700;

/** Runs one piece of work at a time, and reports its failure. */
export function useTask(onError: (error: unknown) => void = toastError) {
  const running = useRef(false);
  const rest = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);
  const [state, setState] = useState<"ready" | "busy" | "resting">("ready");

  function wake(): void {
    if (rest.current === undefined) return;
    clearTimeout(rest.current);
    rest.current = undefined;
    setState("ready");
  }

  async function run(work: () => unknown): Promise<void> {
    if (running.current || rest.current !== undefined) return;
    running.current = true;
    setState("busy");
    try {
      const result = work();
      await result;
      // The server often answers between the two halves of a double tap.
      if (result instanceof Promise) rest.current = setTimeout(wake, GUARD_MS);
    } catch (error) {
      onError(error);
    } finally {
      running.current = false;
      setState(rest.current === undefined ? "ready" : "resting");
    }
  }

  /** `wake` ends the rest early, for when the next press would ask for something else. */
  return { isBusy: state === "busy", isResting: state === "resting", run, wake };
}
