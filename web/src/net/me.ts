import { signal } from "@preact/signals";
import { language } from "../i18n";
import { post } from "./http";
import type { Hello, Me } from "./wire";

/** Who this browser plays as, once `signIn` has answered. */
export const me = signal<Me | undefined>(undefined);

let signingIn: Promise<Me> | undefined;

/** Fetches the player, making one on a first visit. Callers at one moment share one request. */
export function signIn(): Promise<Me> {
  signingIn ??= updateMe("/api/me", { lang: language.peek() } satisfies Hello).finally(() => {
    signingIn = undefined;
  });
  return signingIn;
}

/** Posts to a route that answers with the player as they now are. */
export async function updateMe(path: string, body?: unknown): Promise<Me> {
  me.value = await post<Me>(path, body);
  return me.value;
}
