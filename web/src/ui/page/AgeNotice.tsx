import { Logo, SISTERS, Sister } from "../../art";
import { t } from "../../i18n";
import { stored } from "../../storage";
import { LanguageChoice } from "./Language";
import { isNewcomer } from "./newcomer";
import { useTitle } from "./Page";

export const isAdult = stored("adult", false);

/** Stands in for the first page visited, so that nobody is seated before they have read it. */
export function AgeNotice() {
  useTitle(t("app.notice.title"));
  return (
    <main class="alone">
      <div class="age-notice panel">
        <div class="sisters">
          {SISTERS.map((sister) => (
            <Sister key={sister} sister={sister} />
          ))}
        </div>
        <h1>
          <Logo />
        </h1>
        <ul>
          <li>{t("app.notice.adults")}</li>
          <li>{t("app.notice.fun")}</li>
          <li>{t("app.notice.coins")}</li>
        </ul>
        <button
          type="button"
          class="btn primary"
          onClick={() => {
            isAdult.value = true;
            isNewcomer.value = true;
          }}
        >
          {t("app.notice.confirm")}
        </button>
        <LanguageChoice hideLabel />
      </div>
    </main>
  );
}
