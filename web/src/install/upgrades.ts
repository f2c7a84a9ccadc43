/**
 * Notices that the server has a new client, and loads it when that loses the player nothing.
 *
 * The page names its files by their contents, and its script names all the others, so two versions
 * differ in those names.
 */
import { useLayoutEffect } from "preact/hooks";

const CHECK_MS = 60_000;
/** Short enough to catch the gap between two hands. */
const WATCH_MS = 250;
const PATIENCE_MS = 10_000;
const ASSET = /\/assets\/[\w.-]+/g;
const TYPED_IN = "textarea, input:not([type=checkbox], [type=radio], [type=range])";

const holds = new Set<() => boolean>();
const edited = new Set<Element>();
let running = new Set<string>();
let isBroken = false;
let watch: ReturnType<typeof setInterval> | undefined;

/** Puts off a reload whenever `isBusy` says so. Returns the function that ends this. */
export function holdUpgrades(isBusy: () => boolean): () => void {
  holds.add(isBusy);
  return () => holds.delete(isBusy);
}

export function useHoldUpgrades(isBusy: boolean): void {
  useLayoutEffect(() => holdUpgrades(() => isBusy), [isBusy]);
}

function isSafe(): boolean {
  const hasTyped = [...edited].some((field) => field.isConnected && Object(field).value);
  // A dialog whose code has gone with the old version is of no use to anyone.
  const hasDialog = !isBroken && document.querySelector("dialog[open]") !== null;
  return !hasTyped && !hasDialog && ![...holds].some((isBusy) => isBusy());
}

function reloadIfSafe(): void {
  if (!isSafe()) return;
  clearInterval(watch);
  location.reload();
}

/** The names of the server's present files. None if it does not answer. */
async function served(): Promise<string[]> {
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch("/", { cache: "no-cache", signal });
    return response.ok ? ((await response.text()).match(ASSET) ?? []) : [];
  } catch {
    return [];
  }
}

/** Says whether the server answered. */
export async function checkForUpgrade(): Promise<boolean> {
  if (running.size === 0) return false;
  const files = await served();
  if (watch === undefined && files.some((file) => !running.has(file))) {
    watch = setInterval(reloadIfSafe, WATCH_MS);
    reloadIfSafe();
  }
  return files.length > 0;
}

export function followUpgrades(): void {
  running = new Set(document.head.innerHTML.match(ASSET));
  const check = () => void (document.hidden || checkForUpgrade());
  setInterval(check, CHECK_MS);
  document.addEventListener("visibilitychange", check);
  addEventListener("online", check);
  addEventListener("pageshow", ({ persisted }) => persisted && check());
  addEventListener("vite:preloadError", () => {
    isBroken = true;
    void checkForUpgrade();
  });
  addEventListener("input", ({ target }) => {
    for (const field of edited) if (!field.isConnected) edited.delete(field);
    if (target instanceof Element && target.matches(TYPED_IN)) edited.add(target);
  });
}
