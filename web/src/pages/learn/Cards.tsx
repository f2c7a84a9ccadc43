import { Card as Face } from "../../art";
import type { Card } from "../../net/wire";

export function Cards({ cards }: { cards: readonly string[] }) {
  return (
    <span class="learn-cards">
      {cards.map((card) => (
        <Face key={card} card={card as Card} />
      ))}
    </span>
  );
}
