import { useEffect } from "preact/hooks";
import { GAMES, type GameName } from "../../games";
import { locale, t, word } from "../../i18n";
import { getAsPlayer } from "../../net/asPlayer";
import type { Career, Highlight, TournamentRecord } from "../../net/wire";
import { navigate, path, query } from "../../router";
import { GameChoice } from "../../ui/forms/GameChoice";
import { NotFound } from "../../ui/page/NotFound";
import { Page } from "../../ui/page/Page";
import { Pending, useLoad } from "../../ui/useLoad";
import { HandLine, wherePlayed } from "../review/HandLine";
import { Accuracy } from "./Accuracy";
import { Rivals } from "./Rivals";
import "../review/review.css";
import "./you.css";

/** Slow enough to stay within the server's rate of requests. */
const COUNTING_MS = 600;

export default function You() {
  const game = GAMES.find((name) => name === query.value.get("game"));
  const career = useLoad(game ?? "", (signal) => {
    const asked = { game, utc_offset: -new Date().getTimezoneOffset() };
    return getAsPlayer<Career>("/api/me/career", asked, signal);
  });
  useEffect(() => {
    if (!career.value?.is_counting) return undefined;
    const timer = setTimeout(career.retry, COUNTING_MS);
    return () => clearTimeout(timer);
  }, [career.value]);

  if (path.value !== "/you") return <NotFound />;
  return (
    <Page title={t("you.title")} wide>
      {career.value ? <Sections career={career.value} chosen={game} /> : <Pending of={career} />}
    </Page>
  );
}

function Sections({ career, chosen }: { career: Career; chosen: GameName | undefined }) {
  const { game, has_played, tournaments } = career;
  return (
    <div class="career">
      {!has_played && (
        <div class="panel review-note">
          <p>{t("you.empty")}</p>
          <a class="btn primary" href="/">
            {t("review.play")}
          </a>
        </div>
      )}
      <GameChoice
        value={chosen ?? game}
        onChange={(next) => navigate(`/you?game=${next}`, { replace: true })}
      />
      {career.is_counting && <p role="status">{t("you.counting")}</p>}
      {has_played && (
        <div class="career-parts">
          <Highlights name="best_hands" hands={career.best_hands} />
          <Highlights name="biggest_pots" hands={career.biggest_pots} />
          <Accuracy game={game} days={career.accuracy} />
          <Tournaments record={tournaments} />
        </div>
      )}
      <Rivals game={game} rivals={career.rivals} />
    </div>
  );
}

function dateOf(seconds: number): string {
  return new Intl.DateTimeFormat(locale.value, { dateStyle: "short" }).format(seconds * 1000);
}

function Highlights({ name, hands }: { name: "best_hands" | "biggest_pots"; hands: Highlight[] }) {
  return (
    <section aria-labelledby={name}>
      <h2 id={name}>{t(`you.${name}`)}</h2>
      {hands.length === 0 && <p class="hint">{t(`you.${name}.none`)}</p>}
      <ol class="review-list">
        {hands.map((row) => (
          <HandLine
            key={row.id}
            href={`/hands/${row.id}`}
            title={row.made ? word(row.made) : undefined}
            note={`${wherePlayed(row)} · ${dateOf(row.ended_at)}`}
            hand={row.hand}
          />
        ))}
      </ol>
    </section>
  );
}

function Tournaments({ record: { played, won, latest_wins } }: { record: TournamentRecord }) {
  return (
    <section aria-labelledby="tournaments">
      <h2 id="tournaments">{t("you.tournaments")}</h2>
      {played === 0 ? (
        <p class="hint">{t("you.tournaments.none")}</p>
      ) : (
        <div class="panel">
          <p class="career-figure">{t("you.tournaments.count", { won, played })}</p>
          {latest_wins.map(({ game, ended_at, entrants }) => (
            <p key={ended_at} class="hint">
              🏆 {t(`app.game.${game}`)} · {t("you.tournaments.field", { entrants })} ·{" "}
              {dateOf(ended_at)}
            </p>
          ))}
        </div>
      )}
    </section>
  );
}
