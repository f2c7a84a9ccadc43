import { useEffect, useId, useRef } from "preact/hooks";
import { Card } from "../../art";
import { errorText, t, word } from "../../i18n";
import type { RangeRead } from "../../net/wire";
import { cardsOf, type Editing, type Field, nameOf, textOf } from "./Editor";
import { percent } from "./percent";
import { LAYOUTS, type Spot } from "./spot";

interface Props {
  spot: Spot;
  field: Field;
  /** Why the question was refused, if this field is the one to mend. */
  error?: unknown;
  range?: RangeRead | null | undefined;
  onChange: (text: string) => void;
  onEdit: (editing: Editing) => void;
}

const MOST_SHOWN = 5;
const MOST_GLIMPSED = 30;

/** One field: its cards, which open the picker, and the same as text. */
export function Entry({ spot, field, error, range, onChange, onEdit }: Props) {
  const { hole, board } = LAYOUTS[spot.game];
  const isPlayer = typeof field === "number";
  const cards = cardsOf(spot, field);
  const places = isPlayer ? hole : field === "board" ? board : cards.length + 1;
  const name = nameOf(field);
  const faultId = useId();
  const fault = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    fault.current?.scrollIntoView({ block: "nearest" });
  }, [error]);
  return (
    <>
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
          aria-invalid={error !== undefined}
          aria-describedby={error === undefined ? undefined : faultId}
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
      {error !== undefined && (
        <p id={faultId} ref={fault} class="odds-fault" role="alert">
          {errorText(error)}
        </p>
      )}
      {range && <Expansion range={range} />}
    </>
  );
}

/** What a range came to, with its cells folded away. */
function Expansion({ range }: { range: RangeRead }) {
  const size = t("odds.combos", { count: range.hands, share: percent(range.share, 1) });
  return (
    <div class="odds-expansion">
      {range.warnings.map((warning, n) => (
        <p key={n} class="odds-warning" role="status">
          {word(warning)}
        </p>
      ))}
      {range.terms.length > 0 ? (
        <details>
          <summary>
            {size}: <span>{range.terms.slice(0, MOST_GLIMPSED).join(" ")}</span>
          </summary>
          {range.terms.join(" ")}
        </details>
      ) : (
        size
      )}
    </div>
  );
}
