import { isGame } from "../../games";
import { path, query } from "../../router";
import { NotFound } from "../../ui/page/NotFound";
import { Day } from "./Day";
import { Playing } from "./Playing";
import { lastGame } from "./paths";
import "./daily.css";

/** /daily/GAME is a day's result and board, and /daily/GAME/play its table. Both take `?day=`. */
export default function Daily() {
  const [game = lastGame(), part, ...rest] = path.value.split("/").slice(2);
  const day = query.value.get("day") ?? undefined;
  if (!isGame(game) || rest.length > 0) return <NotFound />;
  if (part === "play") return <Playing key={game} game={game} day={day} />;
  return part ? <NotFound /> : <Day game={game} day={day} />;
}
