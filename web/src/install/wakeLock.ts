import { useEffect } from "preact/hooks";

/** A browser gives the lock only under HTTPS, and takes it back whenever the page is hidden. */
export function useWakeLock(isWanted = true): void {
  useEffect(() => {
    if (!isWanted) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const take = () => {
      if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => undefined);
    };
    take();
    document.addEventListener("visibilitychange", take);
    return () => {
      document.removeEventListener("visibilitychange", take);
      void lock?.then((held) => held?.release());
    };
  }, [isWanted]);
}
