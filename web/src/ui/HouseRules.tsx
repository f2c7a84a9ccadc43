import type { GameName } from "../games";
import { t } from "../i18n";
import { useGameForm } from "../net/forms";
import type { GameForm, Option, Preset } from "../net/wire";
import { Choice } from "./Choice";
import { NumberField, NumbersField, Select, Switch } from "./fields";

/** The options that differ from the defaults. */
export type Rules = Record<string, unknown>;

interface Props {
  game: GameName;
  rules: Rules;
  /** `preset` is given when the change is the choice of one, for its number of seats. */
  onChange: (rules: Rules, preset?: Preset) => void;
  /** Offers these options alone, and no presets. */
  only?: readonly string[];
}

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

/** The name of the preset that `rules` amount to: "standard" for none, "custom" for any other. */
export function presetOf(form: GameForm, rules: Rules): string {
  const chosen = houseRules(form, rules);
  const found = Object.entries(form.presets).find(([, preset]) =>
    isSame(houseRules(form, preset.rules), chosen),
  );
  return found?.[0] ?? (Object.keys(chosen).length === 0 ? "standard" : "custom");
}

export function HouseRules({ game, rules, onChange, only }: Props) {
  const form = useGameForm(game);
  if (!form) return null;
  return (
    <div class="house-rules">
      {!only && <PresetChoice form={form} rules={rules} onChange={onChange} />}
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

export function PresetChoice(props: { form: GameForm } & Pick<Props, "rules" | "onChange">) {
  const { form, rules, onChange } = props;
  const names = Object.keys(form.presets);
  if (names.length === 0) return null;
  return (
    <Choice
      label={t("preset")}
      value={presetOf(form, rules)}
      options={["standard", ...names].map((value) => ({ value, label: t(`preset.${value}`) }))}
      onChange={(name) => onChange(form.presets[name]?.rules ?? {}, form.presets[name])}
    />
  );
}

interface OptionProps {
  option: Option;
  value: unknown;
  onChange: (value: unknown) => void;
}

export function OptionField({ option, value, onChange }: OptionProps) {
  const label = t(`option.${option.name}`);
  switch (option.kind) {
    case "switch":
      return <Switch label={label} value={value === true} onChange={onChange} />;
    case "steps":
      return <NumbersField label={label} value={value as number[]} onChange={onChange} />;
    case "choice": {
      const options = option.choices.map((choice) => ({
        value: choice,
        label: t(`option.${option.name}.${choice}`),
      }));
      return <Select label={label} value={value} options={options} onChange={onChange} />;
    }
    default:
      return <NumberField label={label} value={Number(value)} onChange={onChange} />;
  }
}
