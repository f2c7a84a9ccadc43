import { signal } from "@preact/signals";
import { language } from "../i18n";
import { post } from "./http";
import type { Hello, Me } from "./wire";

/** Who this browser plays as, once `signIn` has answered. */
export const me = signal<Me | undefined>(undefined);

let latest: Promise<unknown> = Promise.resolve();

/**
 * Posts to a route that answers with the player as they now are. These go one at a time: each
 * may set the cookie, and a late answer must not bring back an earlier player or name.
 */
export function updateMe(path: string, body?: unknown): Promise<Me> {
  const update = latest.then(async () => {
    me.value = await post<Me>(path, body, AbortSignal.timeout(15_000));
    return me.value;
  });
  latest = update.catch(() => undefined);
  return update;
}

/** Fetches the player, making one on a first visit. */
export function signIn(): Promise<Me> {
  return updateMe("/api/me", { lang: language.peek() } satisfies Hello);
}

export async function rename(name: string): Promise<void> {
  if (name !== me.peek()?.name) await updateMe("/api/me/name", { name });
}
