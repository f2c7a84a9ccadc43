import { signal } from "@preact/signals";
import { language } from "../i18n";
import { get, post } from "./http";
import type { Hello, Me } from "./wire";

const PATIENCE_MS = 30_000;

/** Who this browser plays as, once `signIn` has answered. */
export const me = signal<Me | undefined>(undefined);

let latest: Promise<unknown> = Promise.resolve();
/** Taken on trust, until a player that was just made is not known. */
let hasKeptCookie = true;

/** One at a time: each may set the cookie, and a late answer must not bring back an old player. */
function inTurn(ask: (signal: AbortSignal) => Promise<Me>): Promise<Me> {
  const update = latest.then(async () => {
    me.value = await ask(AbortSignal.timeout(PATIENCE_MS));
    return me.value;
  });
  latest = update.catch(() => undefined);
  return update;
}

/** Posts to a route that answers with the player as they now are. */
export function updateMe(path: string, body?: unknown): Promise<Me> {
  return inTurn((signal) => post(path, body, signal));
}

/** A browser whose player was signed out or deleted meanwhile goes on as a newcomer. */
export async function refreshMe(onSignedOut?: () => void): Promise<Me> {
  if (!me.peek()) return signIn();
  try {
    const player = await inTurn((signal) => get("/api/me", {}, signal));
    hasKeptCookie = true;
    return player;
  } catch (error) {
    // A browser that keeps no cookie would otherwise make a new player at every refresh.
    if (!hasKeptCookie || Object(error).code !== "not_signed_in") throw error;
    hasKeptCookie = false;
    onSignedOut?.();
    return signIn();
  }
}

/** Fetches the player, making one on a first visit. */
export function signIn(): Promise<Me> {
  return updateMe("/api/me", { lang: language.peek() } satisfies Hello);
}

export async function rename(name: string): Promise<void> {
  if (name !== me.peek()?.name) await updateMe("/api/me/name", { name });
}
