import type { GameName } from "../games";
import { t } from "../i18n";

/** Starts a tournament against AI players, or goes back to the one that was left. */
export function QuickTournament({ game }: { game: GameName }) {
  if (game === "zhajinhua") return null;
  return (
    <a class="btn quiet" href={`/quick/${game}`}>
      {t("quick.tournament")}
    </a>
  );
}
