/** What a table shows of the larger tournament that it is part of. */
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { forcedBets } from "../../friends/settings";
import { loadTexts, t } from "../../i18n";
import { get, post } from "../../net/http";
import type { Settings, TournamentLobby, TournamentTable } from "../../net/wire";
import { navigate } from "../../router";
import type { RunningLevel } from "../../table";
import { tableName } from "../../tournaments/words";
import { Button } from "../../ui/Button";
import { toast } from "../../ui/overlays/toast";
import { Pending, useLoad } from "../../ui/useLoad";
import { Countdown } from "./Countdown";
import type { PanelProps } from "./surroundings";
import type { Visit } from "./visit";

/**
 * Takes the page to wherever its player has been moved, and to the tournament's own page once the
 * table is no more.
 */
export function useFollowing(address: string, ending: unknown, visit?: Visit): void {
  const moved = visit?.moved.value;
  const way = moved && (!visit.isLooking || visit.socket.isDown.value) ? moved : undefined;
  useEffect(() => {
    if (!way) return;
    toast(t(way.seated ? "tournament.moved" : "tournament.moved.watcher", { number: way.number }));
    navigate(`/t/${way.table}`, { replace: true });
  }, [way]);

  const isGone = Object(ending).code === "table_not_found";
  const tournament = isGone ? /^\/t\/(T\w+)-\d+$/.exec(address)?.[1] : undefined;
  useEffect(() => {
    if (tournament) navigate(`/tournaments/${tournament}`, { replace: true });
  }, [tournament]);
}

/** A quick tournament waits for a player who has turned to another app or tab. */
export function useRestWhileHidden(visit: Visit): void {
  const isQuick = visit.room.value?.tournament?.quick;
  useEffect(() => {
    if (!isQuick) return;
    const rest = () => document.hidden && visit.socket.rest();
    document.addEventListener("visibilitychange", rest);
    return () => document.removeEventListener("visibilitychange", rest);
  }, [visit, isQuick]);
}

export function TournamentPanel({ visit, room }: PanelProps) {
  const loaded = useLoad("lobby", async () => {
    const code = import("../../tournaments/online/AtTable");
    return (await Promise.all([code, loadTexts("organiser")]))[0];
  });
  if (!loaded.value || !room.tournament) return <Pending of={loaded} />;
  return <loaded.value.AtTable id={room.tournament.id} table={visit.link.table} />;
}

export function TournamentStrip({
  of,
  settings,
  level,
}: {
  of: TournamentTable;
  settings: Settings;
  level: RunningLevel;
}) {
  const bets = forcedBets(level.on_break ? level.game : level.next_game);
  const where = tableName(of.number, of, settings);
  return (
    <p class="strip">
      <span>
        {of.hand_for_hand ? t("tournament.hand_for_hand") : where} ·{" "}
        {t("tournament.left", { ...of })}
      </span>
      <span>
        <b>{level.on_break ? t("tournament.break") : t("panel.level", { number: level.number })}</b>{" "}
        <Countdown ms={level.ms} since={level.running ? level.arrived : undefined}>
          {(time) => t("panel.level.next", { time, bets })}
        </Countdown>
      </span>
    </p>
  );
}

/** Offers an entry to someone who can have one, and otherwise its children. */
function EnterOr({ id, children }: { id: string; children: ComponentChildren }) {
  const route = `/api/tournaments/${id}`;
  const { value, retry } = useLoad(id, (signal) => get<TournamentLobby>(route, {}, signal));
  if (!value?.can_enter && !value?.can_reclaim) return <>{children}</>;
  const hasEntered = value.entrants.some(({ player }) => player === value.you);
  const entry = hasEntered ? "tournament.reenter" : "tournament.enter_late";
  return (
    <Button primary onClick={() => post(`${route}/register`).finally(retry)}>
      {t(value.can_reclaim ? "tournament.reclaim" : entry)}
    </Button>
  );
}

/** The action bar's words and buttons, where they differ from those of a table on its own. */
export function tournamentState(props: PanelProps): [string, ...ComponentChildren[]] | undefined {
  const { visit, setup, room, open } = props;
  const [you, moved] = [visit.you.value, visit.moved.value];
  if (!room.tournament) return undefined;
  const link = (href: string, text: string) => (
    <a key={text} class="btn primary" href={href}>
      {text}
    </a>
  );
  const lobby = (
    <Button key="lobby" onClick={() => open("tournament")}>
      {t("panel.tournament")}
    </Button>
  );
  if (moved?.seated) {
    const text = t("tournament.elsewhere", { number: moved.number });
    return [text, link(`/t/${moved.table}`, t("tournament.to_table"))];
  }
  if (room.status === "finished" && room.tournament.quick && you?.place) {
    const facts = { place: you.place, count: room.tournament.entrants };
    return [
      t(you.place === 1 ? "quick.won" : "quick.placed", facts),
      <a key="lobby" class="btn" href="/">
        {t("app.nav.lobby")}
      </a>,
      <a key="result" class="btn" href={`/tournaments/${room.tournament.id}`}>
        {t("panel.result")}
      </a>,
      link(`/quick/${setup.settings.game.name}`, t("panel.again")),
    ];
  }
  if (room.status === "finished") {
    return [t("tournament.over"), link(`/tournaments/${room.tournament.id}`, t("panel.result"))];
  }
  if (!visit.isSeated.value) {
    const unplaced = t(visit.hasSat ? "tournament.out" : "panel.watching");
    const text = you?.place ? t("panel.knocked_out", { place: you.place }) : unplaced;
    const side = link(`/side/${room.tournament.id}`, t("tournament.side_game"));
    return [
      text,
      lobby,
      <EnterOr key="enter" id={room.tournament.id}>
        {side}
      </EnterOr>,
    ];
  }
  if (you?.sitting_out) return undefined;
  if (room.status === "paused") {
    const { awaited } = room;
    return [awaited > 0 ? t("panel.awaited", { count: awaited }) : t("panel.paused"), lobby];
  }
  const { hand, ended } = visit.feed.scene.value ?? {};
  if (hand && !ended) return undefined;
  const level = visit.level.value;
  if (level?.on_break) {
    return [t(level.running ? "tournament.break" : "tournament.break.soon"), lobby];
  }
  if (room.status !== "waiting") return undefined;
  const isInStep = room.tournament.hand_for_hand;
  return [t(isInStep ? "tournament.hand_for_hand.why" : "panel.next_hand"), lobby];
}
