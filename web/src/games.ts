import type { Game } from "./net/wire";

export type GameName = Game["name"];

export const GAMES: readonly GameName[] = ["zhajinhua", "holdem", "short-deck"];

export function isGame(name: string): name is GameName {
  return GAMES.some((game) => game === name);
}

/** The house rules that change which hand wins. */
export const RANKING_RULES: Record<GameName, string[]> = {
  holdem: [],
  "short-deck": ["trips_beat_straight"],
  zhajinhua: ["a23", "rule_235", "straight_beats_flush", "suits_break_ties", "lowest_rank"],
};

const RANKS = "AKQJT98765432";

export function cellName(ranks: string, row: number, column: number): string {
  const [high, low] = [ranks[Math.min(row, column)], ranks[Math.max(row, column)]];
  return `${high}${low}${row === column ? "" : row < column ? "s" : "o"}`;
}

/** The ranks in the deck, from the ace down. */
export function ranksOf(game: GameName, rules: Record<string, unknown> = {}): string {
  const lowest = game === "short-deck" ? 6 : Number(rules.lowest_rank) || 2;
  return RANKS.slice(0, RANKS.length + 2 - lowest);
}
