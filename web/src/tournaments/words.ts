import { formatNumber, locale, t } from "../i18n";
import type { Game, Structure } from "../net/wire";

export function titleOf(name: string, game: string): string {
  return name.trim() || t("tournament.untitled", { game: t(`app.game.${game}`) });
}

/** A field that fitted one table from the start has no final table to reach. */
export function tableName(
  number: number,
  { tables, entrants }: { tables: number; entrants: number },
  { chairs = 0 }: { chairs?: number },
): string {
  const isFinal = tables === 1 && entrants > chairs;
  return isFinal ? t("tournament.final_table") : t("tournament.table", { number });
}

/** In the viewer's own time zone, which it names. */
export function dateText(seconds: number): string {
  return new Date(1000 * seconds).toLocaleString(locale.value, {
    weekday: "short",
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: "short",
  });
}

/** The two forced bets that players name a level by: the blinds, or the ante and button blind. */
export function blindsText(game: Game): string {
  const amounts =
    game.name === "holdem"
      ? [game.small_blind, game.big_blind]
      : [game.ante, ("button_blind" in game && game.button_blind) || game.ante];
  return amounts.map((amount) => formatNumber(amount ?? 0)).join(" / ");
}

export function anteOf(game: Game): number {
  return game.name === "holdem" ? game.big_blind_ante || game.ante || 0 : 0;
}

/** With the ante, if there is one. */
export function stakesText(game: Game): string {
  const [blinds, ante] = [blindsText(game), anteOf(game)];
  return ante ? t("tournament.with_ante", { blinds, ante }) : blinds;
}

export function blindsLabel(game: Game): string {
  return t(game.name === "holdem" ? "tournament.blinds" : "tournament.ante_and_button");
}

export function entryText({ late_entry = 0, reentries = 0 }: Structure): string {
  if (!late_entry) return t("organiser.late.none");
  const until = t("organiser.late.until", { level: late_entry });
  return reentries ? `${until} · ${t("organiser.reentries", { count: reentries })}` : until;
}

/** Whether a link opens only on the server's own machine. */
export function isLocal(url: string): boolean {
  return /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(url).hostname);
}
