import { language, t } from "../../i18n";
import { get, post } from "../../net/http";
import type { Advice, HandLink, Replay } from "../../net/wire";
import { Page } from "../../ui/Page";
import { Pending, useLoad } from "../../ui/useLoad";
import { getAsPlayer } from "./Hands";
import { Replayer } from "./Replayer";

/** One of the player's hands by its id, or anyone's by the token of a shared link. */
export function StoredHand({ name, isShared }: { name: string; isShared: boolean }) {
  const address = `/api/${isShared ? "shared" : "hands"}/${name}`;
  const fetch = isShared ? get : getAsPlayer;
  const lang = language.value;
  const replay = useLoad(lang, (signal) => fetch<Replay>(address, { lang }, signal));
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
      back={isShared ? "/" : `/hands${location.search}`}
      loadAdvice={(signal) => fetch<Advice[]>(`${address}/advice`, {}, signal)}
      share={
        isShared
          ? async () => ({ path: location.pathname, url: location.href })
          : () => post<HandLink>(`${address}/share`)
      }
    />
  );
}
