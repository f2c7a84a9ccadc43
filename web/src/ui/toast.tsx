import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { errorText } from "../i18n";

const SHOWN_MS = 4500;
const MOST_SHOWN = 3;

interface Toast {
  text: string;
  isError: boolean;
}

const toasts = signal<Toast[]>([]);

export function toast(text: string, isError = false): void {
  const added = { text, isError };
  toasts.value = [...toasts.value.filter((old) => old.text !== text), added].slice(-MOST_SHOWN);
  setTimeout(() => {
    toasts.value = toasts.value.filter((old) => old !== added);
  }, SHOWN_MS);
}

export function toastError(error: unknown): void {
  toast(errorText(error), true);
}

export function Toasts() {
  const region = useRef<HTMLDivElement>(null);
  const shown = toasts.value;

  // Only a popover opened later than a modal dialog is drawn above it.
  useEffect(() => {
    region.current?.togglePopover?.(false);
    region.current?.togglePopover?.(shown.length > 0);
  }, [shown]);

  return (
    <div class="toasts" ref={region} popover="manual" role="status">
      {shown.map(({ text, isError }) => (
        <p key={text} class={isError ? "toast error" : "toast"}>
          {text}
        </p>
      ))}
    </div>
  );
}
