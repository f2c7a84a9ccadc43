import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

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
