import { GAMES, type GameName } from "../games";
import { t } from "../i18n";
import { Choice } from "./Choice";

export function GameChoice(props: { value: GameName; onChange: (game: GameName) => void }) {
  const options = GAMES.map((game) => ({ value: game, label: t(`app.game.${game}`) }));
  return <Choice label={t("app.game")} options={options} {...props} />;
}
