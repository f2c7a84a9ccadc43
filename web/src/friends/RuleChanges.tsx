import { t } from "../i18n";
import { useGameForm } from "../net/forms";
import type { BombPot, GameForm, Settings } from "../net/wire";
import { houseOptions, houseRules, ruleName, ruleValue } from "../ui/forms/HouseRules";
import { HOME_OPTIONS, optionsOf } from "./settings";
import "./friends.css";

/** How often bomb pots come. `null` is only when the host calls one. */
export function bombPotText(every: number | null | undefined): string {
  return every ? t("rule.bomb_pot.every", { count: every }) : t("rule.bomb_pot.called");
}

export function bombAnteText({ game }: Settings, count: number): string {
  return t(game.name === "holdem" ? "rule.big_blinds" : "rule.antes", { count });
}

function bombPotLine(settings: Settings, { every, ante = 2 }: BombPot): string {
  const value = [bombPotText(every), bombAnteText(settings, ante)];
  return t("rule.is", { name: t("friends.bomb_pot"), value });
}

/** The home-game options that are on, in words. */
function homeOptionLines(settings: Settings): string[] {
  return HOME_OPTIONS.flatMap((option) => {
    const value = settings[option];
    if (!value) return [];
    return value === true ? t(`friends.${option}`) : bombPotLine(settings, value);
  });
}

/** Each difference from the usual rules, in words. */
export function ruleChanges(form: GameForm, settings: Settings): string[] {
  const rules = houseRules(form, optionsOf(settings.game));
  const lines = houseOptions(form)
    .filter(({ name }) => name in rules)
    .map((option) => {
      const [name, value] = [ruleName(option), rules[option.name]];
      return value === true ? name : t("rule.is", { name, value: ruleValue(option, value) });
    });
  return [...lines, ...homeOptionLines(settings)];
}

/** What a guest should know before sitting down. Under the usual rules it shows nothing. */
export function RuleChanges({ settings }: { settings: Settings }) {
  const form = useGameForm(settings.game.name);
  const lines = form ? ruleChanges(form, settings) : [];
  if (lines.length === 0) return null;
  return (
    <section class="rule-changes">
      <h3>{t("rule.changes")}</h3>
      <ul>
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </section>
  );
}
