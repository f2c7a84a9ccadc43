import { Icon } from "../../art";
import { Fold } from "../../friends/Fold";
import { lengthText, optionsOf } from "../../friends/settings";
import { errorText, t } from "../../i18n";
import { post } from "../../net/http";
import type { BlindLevel, EventPlan, Game, LevelsPreview, Period } from "../../net/wire";
import { Button } from "../../ui/Button";
import { NumberField, Switch } from "../../ui/forms/fields";
import { useLoad } from "../../ui/useLoad";
import { Levels } from "../Levels";
import { blindsText } from "../words";

const MOST_LEVELS = 60;

type Amount = Exclude<keyof BlindLevel, "seconds" | "break_seconds">;

function amountsOf(game: Game): Amount[] {
  return game.name === "holdem"
    ? ["small_blind", "big_blind", "big_blind_ante"]
    : ["ante", "button_blind"];
}

function editable({ game, seconds, break_seconds }: Period): BlindLevel {
  const options = optionsOf(game);
  const amounts = amountsOf(game).map((name) => [name, options[name] ?? options.ante]);
  const minutes = Math.max(1, Math.round(seconds / 60));
  return { ...Object.fromEntries(amounts), seconds: 60 * minutes, break_seconds };
}

interface Props {
  plan: Required<Pick<EventPlan, "game" | "chips" | "structure">>;
  /** Without it the starting chips cannot be changed. */
  onChips?: (chips: number) => void;
  onAntes: (antes: boolean) => void;
  /** No levels hands them back to the length. */
  onLevels: (levels: BlindLevel[]) => void;
}

export function LevelsFold({ plan, onChips, onAntes, onLevels }: Props) {
  const { game, chips, structure } = plan;
  const own = structure.levels ?? [];
  const asked = { game, chips, structure: { ...structure, late_entry: 0, reentries: 0 } };
  const made = useLoad(own.length ? "" : JSON.stringify(asked), async (signal) =>
    own.length ? [] : (await post<LevelsPreview>("/api/structure", asked, signal)).levels,
  );
  const [first] = made.value ?? [];
  const state = own.length
    ? t("organiser.levels.own", { count: own.length })
    : first &&
      t("organiser.levels.made", {
        time: lengthText(first.seconds),
        blinds: blindsText(first.game),
        chips,
      });
  return (
    <Fold title={t("organiser.levels")} state={state ?? ""}>
      {onChips && (
        <NumberField name="chips" label={t("friends.chips")} value={chips} onChange={onChips} />
      )}
      {own.length > 0 ? (
        <Editor game={game} levels={own} usual={structure.level_seconds} onChange={onLevels} />
      ) : (
        <div class="column whole">
          {game.name === "holdem" && (
            <Switch
              label={t("option.big_blind_ante")}
              value={structure.antes ?? false}
              onChange={onAntes}
            />
          )}
          {made.error !== undefined && <p class="hint">{errorText(made.error)}</p>}
          <Levels levels={made.value ?? []} lateEntry={structure.late_entry} />
          <Button disabled={!first} onClick={() => onLevels((made.value ?? []).map(editable))}>
            {t("organiser.levels.edit")}
          </Button>
        </div>
      )}
    </Fold>
  );
}

interface EditorProps {
  game: Game;
  levels: BlindLevel[];
  /** The seconds of a level that gives none. */
  usual?: number;
  onChange: (levels: BlindLevel[]) => void;
}

function Editor({ game, levels, usual = 600, onChange }: EditorProps) {
  const amounts = amountsOf(game);
  const stake = game.name === "holdem" ? "big_blind" : "ante";
  const columns = [...amounts, "seconds", "break_seconds"] as const;

  function add(): void {
    const last = levels.at(-1) ?? {};
    const doubled = amounts.flatMap((name) => (last[name] ? [[name, 2 * last[name]]] : []));
    onChange([...levels, { ...last, ...Object.fromEntries(doubled), break_seconds: 0 }]);
  }

  function cell(level: BlindLevel, index: number, name: (typeof columns)[number]) {
    const unit = name.endsWith("seconds") ? 60 : 1;
    const put = (value: number) =>
      onChange(levels.map((each) => (each === level ? { ...level, [name]: unit * value } : each)));
    return (
      <NumberField
        key={name}
        name={`structure.levels[${index}]${name === stake ? "" : `.${name}`}`}
        label={`${t("panel.level", { number: index + 1 })}: ${t(`organiser.column.${name}`)}`}
        value={Math.round((level[name] ?? (name === "seconds" ? usual : 0)) / unit)}
        onChange={put}
      />
    );
  }

  return (
    <div class="column whole">
      <div class="level-editor" data-amounts={amounts.length}>
        <div class="hint" aria-hidden="true">
          <span />
          {columns.map((name) => (
            <span key={name}>{t(`organiser.column.${name}`)}</span>
          ))}
        </div>
        {levels.map((level, index) => (
          <div key={index}>
            <span class="hint">{index + 1}</span>
            {columns.map((name) => cell(level, index, name))}
            <Button
              class="quiet"
              label={t("organiser.levels.remove", { number: index + 1 })}
              disabled={levels.length === 1}
              onClick={async () => onChange(levels.filter((each) => each !== level))}
            >
              <Icon name="close" />
            </Button>
          </div>
        ))}
      </div>
      <p class="hint">{t("organiser.levels.hint")}</p>
      <div class="form-row">
        <Button disabled={levels.length >= MOST_LEVELS} onClick={add}>
          {t("organiser.levels.add")}
        </Button>
        <Button onClick={() => onChange([])}>{t("organiser.levels.reset")}</Button>
      </div>
    </div>
  );
}
