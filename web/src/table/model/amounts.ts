/** Amounts as the viewer likes them: in chips, or in big blinds (antes where there are none). */
import { createContext } from "preact";
import { formatNumber, formatShort, formatSigned, locale, t } from "../../i18n";
import type { Game } from "../../net/wire";
import { stored } from "../../storage";

export const inBigBlinds = stored("big-blinds", false);

/** What a game is counted in, and how many chips that is. */
export interface Stake {
  name: "bb" | "ante";
  chips: number;
}

export function stakeOf(game: Game): Stake {
  if (game.name === "holdem") return { name: "bb", chips: game.big_blind ?? 1 };
  if (game.name === "short-deck" && !game.ante)
    return { name: "bb", chips: game.button_blind ?? 1 };
  return { name: "ante", chips: game.ante ?? 1 };
}

/** The stake of the hand that is on the table. Away from a table, amounts stay in chips. */
export const TableStake = createContext<Stake>({ name: "bb", chips: 0 });

function isCountedIn(stake: Stake): boolean {
  return inBigBlinds.value && stake.chips > 0;
}

/** How many chips the viewer counts as one. */
export function unitOf(stake: Stake): number {
  return isCountedIn(stake) ? stake.chips : 1;
}

/** Two decimals, and one from 100 up. A single chip is never rounded to nothing. */
function rounded(count: number): number {
  const size = Math.abs(count);
  return Number(size < 0.1 ? count.toPrecision(2) : count.toFixed(size < 100 ? 2 : 1));
}

function inStakes(chips: number, stake: Stake, length = "", style?: Intl.NumberFormatOptions) {
  const count = rounded(chips / stake.chips);
  const amount = count.toLocaleString(locale.value, { maximumSignificantDigits: 15, ...style });
  return t(`table.in.${stake.name}${length}`, { amount, count });
}

export function formatAmount(chips: number, stake: Stake): string {
  return isCountedIn(stake) ? inStakes(chips, stake) : formatNumber(chips);
}

function inFewDigits(chips: number, stake: Stake, digits: number): string {
  const whole = String(Math.round(Math.abs(chips / stake.chips))).length;
  return inStakes(chips, stake, ".short", {
    notation: whole > 4 ? "compact" : "standard",
    maximumSignificantDigits: whole === 4 ? 4 : digits,
    useGrouping: false,
  });
}

/** For a bet on the felt, and other tight places. */
export function formatTight(chips: number, stake: Stake): string {
  return isCountedIn(stake) ? inFewDigits(chips, stake, 3) : formatShort(chips);
}

/** Chips are exact for as long as they fit on a name plate. */
export function formatStack(chips: number, stake: Stake): string {
  if (isCountedIn(stake)) return inFewDigits(chips, stake, 4);
  return chips < 10_000_000 ? formatNumber(chips) : formatShort(chips);
}

export function formatScore(chips: number, stake: Stake): string {
  return isCountedIn(stake)
    ? (chips > 0 ? "+" : "") + formatTight(chips, stake)
    : formatSigned(chips);
}

/** A value for a phrase. It is worded when it is drawn, so the log follows the preference. */
export function amountIn(chips: number, stake: Stake): { toString(): string } {
  return { toString: () => formatAmount(chips, stake) };
}

/** An amount for a field in which `unit` chips count as one. */
export function writeAmount(chips: number, unit: number): string {
  return String(unit === 1 ? chips : rounded(chips / unit));
}

/** Reads an amount as people type it, with separators or full-width digits, to the nearest chip. */
export function readAmount(text: string, unit = 1): number {
  const tidy = text.normalize("NFKC").replace(/\s/g, "");
  if (unit === 1)
    return /^[\d,]*\d[\d,]*$/.test(tidy) ? Number(tidy.replace(/,/g, "")) : Number.NaN;
  // Only a comma before three digits groups thousands. Some keyboards have no other decimal mark.
  const number = tidy.replace(/([1-9]\d*),(?=\d{3}(\D|$))/g, "$1").replace(/[,。]/, ".");
  return /^(\d+\.?\d*|\.\d+)$/.test(number) ? Math.round(Number(number) * unit) : Number.NaN;
}
