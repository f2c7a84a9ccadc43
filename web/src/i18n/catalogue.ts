/** Loads the catalogues that the client shares with the Python package, an area at a time. */
import { signal } from "@preact/signals";
import { stored } from "../storage";

export const LANGUAGES = { ja: "日本語", zh: "中文", en: "English" } as const;
export type Language = keyof typeof LANGUAGES;
export const LOCALES: Record<Language, string> = { ja: "ja", zh: "zh-Hans", en: "en" };

type Texts = Record<string, string>;

const FILES = import.meta.glob<Texts>(
  ["../../../src/mudan/locales/*/*.json", "!../../../src/mudan/locales/*/{cli*,unreachable}.json"],
  { import: "default" },
);

/** Areas that only some pages need. Every other area is loaded at the start. */
const ON_DEMAND = [
  "organiser",
  "club",
  "deals",
  "learn",
  "odds",
  "review",
  "history",
  "grade",
  "you",
] as const;
export type Area = (typeof ON_DEMAND)[number];

const chosen = stored("language", "");
const wantedAreas = new Set<Area>();
let wantedLanguage = firstLanguage();

/** The language and its texts change together, so that no page is drawn half translated. */
export const catalogue = signal({ language: wantedLanguage, texts: {} as Texts });

function isLanguage(code: string): code is Language {
  return Object.hasOwn(LANGUAGES, code);
}

function primary(tag: string): string {
  return tag.toLowerCase().split(/[-_]/)[0] ?? "";
}

function firstLanguage(): Language {
  const asked = primary(new URLSearchParams(location.search).get("lang") ?? "");
  if (isLanguage(asked)) chosen.value = asked;
  return [chosen.value, ...navigator.languages.map(primary)].find(isLanguage) ?? "en";
}

function isWanted(path: string, language: Language): boolean {
  const [folder, file = ""] = path.split("/").slice(-2);
  const area = ON_DEMAND.find((name) => file.startsWith(name));
  return folder === language && (area === undefined || wantedAreas.has(area));
}

/** Loads the common texts and those of `areas`, which then follow every change of language. */
export async function loadTexts(...areas: Area[]): Promise<void> {
  for (const area of areas) wantedAreas.add(area);
  const language = wantedLanguage;
  const files = Object.entries(FILES).filter(([path]) => isWanted(path, language));
  const parts = await Promise.all(files.map(([, load]) => load()));
  if (language !== wantedLanguage) return loadTexts();
  const kept = catalogue.peek().language === language ? catalogue.peek().texts : {};
  catalogue.value = { language, texts: Object.assign({}, kept, ...parts) };
  document.documentElement.lang = LOCALES[language];
}

export async function setLanguage(language: Language): Promise<void> {
  wantedLanguage = language;
  chosen.value = language;
  // Otherwise a reload would bring back the language of the link.
  const url = new URL(location.href);
  if (url.searchParams.has("lang")) {
    url.searchParams.set("lang", language);
    history.replaceState(history.state, "", url);
  }
  await loadTexts();
}
