import type { GameName } from "../../../games";
import { t } from "../../../i18n";
import { navigate } from "../../../router";
import { GameChoice } from "../../../ui/forms/GameChoice";
import { Page } from "../../../ui/page/Page";
import { Pending, useLoad } from "../../../ui/useLoad";
import { Link } from "../Link";
import { loadDrills } from "./Own";

/** The player's own mistakes, and one game's ready-made drills: by default, their first mistake's. */
export function Drills({ game: chosen }: { game?: GameName }) {
  const list = useLoad("", loadDrills);
  if (!list.value) {
    return (
      <Page title={t("drill.title")}>
        <Pending of={list} />
      </Page>
    );
  }
  const { topics, due, count } = list.value;
  const game = chosen ?? due[0]?.game ?? "zhajinhua";
  return (
    <Page title={t("drill.title")}>
      <div class="learn">
        {count > 0 ? (
          <div class="learn-links tools">
            <a class="panel" href="/learn/drill">
              <strong>{t("drill.own")}</strong> <span>{t("drill.due", { count })}</span>
            </a>
          </div>
        ) : (
          <p>
            {t("drill.none")} <a href="/review">{t("drill.to_review")}</a>
          </p>
        )}
        <GameChoice value={game} onChange={(next) => navigate(`/learn/${next}/drills`)} />
        <div class="learn-links">
          {[...(topics[game] ?? []), "ranking"].map((topic) => (
            <Link
              key={topic}
              href={`/learn/${game}/drills/${topic}`}
              text={`drill.topic.${topic}`}
            />
          ))}
        </div>
      </div>
    </Page>
  );
}
