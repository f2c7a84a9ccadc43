import { signal } from "@preact/signals";
import { errorText } from "../../i18n";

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

/** The ids of the open modal dialogs. The last shows the toasts: all else is dimmed, and unspoken. */
export const openModals = signal<string[]>([]);

export function Toasts() {
  return (
    <div class="toasts" role="status">
      {toasts.value.map(({ text, isError }) => (
        <p key={text} class={isError ? "toast error" : "toast"}>
          {text}
        </p>
      ))}
    </div>
  );
}
