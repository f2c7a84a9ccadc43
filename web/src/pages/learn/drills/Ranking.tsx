/** Two hands that are easy to misjudge. The server's ranking says which wins, once you have. */
import { useState } from "preact/hooks";
import type { GameName } from "../../../games";
import { t, word } from "../../../i18n";
import { post } from "../../../net/http";
import type { Judgement, RankingDrill } from "../../../net/wire";
import { Button } from "../../../ui/Button";
import { Page } from "../../../ui/page/Page";
import { Pending, useLoad } from "../../../ui/useLoad";
import { Cards } from "../Cards";
import { useSeed } from "./seeds";

export function Ranking({ game }: { game: GameName }) {
  const [seed, nextSeed] = useSeed();
  return (
    <Page title={t("drill.topic.ranking")}>
      <Showdown key={seed} game={game} seed={seed} onNext={nextSeed} />
    </Page>
  );
}

function Showdown({ game, seed, onNext }: { game: GameName; seed: number; onNext: () => void }) {
  const drill = useLoad("", (signal) =>
    post<RankingDrill>("/api/drills/ranking", { game, seed }, signal),
  );
  const [answer, setAnswer] = useState<{ chosen: number[]; verdict: Judgement }>();
  if (!drill.value) return <Pending of={drill} />;
  const { hands, board } = drill.value;

  async function choose(chosen: number[]): Promise<void> {
    const verdict = await post<Judgement>("/api/learn/judge", {
      game: { name: game },
      hands: hands.map((cards) => cards.join("")),
      board: board.join(""),
    });
    setAnswer((given) => given ?? { chosen, verdict });
  }

  const winners = answer?.verdict.winners ?? [];
  return (
    <div class="learn drill-ranking">
      {board.length > 0 && (
        <div>
          <span class="label">{t("learn.judge.board")}</span> <Cards cards={board} />
        </div>
      )}
      <div class="drill-hands">
        {hands.map((cards, n) => (
          <Button
            key={n}
            class={winners.includes(n) ? "won" : undefined}
            onClick={() => answer || choose([n])}
          >
            {t("learn.judge.hand", { number: n + 1 })} <Cards cards={cards} />
            {answer && <small>{word(answer.verdict.hands[n]?.name)}</small>}
          </Button>
        ))}
      </div>
      <div role="status">
        {answer ? (
          <div class="panel">
            <h2>{t(String(answer.chosen) === String(winners) ? "drill.right" : "drill.wrong")}</h2>
            <p>
              <b>
                {t(winners.length > 1 ? "learn.judge.share" : "learn.judge.wins", {
                  numbers: winners.map((n) => n + 1),
                })}
              </b>
            </p>
            {answer.verdict.reasons.map((reason) => (
              <p key={reason.key}>{word(reason)}</p>
            ))}
          </div>
        ) : (
          <p>{t("drill.topic.ranking.prompt")}</p>
        )}
      </div>
      <div class="learn-buttons">
        <a class="btn" href={`/learn/${game}/drills`}>
          {t("drill.back")}
        </a>
        {answer ? (
          <Button key="next" primary onClick={onNext}>
            {t("drill.next")}
          </Button>
        ) : (
          <Button onClick={() => choose([0, 1])}>{t("drill.tie")}</Button>
        )}
      </div>
    </div>
  );
}
