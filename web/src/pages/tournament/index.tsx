import { signIn } from "../../net/me";
import { path } from "../../router";
import { Pending, useLoad } from "../../ui/useLoad";
import { NewTournament } from "./NewTournament";
import { TournamentPage } from "./TournamentPage";

export default function Tournaments() {
  const id = path.value.split("/")[2] ?? "new";
  const player = useLoad("me", signIn);
  if (!player.value) return <Pending of={player} />;
  return id === "new" ? <NewTournament /> : <TournamentPage key={id} id={id} />;
}
