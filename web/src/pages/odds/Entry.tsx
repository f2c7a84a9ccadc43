import { Card } from "../../art";
import { t } from "../../i18n";
import { cardsOf, type Editing, type Field, nameOf, textOf } from "./Editor";
import { LAYOUTS, type Spot } from "./spot";

interface Props {
  spot: Spot;
  field: Field;
  onChange: (text: string) => void;
  onEdit: (editing: Editing) => void;
}

const MOST_SHOWN = 5;

/** One field: its cards, which open the picker, and the same as text. */
export function Entry({ spot, field, onChange, onEdit }: Props) {
  const { hole, board } = LAYOUTS[spot.game];
  const isPlayer = typeof field === "number";
  const cards = cardsOf(spot, field);
  const places = isPlayer ? hole : field === "board" ? board : cards.length + 1;
  const name = nameOf(field);
  return (
    <div class="odds-entry">
      <button
        type="button"
        class="odds-cards"
        aria-label={t("odds.pick_for", { name })}
        onClick={() => onEdit({ field, by: "cards" })}
      >
        {[...Array(Math.min(places, MOST_SHOWN)).keys()].map((place) =>
          cards[place] ? <Card key={place} card={cards[place]} /> : <i key={place} />,
        )}
      </button>
      <input
        class="field"
        aria-label={isPlayer ? t("odds.input_for", { number: field + 1 }) : name}
        placeholder={isPlayer ? t("odds.random") : undefined}
        value={textOf(spot, field)}
        autocapitalize="off"
        autocomplete="off"
        spellcheck={false}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      {isPlayer && (
        <button
          type="button"
          class="btn"
          aria-label={t("odds.range_for", { name })}
          onClick={() => onEdit({ field, by: "range" })}
        >
          {t("odds.range")}
        </button>
      )}
    </div>
  );
}
