import { formatNumber, t } from "../i18n";
import { NumberField, Select, Switch } from "../ui/forms/fields";
import { OptionField } from "../ui/forms/HouseRules";
import { mostSeats, type Part } from "./draft";
import { Fold } from "./Fold";
import { AI_LEVELS, lengthText, optionsOf, withPresent } from "./settings";

const CLOCKS = [10, 15, 20, 30, 45, 60, 120, null];
const TIME_BANKS = [0, 15, 30, 60, 120, 300];

/** The seats and the clock; and unless a structure sets them, the AI players and exact amounts. */
export function TableFold({ isWhole = true, ...part }: Part & { isWhole?: boolean }) {
  const { form, settings, change } = part;
  const { game, chairs, clock = null, time_bank = 0, ai_fill } = settings;
  const sizes = Array.from({ length: mostSeats(form, game) - 1 }, (_, index) => index + 2);
  const state = [
    t("lobby.seats", { count: chairs }),
    clock ? t("friends.table.clock", { time: lengthText(clock) }) : t("friends.table.no_clock"),
    ai_fill && t("friends.ai_fill"),
  ];
  return (
    <Fold
      title={t(isWhole ? "friends.table" : "tournament.seats_and_clock")}
      state={state.filter(Boolean).join(" · ")}
    >
      <Select
        name="chairs"
        label={t("friends.chairs")}
        value={chairs}
        options={sizes.map((value) => ({ value, label: formatNumber(value) }))}
        onChange={(value) => change({ chairs: value })}
      />
      <Select
        label={t("friends.clock")}
        value={clock}
        options={withPresent(CLOCKS, clock, lengthText)}
        onChange={(value) => change({ clock: value })}
      />
      {clock !== null && (
        <Select
          label={t("friends.time_bank")}
          value={time_bank}
          options={withPresent(TIME_BANKS, time_bank, lengthText)}
          onChange={(value) => change({ time_bank: value })}
        />
      )}
      {isWhole && <AiPlayers {...part} />}
      {isWhole && <Amounts {...part} />}
    </Fold>
  );
}

function AiPlayers({ settings: { ai_fill = false, ai_level }, change }: Part) {
  return (
    <>
      <Switch
        label={t("friends.ai_fill")}
        value={ai_fill}
        onChange={(value) => change({ ai_fill: value })}
      />
      {ai_fill && (
        <Select
          label={t("friends.ai_level")}
          value={ai_level}
          options={AI_LEVELS.map((value) => ({ value, label: t(`friends.ai.${value}`) }))}
          onChange={(value) => change({ ai_level: value })}
        />
      )}
    </>
  );
}

function Amounts({ form, settings: { game, chips }, change }: Part) {
  const options = optionsOf(game);
  // The least bet is a field for other sites' histories, which no table needs.
  const amounts = form.options.filter(({ kind, name }) => kind === "chips" && name !== "min_bet");
  return (
    <>
      <NumberField
        name="chips"
        label={t("friends.chips")}
        value={chips ?? 0}
        onChange={(value) => change({ chips: value })}
      />
      {amounts.map((option) => (
        <OptionField
          key={`${form.game} ${option.name}`}
          option={option}
          value={options[option.name] ?? options.ante}
          onChange={(value) => change({ game: { ...game, [option.name]: value } })}
        />
      ))}
    </>
  );
}
