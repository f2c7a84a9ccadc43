import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Icon } from "../../art";
import { forcedBets } from "../../friends/settings";
import { errorText, t } from "../../i18n";
import { isUnderWay, type PanelProps } from "./panels";
import type { RunningLevel } from "./visit";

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
      <p class="strip" role="status">
        <Icon name="pause" />
        {t("panel.paused")}
      </p>
    );
  }
  const level = visit.level.value;
  if (setup.settings.tournament && level && isUnderWay(room)) return <LevelClock level={level} />;
  if (setup.upcoming) return <p class="strip">{t("panel.upcoming")}</p>;
  if (room.status === "new" && visit.link.code) {
    return (
      <p class="strip">
        {t("friends.code")} <b class="code">{visit.link.code}</b>
      </p>
    );
  }
  return undefined;
}

function troubleOf({ visit: { socket, isStalled, isSeated } }: PanelProps): string | undefined {
  if (isStalled.value) return t("panel.stalled");
  if (!socket.isDown.value) return undefined;
  if (socket.refusal.value) return errorText(socket.refusal.value);
  return t(isSeated.value ? "panel.reconnecting" : "panel.reconnecting.watcher");
}

function LevelClock({ level }: { level: RunningLevel }) {
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => redraw((count) => count + 1), 1000);
    return () => clearInterval(timer);
  }, []);
  const spent = level.running ? performance.now() - level.arrived : 0;
  const seconds = Math.max(0, Math.ceil((level.ms - spent) / 1000));
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return (
    <p class="strip">
      <b>{t("panel.level", { number: level.number })}</b>
      <span role="timer">{t("panel.level.next", { time, bets: forcedBets(level.next_game) })}</span>
    </p>
  );
}
