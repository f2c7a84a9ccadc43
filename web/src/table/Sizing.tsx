import { formatShort, t } from "../i18n";
import type { Offer } from "../net/wire";

/** The raises that get a button, most useful first: a phone has room for four. */
const FAVOURITES = ["all_in", "pot", "half", "two_thirds", "third", "least"];
const MOST_BUTTONS = 4;
const SLIDER_STEPS = 100;

/** Reads an amount as people type it, with separators or full-width digits. */
export function readAmount(text: string): number {
  const digits = text.normalize("NFKC").replace(/[\s,]/g, "");
  return /^\d+$/.test(digits) ? Number(digits) : Number.NaN;
}

/** The slider's stops: fine near the least raise, where most are made, and round numbers. */
function stops([least, most]: readonly [number, number]): number[] {
  const amounts = Array.from({ length: SLIDER_STEPS }, (_, step) => {
    const exact = least * (most / least) ** (step / SLIDER_STEPS);
    return Math.min(most, Math.max(least, Number(Math.round(exact).toPrecision(2))));
  });
  return [...new Set([least, ...amounts, most])];
}

interface Props {
  offer: Offer;
  /** The amount as typed, which may not be a legal one. */
  text: string;
  isLegal: boolean;
  onChange: (text: string) => void;
  onEnter: () => void;
}

/** Chooses how much to raise. Nothing here acts, except Enter in the amount. */
export function Sizing({ offer, text, isLegal, onChange, onEnter }: Props) {
  const { sizes = [], raise_range: range } = offer;
  const amount = readAmount(text);
  const kept = [...sizes]
    .sort((a, b) => FAVOURITES.indexOf(a.label) - FAVOURITES.indexOf(b.label))
    .slice(0, MOST_BUTTONS);
  const hasSlider = range ? range[0] < range[1] : sizes.length > MOST_BUTTONS;
  const amounts = range ? stops(range) : sizes.map((size) => size.to);
  if (amounts.length < 2) return null;

  return (
    <div class="sizing">
      {!range && (
        <span class="sizing-label">
          {t("table.new_unit")} {hasSlider && <b>{formatShort(amount)}</b>}
        </span>
      )}
      {(range || !hasSlider) && (
        <div class="sizes">
          {sizes
            .filter((size) => kept.includes(size))
            .map(({ label, to }, index) => (
              <button
                key={`${label}${to}`}
                type="button"
                class="btn"
                aria-pressed={to === amount}
                aria-keyshortcuts={String(index + 1)}
                onClick={() => onChange(String(to))}
              >
                {label === "unit" ? formatShort(to) : t(`table.size.${label}`)}
              </button>
            ))}
        </div>
      )}
      {hasSlider && (
        <input
          type="range"
          aria-label={t("table.slider")}
          aria-valuetext={text}
          max={amounts.length - 1}
          value={Math.max(
            0,
            amounts.findLastIndex((stop) => stop <= amount),
          )}
          onInput={(event) => onChange(String(amounts[event.currentTarget.valueAsNumber]))}
        />
      )}
      {range && (
        <input
          class="field amount"
          inputMode="numeric"
          autoComplete="off"
          enterKeyHint="done"
          aria-label={t("table.amount")}
          aria-invalid={!isLegal}
          aria-keyshortcuts="A"
          value={text}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => onChange(event.currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key === "Escape") event.currentTarget.blur();
            // Safari ends a composition before its Enter arrives, and marks it only by this code.
            if (event.key === "Enter" && !event.isComposing && event.keyCode !== 229) onEnter();
          }}
        />
      )}
    </div>
  );
}
