import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { Icon } from "../../art";
import { forcedBets } from "../../friends/settings";
import { errorText, t } from "../../i18n";
import type { Progress } from "../../net/wire";
import { formatScore, type RunningLevel, TableStake } from "../../table";
import { Countdown } from "./Countdown";
import { useDoor } from "./door";
import { isUnderWay, type PanelProps } from "./surroundings";
import { TournamentStrip } from "./tournament";

/** The one thing most worth saying above the felt, if there is any. */
export function bannerFor(props: PanelProps): ComponentChildren {
  const { visit, setup, room } = props;
  const trouble = troubleOf(props);
  if (trouble) {
    return (
      <p class="strip alarm" role="alert">
        {trouble}
      </p>
    );
  }
  if (room.status === "paused") {
    return (
      <p class="strip paused" role="status">
        <Icon name="pause" />
        {t(room.awaited > 0 ? "panel.deserted" : "panel.paused")}
      </p>
    );
  }
  if (setup.upcoming) return <p class="strip">{t("panel.upcoming")}</p>;
  if (room.bomb_pot) return <p class="strip">{t("panel.bomb_pot.next")}</p>;
  if (room.match && isUnderWay(room)) return <MatchStrip {...props} progress={room.match} />;
  const level = visit.level.value;
  if (room.tournament && level && isUnderWay(room)) {
    return <TournamentStrip of={room.tournament} settings={setup.settings} level={level} />;
  }
  if (setup.settings.tournament && level && isUnderWay(room)) return <LevelClock level={level} />;
  if (room.status === "new" && visit.link.code) return <RoomNumber {...props} />;
  return undefined;
}

function troubleOf({ visit: { socket, isStalled, isSeated } }: PanelProps): string | undefined {
  if (isStalled.value) return t("panel.stalled");
  if (!socket.isDown.value) return undefined;
  if (socket.refusal.value) return errorText(socket.refusal.value);
  return t(isSeated.value ? "panel.reconnecting" : "panel.reconnecting.watcher");
}

/** The host reads the number out from here, so this is also where a guest's knock shows. */
function RoomNumber({ visit: { link, isHost } }: PanelProps) {
  const { digits, value } = useDoor(link, isHost.value);
  const knock = isHost.value && value?.knocks[0];
  return (
    <p class="strip">
      {t(digits ? "door.digits" : "friends.code")} <b class="code">{digits ?? link.code}</b>
      {knock && <b role="alert">{t("door.knock.heard", { name: knock.name })}</b>}
    </p>
  );
}

function MatchStrip({ visit, progress }: PanelProps & { progress: Progress }) {
  const stake = useContext(TableStake);
  const score = visit.you.value?.score ?? 0;
  return (
    <p class="strip">
      <b>{t("match.progress", { ...progress, hand: Math.max(1, progress.hand) })}</b>
      {visit.isSeated.value && (
        <span>
          {t("match.yours")} <span data-sign={Math.sign(score)}>{formatScore(score, stake)}</span>
        </span>
      )}
    </p>
  );
}

function LevelClock({ level }: { level: RunningLevel }) {
  return (
    <p class="strip">
      <b>{t("panel.level", { number: level.number })}</b>
      <Countdown ms={level.ms} since={level.running ? level.arrived : undefined}>
        {(time) => t("panel.level.next", { time, bets: forcedBets(level.next_game) })}
      </Countdown>
    </p>
  );
}
