import { expect, test } from "vitest";
import { changed, type Draft, draftOf, settingsOf, withStake } from "../../src/friends/draft";
import { choosePreset, presetOf } from "../../src/friends/presets";
import type { Game, GameForm } from "../../src/net/wire";

function formOf(game: Game, chips: number, chairs: number, most_players: number): GameForm {
  return {
    game: game.name,
    settings: { game, chips, chairs, tournament: null },
    most_players,
    has_tournament: game.name !== "zhajinhua",
    options: [
      { name: "straddle", kind: "chips", default: 0, least: 0, choices: [] },
      { name: "trips_bonus", kind: "number", default: 0, least: 0, choices: [] },
    ],
    presets: {},
    room_presets: {
      standard: { rules: {}, settings: {} },
      family: { rules: { trips_bonus: 10 }, settings: { match: { hands: 8 }, chairs: 8 } },
      twice: { rules: {}, settings: { run_it_twice: true } },
    },
    home_options: game.name === "zhajinhua" ? ["winner_deals"] : ["run_it_twice", "rabbit_hunt"],
    match_options: game.name === "zhajinhua" ? ["winner_deals"] : ["run_it_twice"],
    tournament_options: ["rabbit_hunt"],
    seat_limits: game.name === "zhajinhua" ? { lowest_rank: { 10: 6 } } : {},
  };
}

const FORMS = {
  zhajinhua: formOf({ name: "zhajinhua", ante: 100 }, 20_000, 5, 10),
  holdem: formOf({ name: "holdem", small_blind: 50, big_blind: 100 }, 10_000, 6, 10),
  "short-deck": formOf({ name: "short-deck", ante: 100 }, 20_000, 6, 9),
};

const as = (draft: Draft, name: Draft["name"]) => settingsOf({ ...draft, name }, FORMS[name]);

test("an untouched form offers each game's usual settings", () => {
  expect(as(draftOf("zhajinhua"), "holdem")).toEqual(FORMS.holdem.settings);
});

test("a room's stake goes with its chips to another game", () => {
  const room = draftOf("holdem", { game: { name: "zhajinhua", ante: 1 }, chips: 200, chairs: 10 });
  expect(room.name).toBe("zhajinhua");
  expect(as(room, "short-deck")).toMatchObject({ game: { ante: 1 }, chips: 200, chairs: 9 });
  expect(as(room, "holdem")).toMatchObject({ game: { small_blind: 1, big_blind: 1 }, chairs: 10 });
});

test("what was typed is still there after a look at another game", () => {
  const game: Game = { name: "holdem", small_blind: 5, big_blind: 10, straddle: 20 };
  const typed = { game, chips: 777, tournament: { level_seconds: 60 } };
  const draft = changed(changed(draftOf("holdem"), typed), {
    game: { name: "zhajinhua", ante: 3 },
  });
  expect(as(draft, "zhajinhua").tournament).toBeNull();
  expect(as(draft, "holdem")).toMatchObject(typed);
});

test("chips follow the stake until they are typed, and so do the other forced bets", () => {
  const draft = changed(draftOf("zhajinhua"), { game: { name: "zhajinhua", ante: 2 } });
  expect([as(draft, "zhajinhua").chips, as(draft, "holdem").chips]).toEqual([400, 200]);
  expect(as(changed(draft, { chips: 50 }), "zhajinhua").chips).toBe(50);
  const game: Game = { name: "holdem", small_blind: 50, big_blind: 100, straddle: 200 };
  expect(withStake(FORMS.holdem, game, 10)).toMatchObject({ small_blind: 5, straddle: 20 });
});

test("a stripped deck limits the seats, and a whole one gives them back", () => {
  const draft = draftOf("zhajinhua", { chairs: 9, game: { name: "zhajinhua", lowest_rank: 10 } });
  expect(as(draft, "zhajinhua").chairs).toBe(6);
  expect(as(changed(draft, { game: { name: "zhajinhua" } }), "zhajinhua").chairs).toBe(9);
});

test("options that the game or the format cannot have are not sent", () => {
  const draft = draftOf("holdem", { run_it_twice: true, rabbit_hunt: true, match: { hands: 3 } });
  expect(as(draft, "zhajinhua").run_it_twice).toBeFalsy();
  const tournament = as(changed(draft, { tournament: {} }), "holdem");
  expect([tournament.run_it_twice, tournament.match]).toEqual([undefined, undefined]);
  expect(tournament.rabbit_hunt).toBe(true);
});

test("leaving a preset takes back what it set, and keeps what the host has altered", () => {
  const form = FORMS.zhajinhua;
  const choose = (draft: Draft, name: string) =>
    changed(draft, choosePreset(form, settingsOf(draft, form), name));
  const family = changed(choose(draftOf("zhajinhua"), "family"), { match: { hands: 16 } });
  expect(as(family, "zhajinhua")).toMatchObject({ game: { trips_bonus: 10 }, chairs: 8 });
  expect(presetOf(form, as(family, "zhajinhua"))).toBe("family");
  const standard = as(choose(family, "standard"), "zhajinhua");
  expect(standard).toMatchObject({ game: { trips_bonus: 0 }, chairs: 5, match: { hands: 16 } });
  expect(presetOf(form, { ...standard, winner_deals: true })).toBeUndefined();
});
