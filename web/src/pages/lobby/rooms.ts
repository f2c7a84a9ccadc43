import { t } from "../../i18n";
import type { LobbyRoom, Me } from "../../net/wire";

const NAMES_SHOWN = 3;

/** Beginner is open to all, since anyone too poor for it is refilled as they sit. */
export function canAfford(player: Me | undefined, room: LobbyRoom): boolean {
  return room.tier === "beginner" || (player?.wallet ?? 0) >= room.minimum;
}

export function stakeText({ game, stake }: LobbyRoom): string {
  return t(game === "holdem" ? "lobby.big_blind" : "lobby.ante", { stake });
}

/** Who is playing in a room. */
export function company({ people, tables }: LobbyRoom): string {
  if (people === 0) return t("lobby.only_ai");
  const names = tables.flatMap((table) => table.people).slice(0, NAMES_SHOWN);
  return t("lobby.playing", { count: people, names });
}
