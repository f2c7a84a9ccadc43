import { isPhrase, type Params, type Phrase } from "../../i18n";
import type { HandValue } from "../../net/wire";

export function phrase(key: string, params?: Params): Phrase {
  return { key: `table.${key}`, params };
}

/** The values that are people's names, or lists of them. */
const PEOPLE = new Set(["name", "names", "other", "others", "winners", "loser", "losers"]);

/** A line as the dealer says it aloud, which in Japanese is with さん after each name. */
export function politely({ key, params = {} }: Phrase): Phrase {
  const address = (name: unknown) => phrase("dealer.name", { name });
  const values = Object.entries(params).map(([role, value]) => {
    if (!PEOPLE.has(role)) return [role, isPhrase(value) ? politely(value) : value];
    return [role, Array.isArray(value) ? value.map(address) : address(value)];
  });
  return { key, params: Object.fromEntries(values) };
}

/** A hand's full name, with the values that the catalogue's `hand.<code>` may use. */
export function handName({ code, ranks }: HandValue): Phrase {
  const params = [...ranks.slice(0, 3)].flatMap((rank, index) => [
    [`face${index + 1}`, rank === "T" ? "10" : rank],
    [`rank${index + 1}`, { key: `rank.${rank}` }],
    [`ranks${index + 1}`, { key: `ranks.${rank}` }],
  ]);
  return { key: `hand.${code}`, params: Object.fromEntries(params) };
}

export function categoryName({ code, category }: HandValue): Phrase {
  return { key: `category.${code.split(".")[0]}.${category}` };
}

/** The style that shrinks one line of text from `size` until it fits `width`. */
export function fitText(text: string, width: number, size: number): { fontSize: string } {
  let ems = 0;
  for (const letter of text) ems += letter > "\u2e7f" ? 1 : 0.6;
  return { fontSize: `${Math.min(size, width / ems).toFixed(1)}px` };
}
