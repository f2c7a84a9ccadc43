import type { Game } from "./net/wire";

export type GameName = Game["name"];

export const GAMES: readonly GameName[] = ["zhajinhua", "holdem", "short-deck"];

export function isGame(name: string): name is GameName {
  return GAMES.some((game) => game === name);
}
