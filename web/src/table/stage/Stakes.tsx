import { t, word } from "../../i18n";
import type { Game } from "../../net/wire";
import { gameOf, type Scene } from "../model/scene";

/** The categories whose order differs from one Short Deck room to another. */
const DISPUTED = ["flush", "full_house", "straight", "three_of_a_kind"];
const FORCED_BETS = ["ante", "big_blind_ante", "button_blind", "straddle"];

export function gameAndStakes(game: Game): string {
  const amounts: Record<string, unknown> = { ...game };
  const parts = [t(`game.${game.name}`)];
  if (game.name === "holdem") parts.push(t("table.stakes.blinds", amounts));
  if (game.name === "short-deck") amounts.button_blind ??= game.ante;
  for (const bet of FORCED_BETS) {
    if (amounts[bet]) parts.push(`${t(`table.stakes.${bet}`)} ${word(amounts[bet])}`);
  }
  if (amounts.fixed_entry) parts.push(t("table.stakes.fixed_entry", amounts));
  return parts.join(" · ");
}

/** The game and its forced bets, and for Short Deck its ranking, which are always shown together. */
export function Stakes({ scene }: { scene: Scene }) {
  const game = gameOf(scene);
  const ranking = scene.setup.ranking.filter((category) => DISPUTED.includes(category));
  return (
    <p class="stakes">
      <span>{gameAndStakes(game)}</span>{" "}
      {game.name === "short-deck" && (
        <span>{ranking.map((category) => t(`category.poker.${category}`)).join(" > ")}</span>
      )}
    </p>
  );
}
