import { useLayoutEffect } from "preact/hooks";
import { keepsCents, locale } from "../../i18n";

const AMOUNTS = new Set([
  "amount",
  "to",
  "stacks",
  "chips",
  "bought_in",
  "ante",
  "small_blind",
  "big_blind",
  "big_blind_ante",
  "button_blind",
  "straddle",
  "min_bet",
  "price",
  "pot",
  "net",
  "rake",
]);

/** An imported hand is counted in its finest decimal place. This puts the point back. */
export function inFileUnits<T>(value: T, places: number): T {
  if (places === 0) return value;
  const scale = (chips: unknown): unknown => {
    if (Array.isArray(chips)) return chips.map(scale);
    return typeof chips === "number" ? chips / 10 ** places : chips;
  };
  return JSON.parse(JSON.stringify(value), function (this: { type?: string }, key, field) {
    // An award's `pot` says which pot, not how much.
    return AMOUNTS.has(key) && !(key === "pot" && this.type === "won") ? scale(field) : field;
  });
}

/** For a page that shows imported money. */
export function useCents(isImported: boolean): void {
  useLayoutEffect(() => {
    keepsCents.value = isImported;
    return () => {
      keepsCents.value = false;
    };
  }, [isImported]);
}

/** A share of a whole, or a dash when there is no whole. */
export function percent(part: number, whole = 1): string {
  if (whole === 0) return "–";
  const format = new Intl.NumberFormat(locale.value, { style: "percent" });
  return format.format(part / whole);
}

export function trend(net: number): string {
  return net > 0 ? "review-up" : net < 0 ? "review-down" : "";
}
