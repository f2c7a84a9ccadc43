/** The question being asked. It is kept in the address, so that it can be reloaded or shared. */
import { GAMES, type GameName, RANKING_RULES, ranksOf } from "../../games";
import type { OddsQuestion } from "../../net/wire";
import type { Rules } from "../../ui/forms/HouseRules";

export interface Spot {
  game: GameName;
  rules: Rules;
  /** A hand or a range for each player. Empty means random. */
  players: string[];
  board: string;
  dead: string;
}

interface Layout {
  hole: number;
  board: number;
  seats: number;
  ranks: string;
  example: string[];
}

const HOLDEM: Layout = {
  hole: 2,
  board: 5,
  seats: 10,
  ranks: ranksOf("holdem"),
  example: ["AhKh", "QsQd"],
};

export const LAYOUTS: Record<GameName, Layout> = {
  holdem: HOLDEM,
  "short-deck": { ...HOLDEM, seats: 9, ranks: ranksOf("short-deck") },
  zhajinhua: {
    ...HOLDEM,
    hole: 3,
    board: 0,
    example: ["KhKd9s", "pair+"],
  },
};

export function exampleOf(game: GameName): Spot {
  return { game, rules: {}, players: LAYOUTS[game].example, board: "", dead: "" };
}

export function spotFrom(search: URLSearchParams): Spot {
  const game = GAMES.find((name) => name === search.get("game")) ?? "holdem";
  const layout = LAYOUTS[game];
  const given = search.getAll("p").slice(0, layout.seats);
  const rules: Rules = {};
  for (const name of RANKING_RULES[game]) {
    const value = search.get(name);
    if (value && value !== "false") rules[name] = value === "true" || Number(value) || value;
  }
  return {
    game,
    rules,
    players: given.length === 0 ? layout.example : given.length === 1 ? [...given, ""] : given,
    board: (layout.board > 0 && search.get("board")) || "",
    dead: search.get("dead") ?? "",
  };
}

export function searchFor({ game, rules, players, board, dead }: Spot): URLSearchParams {
  const search = new URLSearchParams({ game });
  for (const player of players) search.append("p", player);
  for (const [name, value] of Object.entries({ board, dead, ...rules })) {
    if (value) search.set(name, String(value));
  }
  return search;
}

export function questionFor({ game, rules, players, board, dead }: Spot): OddsQuestion {
  return {
    game: { name: game, ...rules },
    players: players.map((player) => player.trim() || "random"),
    board,
    dead,
  };
}

const CARD = /([2-9TJQKA])([CDHS♣♦♥♠])/g;

/** The cards to draw for `text`, or none if it is anything but cards. The server is the judge. */
export function cardsIn(text: string): string[] {
  const plain = text
    .normalize("NFKC")
    .toUpperCase()
    .replaceAll("10", "T")
    .replace(/[\s,]|\uFE0F/g, "");
  if (plain.replace(CARD, "")) return [];
  return [...plain.matchAll(CARD)].map(
    ([, rank, suit = ""]) => `${rank}${"cdhs"["CDHS♣♦♥♠".indexOf(suit) % 4]}`,
  );
}

/** A player's cards, unless they are several hands, which make a range. */
export function handIn(text: string, game: GameName): string[] {
  const cards = cardsIn(text);
  return cards.length <= LAYOUTS[game].hole ? cards : [];
}
