import { t, word } from "../i18n";
import type { Option } from "../net/wire";
import { Select, Switch } from "../ui/forms/fields";
import { houseOptions, OptionField } from "../ui/forms/HouseRules";
import { mostSeats, type Part } from "./draft";
import { Fold } from "./Fold";
import { bombAnteText, bombPotText, ruleChanges } from "./RuleChanges";
import { homeOptionsFor, optionsOf, withPresent } from "./settings";

/** The rules that families most often differ in come first. */
const FIRST = [
  "trips_bonus",
  "straight_flush_bonus",
  "blind_rounds",
  "lowest_rank",
  "a23",
  "rule_235",
];
const BOMB_POT_EVERY = [null, 5, 10, 15, 20];
const BOMB_POT_ANTES = [1, 2, 3, 5, 10];

function rank({ name, kind }: Option): number {
  if (kind === "switch") return -1;
  return FIRST.includes(name) ? FIRST.indexOf(name) : FIRST.length;
}

export function RulesFold(part: Part) {
  const { form, settings, change } = part;
  const { game } = settings;
  const home = homeOptionsFor(form, settings);
  const seats = mostSeats(form, game);
  return (
    <Fold title={t("preset.custom")} state={word(ruleChanges(form, settings)) || t("rule.usual")}>
      {home.map((option) =>
        option === "bomb_pot" ? (
          <BombPots key={option} {...part} />
        ) : (
          <Switch
            key={option}
            label={t(`friends.${option}`)}
            value={settings[option] ?? false}
            onChange={(value) => change({ [option]: value })}
          />
        ),
      )}
      {houseOptions(form)
        .sort((a, b) => rank(a) - rank(b))
        .map((option) => (
          <div key={option.name} class="typed">
            <OptionField
              option={option}
              value={optionsOf(game)[option.name] ?? option.default}
              onChange={(value) => change({ game: { ...game, [option.name]: value } })}
            />
            {option.name in form.seat_limits && seats < form.most_players && (
              <p class="hint">{t("rule.seats", { count: seats })}</p>
            )}
          </div>
        ))}
    </Fold>
  );
}

function BombPots({ settings, change }: Part) {
  const { every = null, ante = 2 } = settings.bomb_pot ?? {};
  return (
    <>
      <Switch
        label={t("friends.bomb_pot")}
        value={Boolean(settings.bomb_pot)}
        onChange={(isOn) => change({ bomb_pot: isOn ? { every: 10, ante } : null })}
      />
      {settings.bomb_pot && (
        <>
          <Select
            name="bomb_pot.every"
            label={t("rule.bomb_pot.when")}
            value={every}
            options={withPresent(BOMB_POT_EVERY, every, bombPotText)}
            onChange={(value) => change({ bomb_pot: { every: value, ante } })}
          />
          <Select
            name="bomb_pot.ante"
            label={t("friends.bomb_pot.ante")}
            value={ante}
            options={withPresent(BOMB_POT_ANTES, ante, (count) => bombAnteText(settings, count))}
            onChange={(value) => change({ bomb_pot: { every, ante: value } })}
          />
        </>
      )}
    </>
  );
}
