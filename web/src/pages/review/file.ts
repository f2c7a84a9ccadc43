import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { ApiError } from "../../net/http";
import { navigate } from "../../router";

/** The server's limit on what a zip unpacks to. Nothing more is worth reading into memory. */
const MOST_BYTES = 20_000_000;
const MOST_FILES = 10_000;

type Named = [path: string, file: File];

/** What is open. `count` tells one opening from the next, even of the same file. */
export const opened = signal<{ files: Promise<Named[]>; count: number } | undefined>(undefined);

function open(files: Promise<Named[]>): void {
  opened.value = { files, count: (opened.value?.count ?? 0) + 1 };
  navigate("/replay", { replace: location.pathname === "/replay" });
}

export function openFiles(files: FileList | null): void {
  if (files?.length) open(Promise.resolve([...files].map((file) => [file.name, file])));
}

async function filesIn(entries: FileSystemEntry[], found: Named[] = []): Promise<Named[]> {
  for (const entry of entries) {
    if (found.length > MOST_FILES) throw new ApiError("too_many_files", { limit: MOST_FILES });
    if (entry.name.startsWith(".")) continue;
    if (entry.isFile) {
      const file = await new Promise<File>((...ends) =>
        (entry as FileSystemFileEntry).file(...ends),
      );
      found.push([entry.fullPath.slice(1), file]);
      continue;
    }
    // A folder's reader gives its entries a few at a time.
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const more = () => new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    for (let batch = await more(); batch.length > 0; batch = await more()) {
      await filesIn(batch, found);
    }
  }
  return found;
}

/** One file as it is, or several as a zip. */
export async function packed(files: Named[]): Promise<Blob> {
  if (files.length === 1 && files[0]) return files[0][1];
  if (files.reduce((sum, [, file]) => sum + file.size, 0) > MOST_BYTES) {
    throw new ApiError("file_too_large", { megabytes: MOST_BYTES / 1e6 });
  }
  const { zipSync } = await import("fflate");
  const read = files.map(async ([path, file]) => [path, new Uint8Array(await file.arrayBuffer())]);
  return new Blob([new Uint8Array(zipSync(Object.fromEntries(await Promise.all(read))))]);
}

/** Opens the files or folders that are dropped anywhere on the page. */
export function useFileDrop(): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    function onDrag(event: DragEvent) {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type !== "drop") return;
      const entries = [...event.dataTransfer.items].flatMap(
        (item) => item.webkitGetAsEntry() ?? [],
      );
      if (entries.some((entry) => entry.isDirectory)) open(filesIn(entries));
      else openFiles(event.dataTransfer.files);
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
