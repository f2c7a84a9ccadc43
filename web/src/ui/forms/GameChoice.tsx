import { GAMES, type GameName } from "../../games";
import { t } from "../../i18n";
import { Choice } from "./Choice";

interface Props {
  value: GameName;
  onChange: (game: GameName) => void;
  games?: readonly GameName[];
}

export function GameChoice({ games = GAMES, ...props }: Props) {
  const options = games.map((game) => ({ value: game, label: t(`app.game.${game}`) }));
  return <Choice label={t("app.game")} options={options} {...props} />;
}
