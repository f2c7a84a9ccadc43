import type { Player, Room, Setup } from "../../net/wire";
import type { Visit } from "./visit";

export type PanelName =
  | "menu"
  | "rules"
  | "chat"
  | "score"
  | "result"
  | "invite"
  | "host"
  | "settings"
  | "join"
  | "tournament"
  | "hint";

/** What everything round the felt is given. */
export interface PanelProps {
  visit: Visit;
  setup: Setup;
  room: Room;
  open: (panel: PanelName) => void;
  close: () => void;
}

export function isUnderWay(room: Room): boolean {
  return room.status !== "new" && room.status !== "finished";
}

/** Nobody sits down, buys chips or is given any while this holds. */
export function isInTournament({ setup, room }: Pick<PanelProps, "setup" | "room">): boolean {
  return Boolean(setup.settings.tournament) && isUnderWay(room);
}

export function isInMatch({ setup, room }: Pick<PanelProps, "setup" | "room">): boolean {
  return Boolean(setup.settings.match) && isUnderWay(room);
}

/** A tournament and a match hand out their own chips. */
export function sellsChips({ settings }: Setup): boolean {
  return !settings.tournament && !settings.match;
}

export function seated(room: Room): Player[] {
  return room.players.filter(({ chair }) => chair !== null);
}

export function canRebuy({ visit, setup }: PanelProps): boolean {
  const you = visit.you.value;
  if (!you || !visit.isSeated.value || !sellsChips(setup)) return false;
  return setup.kind !== "practice" && you.chips + you.chips_due < (setup.settings.chips ?? 0);
}
