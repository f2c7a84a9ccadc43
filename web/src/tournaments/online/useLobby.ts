import { post } from "../../net/http";
import type { LobbyEntrant, TournamentLobby } from "../../net/wire";
import { usePolled } from "../usePolled";

/** What every part of a tournament's lobby is given. */
export interface LobbyView {
  lobby: TournamentLobby;
  game: string;
  you: LobbyEntrant | undefined;
  isOver: boolean;
  arrived: number;
  /** Why the lobby may be out of date. */
  error: unknown;
  call: (action: string, body?: unknown) => Promise<void>;
}

export function useLobby(id: string) {
  const polled = usePolled<TournamentLobby>(`/api/tournaments/${id}`);
  const { value: lobby, arrived, error } = polled;
  const view: LobbyView | undefined = lobby && {
    lobby,
    game: lobby.plan.game?.name ?? "holdem",
    you: lobby.entrants.find(({ player }) => player === lobby.you),
    isOver: lobby.status === "finished" || lobby.status === "cancelled",
    arrived,
    error,
    call: async (action, body) => polled.show(await post(`/api/tournaments/${id}/${action}`, body)),
  };
  return { polled, view };
}
