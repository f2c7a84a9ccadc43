import { language, t } from "../../i18n";
import { getAsPlayer } from "../../net/asPlayer";
import { get, post } from "../../net/http";
import type { HandGrades, HandLink, Replay } from "../../net/wire";
import { navigate, query } from "../../router";
import { confirm, question } from "../../ui/overlays/Confirm";
import { toast } from "../../ui/overlays/toast";
import { Page } from "../../ui/page/Page";
import { Pending, useLoad } from "../../ui/useLoad";
import { reviewLink } from "./evening/Evening";
import { useCents } from "./numbers";
import { Replayer } from "./replayer/Replayer";

/** The page that the address says the hand was opened from. */
function origin(isImported: boolean): string {
  const { move, file = "", after = "0" } = Object.fromEntries(query.value);
  if (move !== undefined && (!isImported || query.value.has("imported"))) {
    return reviewLink(query.value);
  }
  if (!isImported) return `/hands${location.search}`;
  return `/imports/${encodeURIComponent(file)}?${new URLSearchParams({ after })}`;
}

/** One of the player's hands by its key, or anyone's by the token of a shared link. */
export function StoredHand({ name, isShared }: { name: string; isShared: boolean }) {
  const address = `/api/${isShared ? "shared" : "hands"}/${name}`;
  const fetch = isShared ? get : getAsPlayer;
  const isImported = !isShared && name.startsWith("i");
  useCents(isImported);
  const lang = language.value;
  const replay = useLoad(lang, (signal) => fetch<Replay>(address, { lang }, signal));

  async function revoke(): Promise<boolean> {
    if (!(await confirm(question("review.revoke")))) return false;
    await post(`${address}/revoke`);
    toast(t("review.revoked"));
    return true;
  }

  async function remove(): Promise<void> {
    if (!(await confirm(question("review.imports.delete", { count: 1 })))) return;
    await post(`${address}/delete`);
    navigate(origin(isImported), { replace: true });
  }

  const share = isShared
    ? async () => ({ path: location.pathname, url: location.href })
    : () => post<HandLink>(`${address}/share`);

  if (!replay.value) {
    return (
      <Page title={t("review.replayer")}>
        <Pending of={replay} />
      </Page>
    );
  }
  return (
    <Replayer
      replay={replay.value}
      back={isShared ? "/" : origin(isImported)}
      loadGrades={(signal) => fetch<HandGrades>(`${address}/review`, {}, signal)}
      own={isShared ? undefined : name}
      share={isImported ? undefined : share}
      revoke={isShared ? undefined : revoke}
      remove={isImported ? remove : undefined}
    />
  );
}
