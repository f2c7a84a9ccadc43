import { useEffect, useLayoutEffect } from "preact/hooks";
import { t } from "../../i18n";
import { play, wakeAudio } from "./sound";
import { vibrate } from "./vibration";

export function useAudio(): void {
  useEffect(() => {
    // The click that led here from the lobby counts as a gesture.
    if (navigator.userActivation?.hasBeenActive) wakeAudio();
  }, []);
  useLayoutEffect(() => {
    const listening = new AbortController();
    for (const gesture of ["click", "keydown"]) {
      addEventListener(gesture, wakeAudio, { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
}

/** Calls the player to the table by sound, vibration and the tab's title, once for each turn. */
export function useTurnAlert(turn: number | undefined): void {
  useEffect(() => {
    if (turn === undefined) return;
    play("turn");
    vibrate();
    const mark = `▶ ${t("table.your_turn")} · `;
    const markTitle = () => {
      if (!document.title.startsWith(mark.trim())) document.title = mark + document.title;
    };
    // The page owns the title, and may set it afresh in mid-turn.
    const watcher = new MutationObserver(markTitle);
    watcher.observe(document.head, { subtree: true, childList: true });
    markTitle();
    return () => {
      watcher.disconnect();
      document.title = document.title.replace(mark.trim(), "");
    };
  }, [turn]);
}
