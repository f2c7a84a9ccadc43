/** Requests that need a player. A newcomer is signed in first. */
import { get, post } from "./http";
import { me, signIn } from "./me";

export async function getAsPlayer<T>(...request: Parameters<typeof get>): Promise<T> {
  if (!me.peek()) await signIn();
  return get<T>(...request);
}

export async function postAsPlayer<T>(...request: Parameters<typeof post>): Promise<T> {
  if (!me.peek()) await signIn();
  return post<T>(...request);
}
