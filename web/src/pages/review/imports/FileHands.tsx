import { t } from "../../../i18n";
import { getAsPlayer } from "../../../net/asPlayer";
import type { KeptHands } from "../../../net/wire";
import { query } from "../../../router";
import { Page } from "../../../ui/page/Page";
import { Pending, useLoad } from "../../../ui/useLoad";
import { HandLine } from "../HandLine";
import { useCents } from "../numbers";

/** The hands that were kept from one file, a page at a time. */
export function FileHands({ file }: { file: string }) {
  const from = query.value.get("after") ?? "0";
  const page = useLoad(from, (signal) =>
    getAsPlayer<KeptHands>(`/api/imports/${file}`, { after: from }, signal),
  );
  const { hands = [], after = null } = page.value ?? {};
  const search = new URLSearchParams({ file, after: from });
  useCents(true);
  return (
    <Page title={t("review.imports")}>
      <div class="review-tools review-above">
        <a class="btn primary" href={`/review?imported=${file}`}>
          {t("review.imports.review")}
        </a>
        <a class="btn" href="/imports">
          {t("review.imports.files")}
        </a>
      </div>
      {!page.value && <Pending of={page} />}
      {page.value && hands.length === 0 && <p>{t("review.none")}</p>}
      <ol class="review-list">
        {hands.map(({ key, position, hand }) =>
          hand ? (
            <HandLine
              key={key}
              href={`/hands/${key}?${search}`}
              note={t("review.nth", { n: position })}
              hand={hand}
            />
          ) : (
            <li key={key}>{t("error.hand_damaged")}</li>
          ),
        )}
      </ol>
      {after !== null && (
        <a class="btn" href={`/imports/${file}?after=${after}`}>
          {t("review.more")}
        </a>
      )}
    </Page>
  );
}
