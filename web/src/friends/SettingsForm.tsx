import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { GameName } from "../games";
import { formatNumber, t } from "../i18n";
import { useGameForms } from "../net/forms";
import type { Game, GameForm, Option, Preset, Settings } from "../net/wire";
import { Choice } from "../ui/Choice";
import { Form } from "../ui/Form";
import { NumberField, Select, Switch } from "../ui/fields";
import { GameChoice } from "../ui/GameChoice";
import {
  HouseRules,
  houseOptions,
  houseRules,
  OptionField,
  PresetChoice,
  type Rules,
} from "../ui/HouseRules";
import { Spinner } from "../ui/Spinner";
import { lengthText, mainStakes, optionsOf } from "./settings";

export const AI_LEVELS = ["casual", "standard", "strong"] as const;

const CLOCKS = [10, 15, 20, 30, 45, 60, 120, null];
const TIME_BANKS = [0, 15, 30, 60, 120, 300];
const LEVELS = [60, 120, 180, 300, 600, 900, 1200, 1800];
const USUAL_LEVEL = 600;

interface Props {
  /** Without it, the first game's usual settings. */
  initial?: Settings;
  submit: string;
  onSubmit: (settings: Settings) => unknown;
  /** Goes above the fields. */
  children?: ComponentChildren;
}

interface Part {
  form: GameForm;
  settings: Settings;
  change: (changes: Partial<Settings>) => void;
}

/** Everything about a friend room, for making one and for changing it. */
export function SettingsForm({ initial, submit, onSubmit, children }: Props) {
  const forms = useGameForms();
  const [edited, setEdited] = useState(initial);
  const settings = edited ?? forms[0]?.settings;
  const form = forms.find(({ game }) => game === settings?.game.name);
  if (!settings || !form) return <Spinner />;

  const change: Part["change"] = (changes) => setEdited({ ...settings, ...changes });
  const part = { form, settings, change };

  const changeGame = (name: GameName) => {
    const next = forms.find(({ game }) => game === name);
    if (!next) return;
    const { game, chairs, chips } = next.settings;
    change({
      game,
      // A room that is in use keeps its seats and the worth of its chips.
      chairs: initial ? Math.min(settings.chairs ?? 0, next.most_players) : chairs,
      chips: initial ? settings.chips : chips,
      tournament: next.has_tournament ? settings.tournament : null,
    });
  };

  return (
    <Form submit={submit} onSubmit={() => onSubmit(settings)} long>
      {children}
      <GameChoice value={form.game} onChange={changeGame} />
      {form.has_tournament && <Format {...part} />}
      <StakesAndRules key={form.game} {...part} />
      <Seats {...part} />
    </Form>
  );
}

/** The usual lengths, and the present one if it is not among them. */
function lengths<T extends number | null>(usual: T[], present: T) {
  const all = usual.includes(present) ? usual : [present, ...usual];
  return all.map((value) => ({ value, label: lengthText(value) }));
}

function Format({ settings: { tournament }, change }: Part) {
  const level = tournament?.level_seconds ?? USUAL_LEVEL;
  return (
    <>
      <Choice
        label={t("friends.format")}
        value={Boolean(tournament)}
        options={[
          { value: false, label: t("friends.ring_game") },
          { value: true, label: t("friends.tournament") },
        ]}
        onChange={(isOn) => change({ tournament: isOn ? { level_seconds: level } : null })}
      />
      {tournament && (
        <Select
          label={t("friends.level_length")}
          value={level}
          options={lengths(LEVELS, level)}
          onChange={(level_seconds) => change({ tournament: { level_seconds } })}
        />
      )}
    </>
  );
}

function StakesAndRules({ form, settings: { game, chairs, chips }, change }: Part) {
  const options = optionsOf(game);
  const rules = houseRules(form, options);
  // The least bet is a field for other sites' histories, which no table needs.
  const amounts = form.options.filter(({ kind, name }) => kind === "chips" && name !== "min_bet");
  const isMain = ({ name }: Option) => mainStakes(game).includes(name);
  const withOptions = (values: Rules) => ({ ...game, ...values }) as Game;

  const changeRules = (chosen: Rules, preset?: Preset) => {
    const defaults = Object.fromEntries(houseOptions(form).map((o) => [o.name, o.default]));
    change({ game: withOptions({ ...defaults, ...chosen }), chairs: preset?.seats ?? chairs });
  };
  const amountField = (option: Option) => (
    <OptionField
      key={option.name}
      option={option}
      value={options[option.name] ?? options.ante}
      onChange={(value) => change({ game: withOptions({ [option.name]: value }) })}
    />
  );

  return (
    <>
      <div class="form-row narrow">
        {amounts.filter(isMain).map(amountField)}
        <NumberField
          label={t("friends.chips")}
          value={chips ?? 0}
          onChange={(value) => change({ chips: value })}
        />
      </div>
      <PresetChoice form={form} rules={rules} onChange={changeRules} />
      <details class="more">
        <summary>{t("preset.custom")}</summary>
        <div class="form">
          {amounts.filter((option) => !isMain(option)).map(amountField)}
          <HouseRules
            game={form.game}
            rules={rules}
            onChange={changeRules}
            only={houseOptions(form).map(({ name }) => name)}
          />
        </div>
      </details>
    </>
  );
}

function Seats({ form, settings, change }: Part) {
  const { chairs, clock = null, time_bank = 0, ai_fill = false, ai_level } = settings;
  const sizes = Array.from({ length: form.most_players - 1 }, (_, index) => index + 2);
  return (
    <>
      <div class="form-row narrow">
        <Select
          label={t("friends.chairs")}
          value={chairs}
          options={sizes.map((value) => ({ value, label: formatNumber(value) }))}
          onChange={(value) => change({ chairs: value })}
        />
        <Select
          label={t("friends.clock")}
          value={clock}
          options={lengths(CLOCKS, clock)}
          onChange={(value) => change({ clock: value })}
        />
        {clock !== null && (
          <Select
            label={t("friends.time_bank")}
            value={time_bank}
            options={lengths(TIME_BANKS, time_bank)}
            onChange={(value) => change({ time_bank: value })}
          />
        )}
      </div>
      <Switch
        label={t("friends.ai_fill")}
        value={ai_fill}
        onChange={(value) => change({ ai_fill: value })}
      />
      {ai_fill && (
        <Choice
          label={t("friends.ai_level")}
          value={ai_level}
          options={AI_LEVELS.map((value) => ({ value, label: t(`friends.ai.${value}`) }))}
          onChange={(value) => change({ ai_level: value })}
        />
      )}
    </>
  );
}
