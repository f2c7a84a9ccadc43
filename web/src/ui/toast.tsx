import { signal } from "@preact/signals";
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

/** While a modal dialog is open the toasts are shown in it: all else is dimmed, and unspoken. */
export const openModals = signal(0);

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
