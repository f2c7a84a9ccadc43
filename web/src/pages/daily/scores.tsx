import { locale, t } from "../../i18n";
import type { DealResult, Game } from "../../net/wire";
import { stakeOf } from "../../table/model/amounts";

export function scoreOf(results: DealResult[]): number {
  return results.reduce((sum, { net, par }) => sum + net - par, 0);
}

/** In big blinds, or antes where the game has none. */
export function scoreFigure(chips: number, game: Game): string {
  return (chips / stakeOf(game).chips).toLocaleString(locale.value, { signDisplay: "exceptZero" });
}

export function scoreText(chips: number, game: Game): string {
  const stake = stakeOf(game);
  const count = Math.abs(chips / stake.chips);
  return t(`table.in.${stake.name}`, { amount: scoreFigure(chips, game), count });
}

export function Score({ chips, game }: { chips: number; game: Game }) {
  return (
    <b class="daily-score" data-sign={Math.sign(chips)}>
      {scoreText(chips, game)}
    </b>
  );
}

/** Counts only. Their order would tell a friend which hands to play differently. */
export function tallyText(results: DealResult[]): string {
  const count = (sign: number) => results.filter((r) => Math.sign(r.net - r.par) === sign).length;
  return t("deals.tally", { better: count(1), same: count(0), worse: count(-1) });
}

export function dayText(day: string): string {
  return new Date(day).toLocaleDateString(locale.value, { dateStyle: "medium", timeZone: "UTC" });
}
