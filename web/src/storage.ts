import { effect, type Signal, signal } from "@preact/signals";

/** A signal that outlives the page. Where storage is refused or full it lasts for this visit. */
export function stored<T>(name: string, initial: T): Signal<T> {
  const key = `mudan.${name}`;
  const value = signal(read(key, initial));
  let isFirstRun = true;
  effect(() => {
    const text = JSON.stringify(value.value);
    if (!isFirstRun) write(key, text);
    isFirstRun = false;
  });
  return value;
}

function read<T>(key: string, initial: T): T {
  try {
    const saved: unknown = JSON.parse(localStorage.getItem(key) ?? "null");
    return saved !== null && typeof saved === typeof initial ? (saved as T) : initial;
  } catch {
    return initial;
  }
}

function write(key: string, text: string): void {
  try {
    localStorage.setItem(key, text);
  } catch {
    // Private windows and in-app browsers may refuse; the signal still holds the value.
  }
}
