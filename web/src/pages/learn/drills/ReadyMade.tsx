import type { GameName } from "../../../games";
import { t } from "../../../i18n";
import { post } from "../../../net/http";
import type { TopicQuestion } from "../../../net/wire";
import { Drill } from "./Drill";
import { useSeed } from "./seeds";

export function ReadyMade({ game, topic }: { game: GameName; topic: TopicQuestion["topic"] }) {
  const [seed, nextSeed] = useSeed();
  return (
    <Drill
      key={seed}
      title={t(`drill.topic.${topic}`)}
      prompt={t(`drill.topic.${topic}.prompt`)}
      back={`/learn/${game}/drills`}
      ask={(line, signal) => post("/api/drills/play", { game, topic, seed, line }, signal)}
      pauses
      next={{ label: t("drill.next"), go: nextSeed }}
    />
  );
}
