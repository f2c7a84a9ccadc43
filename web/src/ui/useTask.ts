import { useRef, useState } from "preact/hooks";
import { toastError } from "./toast";

/** Runs one piece of work at a time, so that a double tap acts once, and reports its failure. */
export function useTask(onError: (error: unknown) => void = toastError) {
  const running = useRef(false);
  const [isBusy, setBusy] = useState(false);

  async function run(work: () => unknown): Promise<void> {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    try {
      await work();
    } catch (error) {
      onError(error);
    } finally {
      running.current = false;
      setBusy(false);
    }
  }

  return { isBusy, run };
}
