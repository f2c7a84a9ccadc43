import type { TargetedKeyboardEvent } from "preact";
import { useState } from "preact/hooks";
import { Card as Face } from "../../art";
import { type GameName, ranksOf } from "../../games";
import { t } from "../../i18n";
import type { Card } from "../../net/wire";

const SUITS = [..."shdc"];

interface Props {
  game: GameName;
  /** House rules may strip the deck. */
  rules?: Record<string, unknown>;
  /** In use elsewhere, so not to be picked. */
  taken?: readonly string[];
  picked?: readonly string[];
  /** Also called for a card that is already picked, to put it back. */
  onPick: (card: Card) => void;
}

/** The whole deck to pick from. It is one stop for Tab, and the arrow keys move within it. */
export function CardPicker({ game, rules, taken = [], picked = [], onPick }: Props) {
  const ranks = [...ranksOf(game, rules)];
  const deck = SUITS.flatMap((suit) => ranks.map((rank) => `${rank}${suit}` as Card));
  const [focused, setFocused] = useState<Card>("As");
  const tabStop = deck.includes(focused) ? focused : "As";

  function move(event: TargetedKeyboardEvent<HTMLButtonElement>, from: number): void {
    const steps: Record<string, number> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -ranks.length,
      ArrowDown: ranks.length,
    };
    const step = steps[event.key];
    if (step === undefined) return;
    event.preventDefault();
    event.currentTarget.closest("fieldset")?.querySelectorAll("button")[from + step]?.focus();
  }

  return (
    <fieldset class="card-picker" aria-label={t("app.deck")}>
      {SUITS.map((suit) => (
        <div
          key={suit}
          data-ranks={ranks.length > 9 ? "many" : "few"}
          style={{ "--ranks": ranks.length }}
        >
          {deck
            .filter((card) => card[1] === suit)
            .map((card) => {
              const isPicked = picked.includes(card);
              const isTaken = !isPicked && taken.includes(card);
              return (
                <button
                  key={card}
                  type="button"
                  tabIndex={card === tabStop ? 0 : -1}
                  aria-pressed={isPicked}
                  aria-disabled={isTaken}
                  onFocus={() => setFocused(card)}
                  onKeyDown={(event) => move(event, deck.indexOf(card))}
                  onClick={() => isTaken || onPick(card)}
                >
                  <Face card={card} />
                </button>
              );
            })}
        </div>
      ))}
    </fieldset>
  );
}
