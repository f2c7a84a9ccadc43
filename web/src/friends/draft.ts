/** A room's settings while they are being edited. Trying another game loses nothing typed. */
import type { GameName } from "../games";
import type { Game, GameForm, Settings } from "../net/wire";
import { HOME_OPTIONS, homeOptionsFor, optionsOf } from "./settings";

const MOST_CHIPS = 1_000_000_000;

export interface Draft {
  name: GameName;
  /** The stakes and rules of each game that has been edited. */
  games: Partial<Record<GameName, Game>>;
  /** The stake last set, which a game not yet edited takes on. */
  stake?: number;
  /** What has been set of the rest. Anything else is the game's usual. */
  chosen: Partial<Settings>;
}

/** What each part of the form is given. A setting changed to `undefined` is the usual one again. */
export interface Part {
  form: GameForm;
  settings: Settings;
  change: (changes: Partial<Settings>) => void;
}

export function draftOf(name: GameName, initial: Partial<Settings> = {}): Draft {
  return changed({ name, games: {}, chosen: {} }, initial);
}

export function changed(draft: Draft, { game, ...rest }: Partial<Settings>): Draft {
  const entries = Object.entries({ ...draft.chosen, ...rest });
  const chosen = Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  if (!game) return { ...draft, chosen };
  const games = { ...draft.games, [game.name]: game };
  return { name: game.name, games, stake: stakeOf(game), chosen };
}

/** `form` is that of the draft's present game. What cannot go with the rest is left out. */
export function settingsOf({ games, stake, chosen }: Draft, form: GameForm): Settings {
  const usual = form.settings;
  const game = games[form.game] ?? withStake(form, usual.game, stake);
  const tournament = form.has_tournament ? (chosen.tournament ?? usual.tournament) : null;
  const match = tournament ? usual.match : (chosen.match ?? usual.match);
  const allowed = homeOptionsFor(form, { tournament, match });
  const barred = HOME_OPTIONS.filter((option) => !allowed.includes(option));
  return {
    ...usual,
    ...chosen,
    ...Object.fromEntries(barred.map((option) => [option, usual[option]])),
    game,
    chips: chosen.chips ?? usualChips(form, game),
    chairs: Math.min(chosen.chairs ?? usual.chairs ?? Infinity, mostSeats(form, game)),
    tournament,
    match,
  };
}

/** A stripped deck deals to fewer. */
export function mostSeats(form: GameForm, game: Game): number {
  const options = optionsOf(game);
  const limits = Object.entries(form.seat_limits).map(
    ([rule, byChoice]) => byChoice[String(options[rule])] ?? Infinity,
  );
  return Math.min(form.most_players, ...limits);
}

/** As many big blinds or antes as at a public table. */
export function usualChips({ settings }: GameForm, game: Game): number {
  const depth = (settings.chips ?? 0) / (stakeOf(settings.game) ?? 1);
  return Math.min(MOST_CHIPS, depth * (stakeOf(game) ?? 1));
}

export function stakeOf(game: Game): number | undefined {
  if (game.name === "holdem") return game.big_blind;
  return game.name === "short-deck" ? game.ante || game.button_blind || undefined : game.ante;
}

/** Every forced bet keeps its proportion to the stake. */
export function withStake(form: GameForm, game: Game, stake: number | undefined): Game {
  if (!stake) return game;
  const [options, old] = [optionsOf(game), stakeOf(game) ?? stake];
  const scaled = form.options
    .filter(({ kind, name }) => kind === "chips" && options[name])
    .map(({ name }) => [name, Math.ceil((Number(options[name]) * stake) / old)]);
  const main =
    game.name === "holdem"
      ? { small_blind: Math.ceil(stake / 2), big_blind: stake }
      : { ante: stake };
  return { ...game, ...Object.fromEntries(scaled), ...main };
}
