import type { ComponentChildren } from "preact";
import { t } from "../i18n";
import type { LobbyClock, Period } from "../net/wire";
import { timeText } from "./clock";
import { stakesText } from "./words";
import "./tournaments.css";

interface Props {
  clock: LobbyClock;
  next?: Period;
  isPaused: boolean;
  left: number;
  entrants: number;
  average: number;
  children?: ComponentChildren;
}

export function ClockCard({ clock, next, isPaused, left, entrants, average, children }: Props) {
  return (
    <section class="panel clock-card">
      <h2>
        {clock.on_break ? t("tournament.break") : t("panel.level", { number: clock.level })}
        {isPaused && <span class="tag">{t("tournament.status.paused")}</span>}
      </h2>
      <p class="clock-time" role="timer">
        {timeText(clock.ms)}
      </p>
      {!clock.on_break && <p class="clock-stakes">{stakesText(clock.game)}</p>}
      {next && <p class="hint">{t("organiser.next", { stakes: stakesText(next.game) })}</p>}
      <p class="hint">
        {t("tournament.left", { left, entrants })} · {t("organiser.average_is", { average })}
      </p>
      {children}
    </section>
  );
}
