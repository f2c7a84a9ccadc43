import type { GameName } from "../../games";
import { t, word } from "../../i18n";
import { post } from "../../net/http";
import type { Chart, Study as Material } from "../../net/wire";
import { navigate } from "../../router";
import { GameChoice } from "../../ui/forms/GameChoice";
import { Page } from "../../ui/page/Page";
import { Pending, useLoad } from "../../ui/useLoad";
import { OpponentChoice } from "../play/practice/choice";
import { Cards } from "./Cards";
import { Link } from "./Link";
import { Questions, RuleBook } from "./Reading";
import { currentRules, RankingRules, withRules } from "./rules";
import { Solution } from "./Solution";

/** Everything there is to learn about one game. */
export function Study({ game }: { game: GameName }) {
  const question = { game: { name: game, ...currentRules() } };
  const material = useLoad(JSON.stringify(question), (signal) =>
    post<Material>("/api/learn/study", question, signal),
  );
  const { chart, lessons = [], solution } = material.value ?? {};
  return (
    <Page title={t("learn.title")}>
      <div class="learn">
        <GameChoice value={game} onChange={(next) => navigate(`/learn/${next}`)} />
        <section>
          <h2>{t("learn.lessons")}</h2>
          <div class="learn-links">
            {lessons.map((name) => (
              <Link key={name} href={`/learn/${game}/${name}`} text={`learn.lesson.${name}`} />
            ))}
          </div>
          <div class="learn-links tools">
            <Link href={`/practice/${game}`} text="learn.practice" />
            <Link href={`/learn/${game}/drills`} text="learn.drills" />
            <Link href={withRules(`/learn/${game}/which-wins`)} text="learn.judge" />
          </div>
          <OpponentChoice game={game} />
          {game !== "zhajinhua" && (
            <div class="learn-buttons">
              <a class="btn" href={`/learn/${game}/charts`}>
                {t("learn.charts")}
              </a>
              <a class="btn" href={`/learn/solver?game=${game}`}>
                {t("learn.solver")}
              </a>
            </div>
          )}
        </section>
        <section>
          <h2>{t("learn.ranking")}</h2>
          <RankingRules game={game} />
          {chart ? <RankingChart chart={chart} /> : <Pending of={material} />}
        </section>
        <RuleBook game={game} />
        <Questions game={game} />
        {solution && <Solution solution={solution} />}
      </div>
    </Page>
  );
}

function RankingChart({ chart }: { chart: Chart }) {
  return (
    <div class="panel learn-chart">
      <ol aria-label={t("learn.ranking")}>
        {chart.rows.map(({ title, cards, name, bonus }) => (
          <li key={title.key}>
            <p>
              <strong>{word(title)}</strong> <span>{word(name)}</span>
              {bonus ? <span>{t("learn.bonus", { count: bonus })}</span> : null}
            </p>
            <Cards cards={cards} />
          </li>
        ))}
      </ol>
      <ul>
        {chart.special.map(({ title, cards }) => (
          <li key={title.key}>
            <p>{word(title)}</p>
            <Cards cards={cards} />
          </li>
        ))}
      </ul>
    </div>
  );
}
