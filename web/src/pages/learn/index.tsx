import { type GameName, isGame } from "../../games";
import { hasText } from "../../i18n";
import type { TopicQuestion } from "../../net/wire";
import { path, query } from "../../router";
import { NotFound } from "../../ui/page/NotFound";
import { Drills } from "./drills/Drills";
import { DueDrills, type Moment, OwnDecision } from "./drills/Own";
import { Ranking } from "./drills/Ranking";
import { ReadyMade } from "./drills/ReadyMade";
import { Judge } from "./Judge";
import { Lesson } from "./Lesson";
import { Study } from "./Study";
import { Charts } from "./strategy/Charts";
import { Solver } from "./strategy/Solver";
import "./learn.css";

export default function Learn() {
  const [first = "zhajinhua", topic, drill, ...rest] = path.value.split("/").slice(2);
  if (rest.length > 0) return <NotFound />;
  if (isGame(first)) return ofGame(first, topic, drill);
  return topic ? <NotFound /> : ofAnyGame(first);
}

/** /learn/GAME, and under it which-wins, charts, drills, drills/TOPIC and each lesson. */
function ofGame(game: GameName, topic?: string, drill?: string) {
  if (topic === "drills" && drill === "ranking") return <Ranking key={game} game={game} />;
  if (topic === "drills" && drill && hasText(`drill.topic.${drill}.prompt`)) {
    return <ReadyMade key={path.value} game={game} topic={drill as TopicQuestion["topic"]} />;
  }
  if (drill) return <NotFound />;
  if (topic === "drills") return <Drills game={game} />;
  if (topic === "charts" && game !== "zhajinhua") return <Charts key={game} game={game} />;
  if (topic === "which-wins") return <Judge key={game} game={game} />;
  return topic ? <Lesson key={topic} game={game} name={topic} /> : <Study key={game} game={game} />;
}

/** /learn/drills, and drill, again and solver, which take a decision as `?hand=KEY&move=N`. */
function ofAnyGame(page: string) {
  const hand = query.value.get("hand");
  const at: Moment | undefined = hand ? { hand, move: Number(query.value.get("move")) } : undefined;
  if (page === "drills") return <Drills />;
  if (page === "solver") return <Solver from={at} />;
  if (at && (page === "drill" || page === "again")) {
    return <OwnDecision key={`${page}/${at.hand}/${at.move}`} at={at} isDrill={page === "drill"} />;
  }
  return page === "drill" ? <DueDrills /> : <NotFound />;
}
