import { useEffect, useRef } from "preact/hooks";
import { t } from "../../i18n";
import { navigate } from "../../router";
import { Lobby } from "../../tournaments/online/Lobby";
import { useLobby } from "../../tournaments/online/useLobby";
import { titleOf } from "../../tournaments/words";
import { Page } from "../../ui/page/Page";
import { Pending } from "../../ui/useLoad";

export function TournamentPage({ id }: { id: string }) {
  const { polled, view } = useLobby(id);
  const table = view && (view.you?.table ?? null);

  // Whoever waits here is taken to their seat. One who came here from it may stay.
  const isWaiting = useRef(false);
  useEffect(() => {
    if (table && isWaiting.current) navigate(`/t/${table}`);
    isWaiting.current = table === null;
  }, [table]);

  const title = view ? titleOf(view.lobby.name, view.game) : t("friends.tournament");
  return <Page title={title}>{view ? <Lobby {...view} /> : <Pending of={polled} />}</Page>;
}
