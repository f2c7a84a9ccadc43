import { isGame } from "../../games";
import { path } from "../../router";
import { NotFound } from "../../ui/NotFound";
import { Judge } from "./Judge";
import { Lesson } from "./Lesson";
import { Study } from "./Study";
import "./learn.css";

/** /learn/GAME, /learn/GAME/which-wins and /learn/GAME/LESSON. */
export default function Learn() {
  const [game = "zhajinhua", topic, ...rest] = path.value.split("/").slice(2);
  if (!isGame(game) || rest.length > 0) return <NotFound />;
  if (topic === "which-wins") return <Judge key={game} game={game} />;
  return topic ? <Lesson key={topic} game={game} name={topic} /> : <Study key={game} game={game} />;
}
