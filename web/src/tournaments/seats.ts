/** The seats and moves of an event with real cards. */
import { t } from "../i18n";
import type { BoardEntrant, EventBoard } from "../net/wire";

/** Those still in, by their tables. Before the draw all are at table 0. */
export function byTable(board: EventBoard): [number, BoardEntrant[]][] {
  const tables = new Map<number, BoardEntrant[]>();
  for (const entrant of board.entrants.filter(({ place }) => place === null)) {
    const number = entrant.table ?? 0;
    tables.set(number, [...(tables.get(number) ?? []), entrant]);
  }
  return [...tables];
}

export function seatText(table: number, chair: number): string {
  return t("organiser.seat", { table, seat: chair + 1 });
}

/** Why the moves that are due are made. */
export function reasonForMoves(board: EventBoard): "final" | "broken" | "balance" {
  const movers = new Set(board.moves.map(({ player }) => player));
  if (movers.size === board.left) return "final";
  const isEmptied = ([, people]: [number, BoardEntrant[]]) =>
    people.every(({ id }) => movers.has(id));
  return byTable(board).some(isEmptied) ? "broken" : "balance";
}
