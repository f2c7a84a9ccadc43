import { useEffect } from "preact/hooks";
import { language, locale, t } from "../../../i18n";
import { postAsPlayer } from "../../../net/asPlayer";
import { ApiError } from "../../../net/http";
import type { CoachSummary, EveningReview } from "../../../net/wire";
import { navigate, query } from "../../../router";
import { type Grade, GradeBadge, percent } from "../../../ui/coach";
import { Select } from "../../../ui/forms/fields";
import { Page } from "../../../ui/page/Page";
import { type Loaded, Pending, useLoad } from "../../../ui/useLoad";
import { Costliest } from "./Costliest";
import { GameReport } from "./GameReport";
import "./evening.css";

const CHOICES = ["table", "game", "kind", "days", "span", "imported"];
/** Refusals that end by themselves. */
const PASSING = [
  "offline",
  "busy",
  "too_many_requests",
  "advice_during_hand",
  "advice_during_daily",
];

/** The review's address for those of `values` that choose hands. */
export function reviewLink(values: Iterable<[string, string]>): string {
  const search = new URLSearchParams([...values].filter(([name]) => CHOICES.includes(name)));
  return `/review${search.toString() && `?${search}`}`;
}

export function Evening() {
  const address = reviewLink(query.value);
  return (
    <Page title={t(query.value.has("imported") ? "review.evening.imported" : "review.evening")}>
      <Report key={address} address={address} />
    </Page>
  );
}

/** Asks again while hands wait for their grades, and when the player comes back from the table. */
function useReview(address: string): Loaded<EveningReview> {
  const asked = new URL(`/api${address}`, location.href);
  asked.searchParams.set("lang", language.value);
  const review = useLoad(asked.href, (signal) =>
    postAsPlayer<EveningReview>(asked.href, {}, signal),
  );
  const { value, error, retry } = review;
  useEffect(() => {
    const isPassing = error instanceof ApiError && PASSING.includes(error.code);
    // A longer review costs the server more to add up, so it is asked for less often.
    const pause = value ? 1_000 + value.hands / 2 : 3_000;
    const refresh = () => document.hidden || retry();
    const timer = value?.waiting || isPassing ? setTimeout(refresh, pause) : undefined;
    document.addEventListener("visibilitychange", refresh);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, [value, error]);
  return review;
}

function Report({ address }: { address: string }) {
  const review = useReview(address);
  if (!review.value) return <Pending of={review} />;
  const { hands, waiting, failed, is_cut_short, summary, costliest } = review.value;
  if (hands === 0) {
    return (
      <div class="panel review-note">
        <p>{t("review.evening.none")}</p>
        <div class="review-formats">
          <a class="btn primary" href="/">
            {t("review.play")}
          </a>
          <a class="btn" href="/replay">
            {t("review.open_file")}
          </a>
        </div>
      </div>
    );
  }
  return (
    <div class="evening">
      <section class="panel" aria-label={t("review.accuracy")}>
        <Accuracy review={review.value} />
        {waiting > 0 && (
          <label class="evening-progress">
            {t("review.evening.progress", { done: hands - waiting, hands })}
            <progress max={hands} value={hands - waiting} />
          </label>
        )}
        {failed > 0 && <p class="hint">{t("review.evening.failed", { count: failed })}</p>}
        {is_cut_short && <p class="hint">{t("review.evening.cut_short", { hands })}</p>}
      </section>
      {costliest.length > 0 ? (
        <Costliest costliest={costliest} />
      ) : (
        waiting === 0 && summary.graded > 0 && <p>{t("review.evening.faultless")}</p>
      )}
      {summary.games.map((game) => (
        <GameReport key={game.game} report={game} />
      ))}
      <Elsewhere />
    </div>
  );
}

function Accuracy({
  review: { summary, since, until, hands, waiting },
}: {
  review: EveningReview;
}) {
  const { accuracy, graded, decisions, is_small_sample } = summary;
  const days = new Intl.DateTimeFormat(locale.value, { dateStyle: "medium" });
  const times = [since ?? 0, until ?? 0].map((time) => time * 1000);
  return (
    <>
      <div class="evening-accuracy">
        <p>
          <b>{accuracy === null ? "–" : percent(accuracy)}</b> {t("review.accuracy")}
        </p>
        <p class="hint">
          {days.formatRange(Math.min(...times), Math.max(...times))}
          <br />
          {t("review.evening.hands", { count: hands })} ·{" "}
          {t("review.graded", { graded, decisions })}
        </p>
      </div>
      <GradeCounts grades={summary.grades} />
      {is_small_sample && waiting === 0 && (
        <p class="hint">{t(graded ? "summary.small_sample" : "summary.nothing_graded")}</p>
      )}
    </>
  );
}

function GradeCounts({ grades }: Pick<CoachSummary, "grades">) {
  return (
    <ul class="evening-grades">
      {Object.entries(grades).map(
        ([grade, count]) =>
          count > 0 && (
            <li key={grade}>
              <GradeBadge grade={grade as Grade} /> {count}
            </li>
          ),
      )}
    </ul>
  );
}

function Elsewhere() {
  const chosen = query.value;
  const widen = (span: string) =>
    navigate(reviewLink(Object.entries({ ...Object.fromEntries(chosen), span })));
  return (
    <>
      <p class="hint">{t("review.evening.method")}</p>
      {!chosen.has("imported") && (
        <Select
          label={t("review.evening.span")}
          value={chosen.get("span") ?? "evening"}
          options={["evening", "all"].map((value) => ({
            value,
            label: t(`review.evening.span.${value}`),
          }))}
          onChange={widen}
        />
      )}
      <div class="review-formats">
        <a class="btn" href="/learn/drills">
          {t("review.drills")}
        </a>
        <a class="btn" href={chosen.has("imported") ? "/imports" : "/hands"}>
          {t(chosen.has("imported") ? "review.imports" : "review.my_hands")}
        </a>
      </div>
    </>
  );
}
