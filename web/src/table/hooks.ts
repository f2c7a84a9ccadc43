import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { play, wakeAudio } from "./sound";

export function useSize(element: RefObject<HTMLElement | null>): { width: number; height: number } {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const box = element.current;
    if (!box) return;
    const measure = () => setSize({ width: box.clientWidth, height: box.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(box);
    measure();
    return () => observer.disconnect();
  }, [element]);
  return size;
}

function isTyping(target: EventTarget | null): boolean {
  const fields = "textarea, select, input:not([type=range], [type=radio], [type=checkbox])";
  return target instanceof Element && target.matches(fields);
}

/** Makes each control's `aria-keyshortcuts` work, so that a key can do only what a click could. */
export function useShortcuts(root: RefObject<HTMLElement | null>): void {
  // Before the paint, so that a key works as soon as its control can be seen.
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.isComposing)
        return;
      if (isTyping(event.target) || document.querySelector("dialog[open]")) return;
      const control = root.current?.querySelector<HTMLElement>(
        `[aria-keyshortcuts="${CSS.escape(event.key)}" i]`,
      );
      if (!control) return;
      event.preventDefault();
      if (isTyping(control)) control.focus();
      else control.click();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [root]);
}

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
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([70, 50, 70]);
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
