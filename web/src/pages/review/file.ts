import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { navigate } from "../../router";

/** The file that is open. `count` tells one opening from the next, even of the same file. */
export const opened = signal<{ file: File; count: number } | undefined>(undefined);

export function openFile(file: File | undefined): void {
  if (!file) return;
  opened.value = { file, count: (opened.value?.count ?? 0) + 1 };
  navigate("/replay", { replace: location.pathname === "/replay" });
}

/** Opens a file that is dropped anywhere on the page. */
export function useFileDrop(): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    function onDrag(event: DragEvent) {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") openFile(event.dataTransfer.files[0]);
    }
    addEventListener("dragover", onDrag, { signal: listening.signal });
    addEventListener("drop", onDrag, { signal: listening.signal });
    return () => listening.abort();
  }, []);
}

export function save(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
