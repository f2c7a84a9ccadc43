import { Pending } from "../../ui/useLoad";
import { Lobby } from "./Lobby";
import { useLobby } from "./useLobby";

/** The lobby as a table's panel, so that nobody need leave their seat to see it. */
export function AtTable({ id, table }: { id: string; table: string }) {
  const { polled, view } = useLobby(id);
  return view ? <Lobby {...view} here={table} /> : <Pending of={polled} />;
}
