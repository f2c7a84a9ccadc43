import { presetOf } from "../../../friends/presets";
import { RuleChanges } from "../../../friends/RuleChanges";
import { forcedBets, handsText, lengthText, optionsOf } from "../../../friends/settings";
import { formatNumber, t, word } from "../../../i18n";
import { useGameForm } from "../../../net/forms";
import type { GameForm, Settings } from "../../../net/wire";
import { houseOptions, houseRules, ruleName, ruleValue } from "../../../ui/forms/HouseRules";
import { isInTournament, type PanelProps } from "../surroundings";
import { Habits } from "./Habits";

type Row = [label: string, value: string, isHouseRule?: boolean];

export function RulesInForce({ visit, setup, room }: PanelProps) {
  const level = isInTournament({ setup, room }) ? visit.level.value : undefined;
  const game = level?.game ?? setup.settings.game;
  // A new level waits for the next hand.
  const inPlay = level && setup.in_force && forcedBets(setup.in_force);
  const form = useGameForm(game.name);
  const family = game.name === "zhajinhua" ? "zhajinhua" : "poker";
  const options = optionsOf(game);
  const changed = form ? houseRules(form, options) : {};
  const lessons = new URLSearchParams({ rules: JSON.stringify(changed) });
  return (
    <>
      <h3>
        {t(`game.${game.name}`)} ·{" "}
        {t(setup.tier ? `tier.${setup.tier}` : `panel.kind.${setup.kind}`)}
        {level && ` · ${t("panel.level", { number: level.number })}`}
      </h3>
      {form && <Facts rows={stakeRows(form, options)} />}
      {inPlay && inPlay !== forcedBets(game) && (
        <p class="hint">{t("panel.level.in_play", { bets: inPlay })}</p>
      )}
      <Habits players={room.players} family={family} />
      <RuleChanges settings={setup.settings} />
      <h3>{t("panel.rules.ranking")}</h3>
      <ol class="ranking-list">
        {setup.ranking.map((category) => (
          <li key={category}>{t(`category.${family}.${category}`)}</li>
        ))}
      </ol>
      {form && (
        <>
          <h3>
            {t("panel.rules.preset", {
              name: t(`preset.${presetOf(form, setup.settings) ?? "custom"}`),
            })}
          </h3>
          <Facts
            rows={houseOptions(form).map((option) => [
              ruleName(option),
              ruleValue(option, options[option.name]),
              option.name in changed,
            ])}
          />
        </>
      )}
      <h3>{t("panel.rules.table")}</h3>
      <Facts rows={tableRows(setup.settings)} />
      <a class="btn" href={`/learn/${game.name}?${lessons}`} target="_blank" rel="noopener">
        {t("lobby.how")}
      </a>
    </>
  );
}

function stakeRows(form: GameForm, options: Record<string, unknown>): Row[] {
  // Left unset, the button blind is one ante.
  const amounts: Record<string, unknown> = {
    ...options,
    button_blind: options.button_blind ?? options.ante,
  };
  return form.options
    .filter(({ kind, name }) => kind === "chips" && amounts[name])
    .map(({ name }) => [t(`option.${name}`), word(amounts[name])]);
}

function tableRows(settings: Settings): Row[] {
  const rows: Row[] = [
    [t("friends.chairs"), word(settings.chairs)],
    [t("friends.chips"), formatNumber(settings.chips ?? 0)],
    [t("friends.clock"), lengthText(settings.clock)],
    [t("friends.time_bank"), lengthText(settings.time_bank)],
    [t("friends.ai_fill"), t(settings.ai_fill ? `friends.ai.${settings.ai_level}` : "app.no")],
  ];
  const hands = settings.match?.hands;
  if (hands) rows.unshift([t("friends.match.length"), handsText(hands)]);
  const level = settings.tournament?.level_seconds;
  return level ? [...rows, [t("friends.level_length"), lengthText(level)]] : rows;
}

function Facts({ rows }: { rows: Row[] }) {
  return (
    <dl class="facts">
      {rows.map(([label, value, isHouseRule]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            {isHouseRule && <small class="badge">{t("panel.rules.house")}</small>} {value}
          </dd>
        </div>
      ))}
    </dl>
  );
}
