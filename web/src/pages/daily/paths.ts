import { type GameName, isGame } from "../../games";
import { stored } from "../../storage";

const played = stored("daily-game", "");

/** The game that /daily opens at. */
export function lastGame(): GameName {
  return isGame(played.value) ? played.value : "zhajinhua";
}

export function rememberGame(game: GameName): void {
  played.value = game;
}

export function dayPath(game: GameName, day?: string): string {
  return `/daily/${game}${day ? `?day=${day}` : ""}`;
}

export function tablePath(game: GameName, day?: string): string {
  return `/daily/${game}/play${day ? `?day=${day}` : ""}`;
}
