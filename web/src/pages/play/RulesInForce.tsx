import { lengthText, optionsOf } from "../../friends/settings";
import { formatNumber, t, word } from "../../i18n";
import { useGameForm } from "../../net/forms";
import type { GameForm, Option, Settings } from "../../net/wire";
import { houseOptions, houseRules, presetOf } from "../../ui/HouseRules";
import type { PanelProps } from "./panels";

type Row = [label: string, value: string, isHouseRule?: boolean];

export function RulesInForce({ setup }: PanelProps) {
  const { game } = setup.settings;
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
      </h3>
      {form && <Facts rows={stakeRows(form, options)} />}
      <h3>{t("panel.rules.ranking")}</h3>
      <ol class="ranking-list">
        {setup.ranking.map((category) => (
          <li key={category}>{t(`category.${family}.${category}`)}</li>
        ))}
      </ol>
      {form && (
        <>
          <h3>{t("panel.rules.preset", { name: t(`preset.${presetOf(form, options)}`) })}</h3>
          <Facts
            rows={houseOptions(form).map((option) => [
              t(`option.${option.name}`),
              valueText(option, options[option.name]),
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

function valueText(option: Option, value: unknown): string {
  if (option.kind === "choice") return t(`option.${option.name}.${value}`);
  if (option.kind === "switch") return t(value ? "app.yes" : "app.no");
  return value === 0 ? t("app.none") : word(value);
}

function tableRows(settings: Settings): Row[] {
  const rows: Row[] = [
    [t("friends.chairs"), word(settings.chairs)],
    [t("friends.chips"), formatNumber(settings.chips ?? 0)],
    [t("friends.clock"), lengthText(settings.clock)],
    [t("friends.time_bank"), lengthText(settings.time_bank)],
    [t("friends.ai_fill"), t(settings.ai_fill ? `friends.ai.${settings.ai_level}` : "app.no")],
  ];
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
