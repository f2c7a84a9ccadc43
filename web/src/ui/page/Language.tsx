import { LANGUAGES, type Language, language, setLanguage, t } from "../../i18n";
import { Choice } from "../forms/Choice";
import { toast } from "../overlays/toast";

const OPTIONS = Object.entries(LANGUAGES).map(([value, label]) => ({
  value: value as Language,
  label,
}));

function change(to: Language): void {
  setLanguage(to).catch(() => toast(t("error.offline"), true));
}

export function LanguageChoice({ hideLabel = false }: { hideLabel?: boolean }) {
  return (
    <Choice
      label={t("app.language")}
      hideLabel={hideLabel}
      value={language.value}
      options={OPTIONS}
      onChange={change}
    />
  );
}

/** The same choice where there is little room. */
export function LanguageMenu() {
  return (
    <select
      class="language-menu"
      aria-label={t("app.language")}
      value={language.value}
      onChange={(event) => change(event.currentTarget.value as Language)}
    >
      {OPTIONS.map(({ value, label }) => (
        <option key={value} value={value} lang={value}>
          {label}
        </option>
      ))}
    </select>
  );
}
