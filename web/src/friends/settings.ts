import { formatNumber, t } from "../i18n";
import type { Game, GameForm, Settings } from "../net/wire";

export const AI_LEVELS = ["casual", "standard", "strong"] as const;

export type HomeOption = GameForm["home_options"][number];

export const HOME_OPTIONS: readonly HomeOption[] = [
  "winner_deals",
  "run_it_twice",
  "optional_straddle",
  "rabbit_hunt",
  "bomb_pot",
];

export function homeOptionsFor(form: GameForm, { tournament, match }: Partial<Settings>) {
  const otherwise = match ? form.match_options : form.home_options;
  const allowed = tournament ? form.tournament_options : otherwise;
  return HOME_OPTIONS.filter((option) => allowed.includes(option));
}

/** The stakes that every table of a game has. The other amounts are for those who ask. */
export function mainStakes(game: Game): string[] {
  return game.name === "holdem" ? ["small_blind", "big_blind"] : ["ante"];
}

export function optionsOf(game: Game): Record<string, unknown> {
  const { name: _, ...options } = game;
  return options;
}

/** The stakes as players say them: "50/100". */
export function forcedBets(game: Game): string {
  const options = optionsOf(game);
  return mainStakes(game)
    .map((name) => formatNumber(Number(options[name])))
    .join("/");
}

/** A length of time for a clock or a level; none if it is 0 or null. */
export function lengthText(seconds: number | null | undefined): string {
  if (!seconds) return t("app.none");
  return seconds % 60 === 0
    ? t("app.minutes", { count: seconds / 60 })
    : t("app.seconds", { count: seconds });
}

/** A list's options: the usual values, and the present one if it is not among them. */
export function withPresent<T>(usual: readonly T[], present: T, text: (value: T) => string) {
  const all = usual.includes(present) ? usual : [present, ...usual];
  return all.map((value) => ({ value, label: text(value) }));
}

export function handsText(count: number): string {
  return t("match.hands", { count });
}
