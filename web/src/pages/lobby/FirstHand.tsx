import { Icon } from "../../art";
import { GAMES } from "../../games";
import { t } from "../../i18n";
import { Button } from "../../ui/Button";
import { dropOffer, firstHandPath, isNewcomer } from "../../ui/page/newcomer";

/** It covers nothing, so someone who knows the game just presses Play. */
export function FirstHand() {
  if (!isNewcomer.value) return null;
  return (
    <aside class="first-hand">
      <details>
        <summary>{t("first.offer")}</summary>
        <div>
          {GAMES.map((game) => (
            <a key={game} class="btn" href={firstHandPath(game)}>
              {t(`first.game.${game}`)}
            </a>
          ))}
        </div>
      </details>
      <Button class="quiet square" label={t("first.dismiss")} onClick={dropOffer}>
        <Icon name="close" />
      </Button>
    </aside>
  );
}
