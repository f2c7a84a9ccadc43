import { useState } from "preact/hooks";
import { language, locale, t } from "../../i18n";
import { get } from "../../net/http";
import { me, signIn } from "../../net/me";
import type { HandPage, Results } from "../../net/wire";
import { query } from "../../router";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Page } from "../../ui/Page";
import { Pending, useLoad } from "../../ui/useLoad";
import { Figures } from "./Figures";
import { chosenFilters, Filters, listLink } from "./Filters";
import { HandLine } from "./HandLine";

export async function getAsPlayer<T>(...request: Parameters<typeof get>): Promise<T> {
  if (!me.peek()) await signIn();
  return get<T>(...request);
}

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
        {filters.table && (
          <a class="btn" href={`/t/${encodeURIComponent(filters.table)}`}>
            {t("review.to_table")}
          </a>
        )}
        <a class="btn" href="/replay">
          {t("review.open_file")}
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
        <p>{t("review.none")}</p>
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
        {hands.map(({ id, kind, ended_at, hand }) => (
          <HandLine
            key={id}
            href={`/hands/${id}${location.search}`}
            note={`${t(`review.kind.${kind}`)} · ${when.format(ended_at * 1000)}`}
            hand={hand}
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

function ExportAll({ filters, onClose }: { filters: Record<string, string>; onClose: () => void }) {
  const link = (format: string) =>
    `/api/hands/export?${new URLSearchParams({ ...filters, format, lang: language.value })}`;
  return (
    <Dialog title={t("review.export")} onClose={onClose}>
      <p>{t("review.export.all")}</p>
      <div class="review-formats">
        <a class="btn primary" href={link("phh")} download>
          {t("review.export.phh")}
        </a>
        {filters.game !== "zhajinhua" && (
          <a class="btn" href={link("pokerstars")} download>
            {t("review.export.pokerstars")}
          </a>
        )}
      </div>
      <p class="hint">{t("review.export.formats")}</p>
    </Dialog>
  );
}
