import { formatNumber, t } from "../i18n";
import type { Game } from "../net/wire";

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
