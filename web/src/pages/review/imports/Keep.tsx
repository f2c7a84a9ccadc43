import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { postAsPlayer } from "../../../net/asPlayer";
import type { FileKept } from "../../../net/wire";
import { navigate } from "../../../router";
import { Button } from "../../../ui/Button";
import { toast } from "../../../ui/overlays/toast";

interface Props {
  name: string;
  hero: string;
  content: () => Promise<Blob>;
}

/** Keeps the open file's hands, and goes on to their review. */
export function Keep({ name, hero, content }: Props) {
  const [isKnown, setKnown] = useState(false);

  async function keep(): Promise<void> {
    const search = new URLSearchParams({ name, ...(hero && { hero }) });
    const kept = await postAsPlayer<FileKept>(`/api/imports?${search}`, await content());
    if (!kept.file) return setKnown(true);
    const counts = (["added", "duplicates", "not_yours", "refused"] as const)
      .filter((part) => kept[part] > 0)
      .map((part) => t(`review.keep.${part}`, { count: kept[part] }));
    toast(counts.join(" · "));
    navigate(`/review?imported=${kept.file}`);
  }

  if (isKnown) {
    return (
      <p role="status">
        {t("review.keep.known")} <a href="/imports">{t("review.imports")}</a>
      </p>
    );
  }
  return (
    <div class="review-keep">
      <Button primary onClick={keep}>
        {t("review.keep")}
      </Button>
      <span class="hint">{t("review.keep.hint")}</span>
    </div>
  );
}
