import { useContext, useState } from "preact/hooks";
import { t } from "../../i18n";
import type { Offer } from "../../net/wire";
import {
  formatAmount,
  formatTight,
  readAmount,
  TableStake,
  unitOf,
  writeAmount,
} from "../model/amounts";

/** The raises that get a button, most useful first: a phone has room for four. */
const FAVOURITES = ["all_in", "pot", "half", "two_thirds", "third", "least"];
const MOST_BUTTONS = 4;
const SLIDER_STEPS = 100;

/** The slider's stops: fine near the least raise, where most are made, and round numbers. */
function stops([least, most]: readonly [number, number], unit: number): number[] {
  const amounts = Array.from({ length: SLIDER_STEPS }, (_, step) => {
    const exact = least * (most / least) ** (step / SLIDER_STEPS);
    const round = Math.round(Number((exact / unit).toPrecision(2)) * unit);
    return Math.min(most, Math.max(least, round));
  });
  return [...new Set([least, ...amounts, most])];
}

interface Props {
  offer: Offer;
  /** In chips. What was typed may not be a legal amount, or a number at all. */
  amount: number;
  isLegal: boolean;
  onChange: (amount: number) => void;
  onEnter: () => void;
}

/** Chooses how much to raise. Nothing here acts, except Enter in the amount. */
export function Sizing({ offer, amount, isLegal, onChange, onEnter }: Props) {
  const { sizes = [], raise_range: range } = offer;
  const stake = useContext(TableStake);
  const unit = unitOf(stake);
  const [typed, setTyped] = useState<{ text: string; unit: number }>();
  const choose = (to: number) => {
    setTyped(undefined);
    onChange(to);
  };
  const type = (text: string) => {
    setTyped({ text, unit });
    // The least and the most are shown rounded, and typing that must mean them.
    const to = readAmount(text, unit);
    onChange(range?.find((end) => readAmount(writeAmount(end, unit), unit) === to) ?? to);
  };
  const written = Number.isNaN(amount) ? "" : writeAmount(amount, unit);
  const kept = [...sizes]
    .sort((a, b) => FAVOURITES.indexOf(a.label) - FAVOURITES.indexOf(b.label))
    .slice(0, MOST_BUTTONS);
  const hasSlider = range ? range[0] < range[1] : sizes.length > MOST_BUTTONS;
  const amounts = range ? stops(range, unit) : sizes.map((size) => size.to);
  if (amounts.length < 2) return null;

  return (
    <div class="sizing">
      {!range && (
        <span class="sizing-label">
          {t("table.new_unit")} {hasSlider && <b>{formatTight(amount, stake)}</b>}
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
                onClick={() => choose(to)}
              >
                {label === "unit" ? formatTight(to, stake) : t(`table.size.${label}`)}
              </button>
            ))}
        </div>
      )}
      {hasSlider && (
        <input
          type="range"
          aria-label={t("table.slider")}
          aria-valuetext={unit === 1 ? written : formatAmount(amount, stake)}
          max={amounts.length - 1}
          value={Math.max(0, amounts.filter((stop) => stop <= amount).length - 1)}
          onInput={(event) => choose(amounts[event.currentTarget.valueAsNumber] ?? amount)}
        />
      )}
      {range && (
        <input
          class="field amount"
          inputMode={unit === 1 ? "numeric" : "decimal"}
          autoComplete="off"
          enterKeyHint="done"
          aria-label={t("table.amount")}
          aria-invalid={!isLegal}
          aria-keyshortcuts="A"
          value={typed?.unit === unit ? typed.text : written}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => type(event.currentTarget.value)}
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
