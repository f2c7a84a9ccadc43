import { Icon } from "../../art";
import { t } from "../../i18n";

/** The ways to play other than a public table. */
export function Shortcuts() {
  return (
    <div class="shortcuts">
      <a href="/daily">
        <Icon name="swords" />
        {t("daily.title")}
      </a>
      <a href="/quick">
        <Icon name="clock" />
        {t("quick.tournament")}
      </a>
      <a href="#friends">
        <Icon name="people" />
        {t("friends.title")}
      </a>
    </div>
  );
}
