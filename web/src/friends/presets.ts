/** The named ways to set up a room. */
import { t, word } from "../i18n";
import type { Game, GameForm, Settings } from "../net/wire";
import { houseOptions, houseRules, isSame, type Rules } from "../ui/forms/HouseRules";
import { HOME_OPTIONS, homeOptionsFor, optionsOf } from "./settings";

/** `game` with its stakes, under `rules` and otherwise the usual ones. */
function withRules(form: GameForm, game: Game, rules: Rules): Game {
  const defaults = houseOptions(form).map((option) => [option.name, option.default]);
  return { ...game, ...Object.fromEntries(defaults), ...rules };
}

/** What a preset changes, in a line. Where the format bars some of its options, it names the rest. */
export function presetLine(form: GameForm, settings: Settings, name: string): string {
  const wanted = HOME_OPTIONS.filter((option) => form.room_presets[name]?.settings[option]);
  const kept = homeOptionsFor(form, settings).filter((option) => wanted.includes(option));
  if (kept.length === wanted.length) return t(`preset.${name}.${form.game}`);
  return word(kept.map((option) => t(`friends.${option}`)));
}

/** The preset whose rules these are, if any. The stakes, seats and length may differ from its own. */
export function presetOf(form: GameForm, settings: Settings): string | undefined {
  const rules = houseRules(form, optionsOf(settings.game));
  return Object.entries(form.room_presets).find(
    ([, preset]) =>
      isSame(houseRules(form, preset.rules), rules) &&
      homeOptionsFor(form, settings).every((o) =>
        isSame(preset.settings[o] || null, settings[o] || null),
      ),
  )?.[0];
}

/** The changes that choose a preset. What the last one set goes, unless the host has altered it. */
export function choosePreset(form: GameForm, settings: Settings, name: string): Partial<Settings> {
  const [old, chosen] = [presetOf(form, settings), name].map((key) => form.room_presets[key ?? ""]);
  const inherited = Object.entries(old?.settings ?? {})
    .filter(([key, value]) => isSame(settings[key as keyof Settings], value))
    .map(([key]) => key);
  return {
    ...Object.fromEntries([...HOME_OPTIONS, ...inherited].map((key) => [key, undefined])),
    ...chosen?.settings,
    ...(chosen?.settings.match ? { tournament: null } : {}),
    game: withRules(form, settings.game, chosen?.rules ?? {}),
  };
}
