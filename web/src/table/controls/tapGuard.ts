/** Makes a tap do what the player saw: a control that has just taken another's place ignores it. */
import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { GUARD_MS } from "../../ui/useTask";

const CONTROLS = "button, a, input";
/** The meaning of a control that has been used, which no other control shares. */
const SPENT = "spent";
/** What Check / fold means, and Fold too unless a check is free. A bet does not change it. */
export const FOLD_TO_A_BET = "fold to a bet";

interface Sighting {
  meaning: string;
  box: DOMRect;
}

/** A control whose words change while its action stays the same names that action itself. */
function sight(control: HTMLElement): Sighting {
  const meaning = control.dataset.meaning ?? control.textContent ?? "";
  return { meaning, box: control.getBoundingClientRect() };
}

function overlap(a: DOMRect, b: DOMRect): boolean {
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return across > 2 && down > 2;
}

/** Guards every control in `area` until `signal` aborts. A guarded one is `aria-disabled`. */
export function guardTaps(area: HTMLElement, signal: AbortSignal): void {
  let present = new Map<HTMLElement, Sighting>();
  let vacated: (Sighting & { until: number })[] = [];
  const tapped = new WeakSet<Element>();
  const guarded = new WeakSet<Element>();
  let timer: ReturnType<typeof setTimeout> | undefined;

  const survey = () =>
    new Map([...area.querySelectorAll<HTMLElement>(CONTROLS)].map((each) => [each, sight(each)]));

  function vacate(meaning: string, box: DOMRect): void {
    vacated.push({ meaning, box, until: performance.now() + GUARD_MS });
  }

  function review(): void {
    const now = performance.now();
    const before = present;
    present = survey();
    for (const [control, was] of before) {
      const is = present.get(control);
      if (is?.meaning === was.meaning && is.box.x === was.box.x && is.box.y === was.box.y) continue;
      // What follows a control that was used is a new decision, even if it reads the same.
      const isSpent = !is && tapped.has(control);
      vacate(isSpent ? SPENT : was.meaning, was.box);
    }
    vacated = vacated.filter(({ until }) => until > now);
    for (const [control, { meaning, box }] of present) {
      const isNew = vacated.some((old) => old.meaning !== meaning && overlap(old.box, box));
      if (isNew) {
        guarded.add(control);
        control.setAttribute("aria-disabled", "true");
      } else if (guarded.delete(control)) {
        control.removeAttribute("aria-disabled");
      }
    }
    clearTimeout(timer);
    if (vacated[0]) timer = setTimeout(review, Math.ceil(vacated[0].until - now));
  }

  function onClick(event: Event): void {
    const control = event.target instanceof Element && event.target.closest(CONTROLS);
    if (!control) return;
    if (!area.contains(control)) {
      // It may be in a dialog that lies over the area, and that this tap closes.
      vacate(SPENT, control.getBoundingClientRect());
      review();
    } else if (guarded.has(control)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      tapped.add(control);
    }
  }

  function startAfresh(): void {
    present = survey();
    vacated = [];
    review();
  }

  const observer = new MutationObserver(review);
  observer.observe(area, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["data-meaning"],
  });
  addEventListener("click", onClick, { capture: true, signal });
  addEventListener("resize", startAfresh, { signal });
  signal.addEventListener("abort", () => {
    observer.disconnect();
    clearTimeout(timer);
  });
  startAfresh();
}

export function useTapGuard(area: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const life = new AbortController();
    if (area.current) guardTaps(area.current, life.signal);
    return () => life.abort();
  }, [area]);
}
