/** The second half of a double tap must not press what the first half has put under the finger. */

const DOUBLE_TAP_MS = 400;

interface Tap {
  control: Element;
  x: number;
  y: number;
  at: number;
}

/** A label and its field are one control. A dialog stands for its backdrop, which closes it. */
function controlAt(target: EventTarget | null): Element | null {
  if (!(target instanceof Element)) return null;
  return target.closest("label") ?? target.closest("button, a, input, summary, dialog");
}

function covers(control: Element, { x, y }: Tap): boolean {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  return control.tagName === "DIALOG" || (x >= left && x < right && y >= top && y < bottom);
}

/** Guards the whole page. A second tap on the same control, or on its neighbour, goes through. */
export function ignoreDoubleTaps(signal?: AbortSignal): void {
  let first: Tap | undefined;
  let isTouch = false;
  let at = 0;

  function onPress(event: PointerEvent): void {
    isTouch = event.pointerType === "touch";
    // This is when the finger came down. A slow phone may get to the tap much later.
    at = event.timeStamp;
  }

  function onClick(event: MouseEvent): void {
    // A click with no count comes from a key or a script.
    if (event.detail === 0) return;
    const control = controlAt(event.target);
    // Browsers count a mouse's clicks, but not all of them count taps.
    const isSecond = first && (isTouch ? at - first.at < DOUBLE_TAP_MS : event.detail > 1);
    if (isSecond && first && control && control !== first.control && covers(control, first)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else {
      first = control ? { control, x: event.clientX, y: event.clientY, at } : undefined;
    }
  }

  addEventListener("pointerdown", onPress, { capture: true, signal });
  addEventListener("click", onClick, { capture: true, signal });
}
