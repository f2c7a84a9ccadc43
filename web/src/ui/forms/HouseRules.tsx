import type { GameName } from "../../games";
import { hasText, t, word } from "../../i18n";
import { useGameForm } from "../../net/forms";
import type { GameForm, Option } from "../../net/wire";
import { NumberField, NumbersField, Select, Switch } from "./fields";
import { UsualOrOther } from "./UsualOrOther";

/** The options that differ from the defaults. */
export type Rules = Record<string, unknown>;

interface Props {
  game: GameName;
  rules: Rules;
  onChange: (rules: Rules) => void;
  /** Offers these options alone. */
  only?: readonly string[];
}

/** What people commonly play. Each has the texts `rule.NAME` and `rule.NAME.value`. */
const USUAL: Record<string, readonly unknown[]> = {
  trips_bonus: [0, 5, 10, 20, 50],
  straight_flush_bonus: [0, 2, 5, 10, 20],
  blind_rounds: [0, 1, 2, 3, 5],
  compare_from: [1, 2, 3, 4, 5],
  max_rounds: [5, 10, 15, 20, 30],
  cap: [20, 50, 100, 200],
  units: [
    [1, 2, 4, 6, 10],
    [1, 2, 3, 4, 5],
    [1, 2, 5, 10],
    [1, 2, 5, 10, 20],
    [1, 2, 4, 8, 16],
  ],
  fixed_entry: [0, 2, 3, 4, 5],
};

export function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

export function houseOptions(form: GameForm): Option[] {
  return form.options.filter(({ kind }) => kind !== "chips");
}

/** Those of `values` that are house rules and differ from their defaults. */
export function houseRules(form: GameForm, values: Rules): Rules {
  return Object.fromEntries(
    houseOptions(form)
      .filter((option) => option.name in values && !isSame(values[option.name], option.default))
      .map(({ name }) => [name, values[name]]),
  );
}

export function ruleName({ name }: Option): string {
  return t(name in USUAL ? `rule.${name}` : `option.${name}`);
}

/** A rule's value in the players' words, to follow its `ruleName`. */
export function ruleValue({ name, kind }: Option, value: unknown): string {
  if (kind === "choice") return t(`option.${name}.${value}`);
  if (kind === "switch") return t(value ? "app.yes" : "app.no");
  if (value === 0) return t("app.none");
  const count = Array.isArray(value) ? value.join("/") : value;
  return hasText(`rule.${name}.value`) ? t(`rule.${name}.value`, { count }) : word(value);
}

export function HouseRules({ game, rules, onChange, only }: Props) {
  const form = useGameForm(game);
  if (!form) return null;
  return (
    <div class="house-rules">
      {houseOptions(form)
        .filter(({ name }) => !only || only.includes(name))
        .map((option) => (
          <OptionField
            key={option.name}
            option={option}
            value={rules[option.name] ?? option.default}
            onChange={(value) => onChange(houseRules(form, { ...rules, [option.name]: value }))}
          />
        ))}
    </div>
  );
}

interface OptionProps {
  option: Option;
  value: unknown;
  onChange: (value: unknown) => void;
}

export function OptionField({ option, value, onChange }: OptionProps) {
  const field = { name: `game.${option.name}`, label: t(`option.${option.name}`), onChange };
  const text = (each: unknown) => ruleValue(option, each);
  if (option.kind === "switch") return <Switch {...field} value={value === true} />;
  if (option.kind === "choice") {
    const options = option.choices.map((choice) => ({ value: choice, label: text(choice) }));
    return <Select {...field} value={value} options={options} />;
  }
  const typed =
    option.kind === "steps" ? (
      <NumbersField {...field} value={value as number[]} />
    ) : (
      <NumberField {...field} value={Number(value)} />
    );
  const usual = USUAL[option.name];
  if (!usual) return typed;
  return (
    <UsualOrOther {...field} label={ruleName(option)} value={value} usual={usual} text={text}>
      {typed}
    </UsualOrOther>
  );
}
