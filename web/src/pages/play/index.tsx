/** Finds the table that the address means, and stays there for as long as the address does. */
import { useEffect, useState } from "preact/hooks";
import { hasKnocked, Knocking } from "../../friends/Knocking";
import { isGame } from "../../games";
import { errorText, t } from "../../i18n";
import { ApiError, get, post } from "../../net/http";
import { me, signIn } from "../../net/me";
import type { TableLink, TournamentLobby } from "../../net/wire";
import { navigate, path, query } from "../../router";
import { useTitle } from "../../ui/page/Page";
import { Spinner } from "../../ui/Spinner";
import { practiceAt } from "./practice/choice";
import { TablePage } from "./TablePage";
import { useFollowing } from "./tournament";
import { Visit } from "./visit";
import "./play.css";

async function quickTable(game: string): Promise<TableLink> {
  const { entrants, you } = await post<TournamentLobby>("/api/tournaments/quick", { game });
  return get(`/api/tables/${entrants.find(({ player }) => player === you)?.table}`);
}

async function findTable(address: string): Promise<TableLink> {
  const [, way, name = ""] = address.split("/");
  if ((way === "play" || way === "practice") && !isGame(name)) throw new ApiError("no_game_here");
  await signIn();
  if (way === "quick") return quickTable(name || "holdem");
  if (way === "side") return post(`/api/tournaments/${name}/side-game`);
  if (way === "play") return post("/api/seat", { game: name, tier: query.peek().get("tier") });
  if (way === "practice") return post("/api/practice", practiceAt(name));
  // Unlike decodeURIComponent, this decodes a mangled link without throwing.
  if (way === "r")
    return post("/api/join", { code: new URLSearchParams(`code=${name}`).get("code") });
  return get(`/api/tables/${name}`);
}

export default function Play() {
  const address = path.value;
  const [visit, setVisit] = useState<Visit>();
  const [failure, setFailure] = useState<unknown>();

  useEffect(() => {
    if (visit?.link.path === address) return;
    let isCurrent = true;
    setVisit(undefined);
    setFailure(undefined);
    findTable(address).then(
      (link) => {
        if (!isCurrent) return;
        setVisit(new Visit(link, query.peek().has("watch")));
        // A reload must come back to this table, and not ask for another seat.
        navigate(link.path, { replace: true });
      },
      (error) => isCurrent && setFailure(error),
    );
    return () => {
      isCurrent = false;
    };
  }, [address]);

  useEffect(() => () => visit?.end(), [visit]);

  const ending = failure ?? visit?.socket.ending.value;
  useFollowing(address, ending, visit);
  if (hasKnocked(ending)) return <Knocking onClose={() => navigate("/", { replace: true })} />;
  if (ending) return <TurnedAway reason={ending} link={visit?.link} />;
  if (visit?.feed.scene.value) return <TablePage visit={visit} />;
  const refusal = visit?.socket.refusal.value;
  if (visit?.isStalled.value) return <TurnedAway reason={new ApiError("storage_failed")} />;
  return refusal ? <TurnedAway reason={refusal} /> : <Spinner />;
}

function TurnedAway({ reason, link }: { reason: unknown; link?: TableLink }) {
  useTitle(t("panel.no_table"));
  const atTables = me.value?.at_tables ?? 0;
  return (
    <main class="alone">
      <div class="panel">
        <h1>{t("panel.no_table")}</h1>
        <p role="alert">{errorText(reason)}</p>
        {Object(reason).code === "cannot_afford" && atTables > 0 && (
          <p>{t("lobby.wallet.at_tables", { coins: atTables })}</p>
        )}
        {Object(reason).code === "room_not_found" && <a href="/c/recover">{t("clubs.lost")}</a>}
        <a class="btn primary" href="/">
          {t("app.to_lobby")}
        </a>
        {link?.kind === "public" || link?.kind === "practice" ? (
          // These close when nobody is left, as they may while a phone sleeps.
          <a class="btn" href={`/${link.kind === "public" ? "play" : "practice"}/${link.game}`}>
            {t("panel.another_table")}
          </a>
        ) : (
          <button type="button" class="btn" onClick={() => location.reload()}>
            {t("app.retry")}
          </button>
        )}
      </div>
    </main>
  );
}
