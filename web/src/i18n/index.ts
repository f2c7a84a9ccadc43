/** Words the server's codes and values. A component that calls these follows the language. */
import { computed, signal } from "@preact/signals";
import { catalogue, LOCALES } from "./catalogue";

export { LANGUAGES, type Language, loadTexts, setLanguage } from "./catalogue";

export type Params = Readonly<Record<string, unknown>>;

/** A catalogue key with its values. A value is text, a number, a phrase or a list of these. */
export interface Phrase {
  key: string;
  params?: Params;
}

export const language = computed(() => catalogue.value.language);
export const locale = computed(() => LOCALES[language.value]);

const plain = computed(() => new Intl.NumberFormat(locale.value, { maximumFractionDigits: 4 }));
const signed = computed(() => new Intl.NumberFormat(locale.value, { signDisplay: "exceptZero" }));
const day = computed(() => new Intl.DateTimeFormat(locale.value, { dateStyle: "medium" }));
const compact = computed(
  () => new Intl.NumberFormat(locale.value, { notation: "compact", maximumSignificantDigits: 4 }),
);

/** While a page shows imported money, an amount with a fraction keeps its cents: 0.10, not 0.1. */
export const keepsCents = signal(false);

const cents = (options: Intl.NumberFormatOptions = {}) =>
  computed(
    () =>
      new Intl.NumberFormat(locale.value, {
        minimumFractionDigits: 2,
        maximumFractionDigits: 4,
        ...options,
      }),
  );
const [plainCents, signedCents] = [cents(), cents({ signDisplay: "exceptZero" })];

function hasCents(value: number): boolean {
  // Sums of decimal amounts can miss a whole number by a rounding error.
  return keepsCents.value && Math.abs(value - Math.round(value)) > 1e-6;
}

export function formatNumber(value: number): string {
  return (hasCents(value) ? plainCents : plain).value.format(value);
}

export function formatDay(seconds: number): string {
  return day.value.format(seconds * 1000);
}

export function formatSigned(value: number): string {
  return (hasCents(value) ? signedCents : signed).value.format(value);
}

/** For tight places: exact below 100,000, then 1.25M or 125万. */
export function formatShort(value: number): string {
  return Math.abs(value) < 100_000 ? formatNumber(value) : compact.value.format(value);
}

export function hasText(key: string): boolean {
  return Object.hasOwn(catalogue.value.texts, key);
}

/** A Japanese name that already ends in one of these takes no さん. */
const HONORIFIC = /(さん|ちゃん|くん|君|さま|様|先生)$/;

/** The text for `key`, as `mudan.text.say` words it. */
export function t(key: string, params: Params = {}): string {
  const { texts } = catalogue.value;
  const template = (params.count === 1 ? texts[`${key}.one`] : undefined) ?? texts[key];
  if (template === undefined) {
    console.error(`No text for ${key}`);
    return key;
  }
  return template.replace(/\{(\w+)\}(さん)?/g, (whole, name: string, honorific = "") => {
    if (!(name in params)) return whole;
    const worded = word(params[name]);
    return HONORIFIC.test(worded) ? worded : worded + honorific;
  });
}

/** Words any value that a phrase may hold, such as a hand's name. */
export function word(value: unknown): string {
  if (typeof value === "number") return formatNumber(value);
  if (Array.isArray(value)) return value.map(word).join(t("list.separator"));
  if (isPhrase(value)) return t(value.key, value.params);
  return String(value ?? "");
}

export function isPhrase(value: unknown): value is Phrase {
  return typeof value === "object" && value !== null && "key" in value;
}

/** Words a refusal from the server, `{code, params}`, or anything else that was thrown. */
export function errorText(error: unknown): string {
  const { code, params } = Object(error) as { code?: unknown; params?: Params };
  if (typeof code !== "string") {
    console.error(error);
    return t("error.unexpected", { code: "client" });
  }
  return hasText(`error.${code}`) ? t(`error.${code}`, params) : t("error.unexpected", { code });
}
