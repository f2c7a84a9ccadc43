import { language, t } from "../../../i18n";
import { get } from "../../../net/http";
import type { HandPage } from "../../../net/wire";
import { Dialog } from "../../../ui/overlays/Dialog";
import { Pending, useLoad } from "../../../ui/useLoad";

type Filters = Record<string, string>;

async function findsAny(filters: Filters, game: "poker" | "zhajinhua", signal: AbortSignal) {
  if (filters.game) return (filters.game === "zhajinhua") === (game === "zhajinhua");
  return (await get<HandPage>("/api/hands", { ...filters, game }, signal)).hands.length > 0;
}

/** PokerStars text cannot hold Zhajinhua, so this finds out first what there is to export. */
export function ExportAll({ filters, onClose }: { filters: Filters; onClose: () => void }) {
  const found = useLoad("", async (signal) => ({
    poker: await findsAny(filters, "poker", signal),
    zhajinhua: await findsAny(filters, "zhajinhua", signal),
  }));
  const { poker, zhajinhua } = found.value ?? {};
  const link = (format: string) =>
    `/api/hands/export?${new URLSearchParams({ ...filters, format, lang: language.value })}`;
  return (
    <Dialog title={t("review.export")} onClose={onClose}>
      <p>{t("review.export.all")}</p>
      {found.value ? (
        <>
          <div class="review-formats">
            <a class="btn primary" href={link("phh")} download>
              {t("review.export.phh")}
            </a>
            {poker && (
              <a class="btn" href={link("pokerstars")} download>
                {t("review.export.pokerstars")}
              </a>
            )}
          </div>
          <p class="hint">
            {t(`review.export.${!poker ? "only_phh" : zhajinhua ? "partly" : "formats"}`)}
          </p>
        </>
      ) : (
        <Pending of={found} />
      )}
    </Dialog>
  );
}
