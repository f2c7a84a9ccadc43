import { t } from "../../i18n";
import { Page } from "./Page";

export function NotFound() {
  return (
    <Page title={t("app.not_found")}>
      <p>
        <a class="btn primary" href="/">
          {t("app.to_lobby")}
        </a>
      </p>
    </Page>
  );
}
