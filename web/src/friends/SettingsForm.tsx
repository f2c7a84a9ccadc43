import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { isGame } from "../games";
import { t } from "../i18n";
import { useGameForms } from "../net/forms";
import type { Game, Settings } from "../net/wire";
import { stored } from "../storage";
import { Choice } from "../ui/forms/Choice";
import { Form } from "../ui/forms/Form";
import { NumberField, Select } from "../ui/forms/fields";
import { GameChoice } from "../ui/forms/GameChoice";
import { UsualOrOther } from "../ui/forms/UsualOrOther";
import { Spinner } from "../ui/Spinner";
import {
  changed,
  type Draft,
  draftOf,
  type Part,
  settingsOf,
  usualChips,
  withStake,
} from "./draft";
import { choosePreset, presetLine, presetOf } from "./presets";
import { RulesFold } from "./RulesFold";
import { forcedBets, handsText, lengthText, withPresent } from "./settings";
import { TableFold } from "./TableFold";

const LEVELS = [60, 120, 180, 300, 600, 900, 1200, 1800];
const USUAL_LEVEL = 600;
const MATCH_LENGTHS = [8, 16, 24, 32];
const BIG_BLINDS = [2, 10, 20, 100, 200];
const ANTES = [1, 2, 5, 10, 100];

const lastChoice = stored<Partial<Draft>>("room", {});

interface Props {
  /** Without it, the first game's usual settings. */
  initial?: Settings;
  /** Keeps what is submitted in this browser, and starts from that if there is no `initial`. */
  remembers?: boolean;
  submit: string;
  onSubmit: (settings: Settings) => unknown;
  /** Goes above the fields. */
  children?: ComponentChildren;
}

function firstDraft({ initial, remembers }: Props): Draft {
  const [fresh, last] = [draftOf("zhajinhua", initial), lastChoice.peek()];
  return remembers && !initial && isGame(last.name ?? "") ? { ...fresh, ...last } : fresh;
}

/** Everything about a friend room, for making one and for changing it. */
export function SettingsForm(props: Props) {
  const { remembers, submit, onSubmit, children } = props;
  const forms = useGameForms();
  const [draft, setDraft] = useState(() => firstDraft(props));
  const form = forms.find(({ game }) => game === draft.name);
  if (!form) return <Spinner />;

  const settings = settingsOf(draft, form);
  const change: Part["change"] = (changes) => setDraft(changed(draft, changes));
  const part = { form, settings, change };

  async function send(): Promise<void> {
    await onSubmit(settings);
    if (remembers) lastChoice.value = draft;
  }

  return (
    <Form submit={submit} onSubmit={send} long>
      {children}
      <GameChoice value={form.game} onChange={(name) => setDraft({ ...draft, name })} />
      <Presets {...part} />
      <Format {...part} />
      <RulesFold {...part} />
      <TableFold {...part} />
    </Form>
  );
}

function Presets({ form, settings, change }: Part) {
  return (
    <Choice<string | undefined>
      label={t("preset")}
      value={presetOf(form, settings)}
      options={Object.keys(form.room_presets).map((value) => ({
        value,
        label: t(`preset.${value}`),
        hint: presetLine(form, settings, value),
      }))}
      onChange={(name) => name && change(choosePreset(form, settings, name))}
    />
  );
}

function Format(part: Part) {
  const { form, settings, change } = part;
  const { tournament, match } = settings;
  const [level, hands] = [tournament?.level_seconds ?? USUAL_LEVEL, match?.hands ?? 8];
  const formats = ["ring_game", "match", ...(form.has_tournament ? ["tournament"] : [])];
  const length = {
    name: "match.hands",
    value: hands,
    onChange: (value: number) => change({ match: { hands: value } }),
  };
  return (
    <>
      <Choice
        label={t("friends.format")}
        value={(tournament && "tournament") || (match ? "match" : "ring_game")}
        options={formats.map((value) => ({ value, label: t(`friends.${value}`) }))}
        onChange={(value) =>
          change({
            tournament: value === "tournament" ? { level_seconds: level } : null,
            match: value === "match" ? { hands } : null,
          })
        }
      />
      <div class="settings-list">
        {match && (
          <UsualOrOther
            {...length}
            label={t("friends.match.length")}
            usual={MATCH_LENGTHS}
            text={handsText}
          >
            <NumberField {...length} label={t("friends.match.hands")} />
          </UsualOrOther>
        )}
        {tournament && (
          <Select
            label={t("friends.level_length")}
            value={level}
            options={withPresent(LEVELS, level, lengthText)}
            onChange={(level_seconds) => change({ tournament: { level_seconds } })}
          />
        )}
        <Stakes {...part} />
      </div>
    </>
  );
}

/** Each choice brings the chips that suit it. Any other amounts are typed in `TableFold`. */
function Stakes({ form, settings, change }: Part) {
  const text = (game: Game, chips: number | undefined) =>
    t("friends.stakes.value", { bets: forcedBets(game), chips });
  const games = (form.game === "holdem" ? BIG_BLINDS : ANTES).map((stake) =>
    withStake(form, settings.game, stake),
  );
  const usual = games.map((game) => text(game, usualChips(form, game)));
  const present = text(settings.game, settings.chips);
  return (
    <Select
      label={t(form.game === "holdem" ? "friends.stakes.blinds" : "friends.stakes.ante")}
      value={present}
      options={withPresent(usual, present, String)}
      onChange={(chosen) => change({ game: games[usual.indexOf(chosen)], chips: undefined })}
    />
  );
}
