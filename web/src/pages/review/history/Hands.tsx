import { useState } from "preact/hooks";
import { locale, t } from "../../../i18n";
import { getAsPlayer } from "../../../net/asPlayer";
import type { HandPage, Results } from "../../../net/wire";
import { query } from "../../../router";
import { Button } from "../../../ui/Button";
import { Page } from "../../../ui/page/Page";
import { Pending, useLoad } from "../../../ui/useLoad";
import { reviewLink } from "../evening/Evening";
import { HandLine, wherePlayed } from "../HandLine";
import { ExportAll } from "./ExportAll";
import { Figures } from "./Figures";
import { chosenFilters, Filters, listLink } from "./Filters";

/** The player's own hands, or with `?table=` a friend room's. */
export function Hands() {
  const filters = chosenFilters();
  const paged = { ...filters, before: query.value.get("before"), after: query.value.get("after") };
  const page = useLoad(JSON.stringify(paged), (signal) =>
    getAsPlayer<HandPage>("/api/hands", paged, signal),
  );
  const results = useLoad(JSON.stringify(filters), (signal) =>
    getAsPlayer<Results>("/api/hands/results", filters, signal),
  );
  const [isExporting, setExporting] = useState(false);

  return (
    <Page title={t(filters.table ? "review.room_hands" : "review.my_hands")} wide>
      <div class="review-tools">
        <a
          class="btn primary"
          href={reviewLink(Object.entries({ ...filters, ...(filters.days && { span: "all" }) }))}
        >
          {t("review.open_review")}
        </a>
        {filters.table && (
          <a class="btn" href={`/t/${encodeURIComponent(filters.table)}`}>
            {t("review.to_table")}
          </a>
        )}
        <a class="btn" href="/replay">
          {t("review.open_file")}
        </a>
        <a class="btn" href="/imports">
          {t("review.imports")}
        </a>
        <Button disabled={!page.value?.hands.length} onClick={() => setExporting(true)}>
          {t("review.export")}
        </Button>
      </div>
      <Filters />
      <div class="review-columns">
        {results.value ? (
          <Figures results={results.value} mixed={!filters.kind && !filters.table} />
        ) : (
          <Pending of={results} />
        )}
        {page.value ? <List page={page.value} /> : <Pending of={page} />}
      </div>
      {isExporting && <ExportAll filters={filters} onClose={() => setExporting(false)} />}
    </Page>
  );
}

function List({ page: { hands, before, after } }: { page: HandPage }) {
  if (hands.length === 0) {
    return (
      <div class="panel review-note">
        <p>{t(chosenFilters().shared ? "review.none_shared" : "review.none")}</p>
        <a class="btn primary" href="/">
          {t("review.play")}
        </a>
      </div>
    );
  }
  const when = new Intl.DateTimeFormat(locale.value, { dateStyle: "short", timeStyle: "short" });
  return (
    <section aria-label={t("review.list")}>
      <ol class="review-list">
        {hands.map((row) => (
          <HandLine
            key={row.id}
            href={`/hands/${row.id}${location.search}`}
            note={`${wherePlayed(row)} · ${when.format(row.ended_at * 1000)}`}
            hand={row.hand}
          />
        ))}
      </ol>
      <nav class="review-tools" aria-label={t("review.pages")}>
        {after !== null && (
          <a class="btn" href={listLink({ after })}>
            {t("review.newer")}
          </a>
        )}
        {before !== null && (
          <a class="btn" href={listLink({ before })}>
            {t("review.older")}
          </a>
        )}
      </nav>
    </section>
  );
}
