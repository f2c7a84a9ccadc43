import { expect, test, vi } from "vitest";
import { me, refreshMe, signIn } from "../../src/net/me";

/** A server that makes a player for any browser that it does not know. */
function server(keepsCookies: boolean) {
  const state = { made: 0, isKnown: false };
  vi.stubGlobal("fetch", async (_: string, { method }: RequestInit) => {
    if (!state.isKnown) {
      if (!method) return Response.json({ error: { code: "not_signed_in" } }, { status: 401 });
      state.made += 1;
      state.isKnown = keepsCookies;
    }
    return Response.json({ id: `player ${state.made}` });
  });
  return state;
}

test("a browser that was signed out from elsewhere goes on as a newcomer", async () => {
  const state = server(true);
  await signIn();
  await refreshMe();
  state.isKnown = false;
  const tell = vi.fn();
  await refreshMe(tell);
  expect(me.value?.id).toBe("player 2");
  expect(tell).toHaveBeenCalledOnce();
});

test("a browser that keeps no cookie is told so, and makes no row of players", async () => {
  const state = server(false);
  await signIn();
  await refreshMe().catch(() => undefined);
  for (let n = 0; n < 3; n++) await expect(refreshMe()).rejects.toThrow("not_signed_in");
  expect(state.made).toBeLessThanOrEqual(2);
});
