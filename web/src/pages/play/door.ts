import { post } from "../../net/http";
import type { RoomDoor, TableLink } from "../../net/wire";
import { useLoad } from "../../ui/useLoad";
import { usePoll } from "../../ui/usePoll";

const LISTEN_MS = 3000;

/** A friend room's six digits, in two threes, and who waits at its door. Other tables have none. */
export function useDoor({ table, code }: TableLink, listens = true) {
  const door = useLoad(table, async (signal) =>
    code ? post<RoomDoor>(`/api/tables/${table}/digits`, {}, signal) : undefined,
  );
  usePoll(listens ? door : { retry: door.retry }, LISTEN_MS);
  return { ...door, digits: door.value?.digits.replace(/^.../, "$& ") };
}
