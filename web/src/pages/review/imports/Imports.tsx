import { formatDay, t } from "../../../i18n";
import { getAsPlayer } from "../../../net/asPlayer";
import { post } from "../../../net/http";
import type { KeptFiles } from "../../../net/wire";
import { Button } from "../../../ui/Button";
import { confirm, question } from "../../../ui/overlays/Confirm";
import { Page } from "../../../ui/page/Page";
import { Pending, useLoad } from "../../../ui/useLoad";

/** The files whose hands the player has kept. */
export function Imports() {
  const kept = useLoad("", (signal) => getAsPlayer<KeptFiles>("/api/imports", {}, signal));
  const { files = [], limit } = kept.value ?? {};
  const total = files.reduce((sum, file) => sum + file.hands, 0);

  async function remove(path: string, count: number): Promise<void> {
    if (!(await confirm(question("review.imports.delete", { count })))) return;
    await post(`${path}/delete`).finally(kept.retry);
  }

  return (
    <Page title={t("review.imports")}>
      <div class="review-tools">
        {total > 0 && (
          <a class="btn primary" href="/review?imported=all">
            {t("review.imports.review_all")}
          </a>
        )}
        <a class="btn" href="/replay">
          {t("review.open_file")}
        </a>
      </div>
      {kept.value ? (
        <p role="status">{t(`review.imports.${total ? "total" : "none"}`, { total, limit })}</p>
      ) : (
        <Pending of={kept} />
      )}
      <ol class="review-list">
        {files.map((file) => (
          <li key={file.id} class="panel review-kept">
            <b>{file.name || t("review.imports.unnamed")}</b>
            <span class="hint">
              {t("review.evening.hands", { count: file.hands })} · {formatDay(file.added_at)}
            </span>
            <div class="review-formats">
              <a class="btn" href={`/review?imported=${file.id}`}>
                {t("review.imports.review")}
              </a>
              <a class="btn" href={`/imports/${file.id}`}>
                {t("review.list")}
              </a>
              <Button onClick={() => remove(`/api/imports/${file.id}`, file.hands)}>
                {t("review.imports.delete.action")}
              </Button>
            </div>
          </li>
        ))}
      </ol>
      {total > 0 && (
        <div class="review-tools">
          <a class="btn" href="/api/imports/export" download>
            {t("review.export.phh")}
          </a>
          <Button onClick={() => remove("/api/imports", total)}>
            {t("review.imports.delete_all")}
          </Button>
        </div>
      )}
    </Page>
  );
}
