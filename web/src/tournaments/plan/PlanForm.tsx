import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import {
  changed,
  draftOf,
  mostSeats,
  type Part,
  settingsOf,
  stakeOf,
  withStake,
} from "../../friends/draft";
import { RulesFold } from "../../friends/RulesFold";
import { TableFold } from "../../friends/TableFold";
import type { GameName } from "../../games";
import { formatNumber, t } from "../../i18n";
import { useGameForms } from "../../net/forms";
import { ApiError } from "../../net/http";
import type { BlindLevel, Structure, TournamentPlan } from "../../net/wire";
import { Form } from "../../ui/forms/Form";
import { Select, TextField } from "../../ui/forms/fields";
import { GameChoice } from "../../ui/forms/GameChoice";
import { Spinner } from "../../ui/Spinner";
import { LevelsFold } from "./LevelsFold";
import { EntryFold, FieldFold, Length, StartTime } from "./parts";

const NAME_LENGTH = 60;
const USUAL: Structure = { minutes: 120, expected: 9 };
const USUAL_CHIPS = 10_000;
const USUAL_CHAIRS = 9;
const LEAST_STAKE = 2;

interface Props {
  /** With real cards there is no clock for turns, and no AI player. */
  isLive: boolean;
  initial?: TournamentPlan;
  /** The game, the starting chips and the size of a table can no longer be changed. */
  hasBegun?: boolean;
  submit: string;
  onSubmit: (plan: TournamentPlan) => unknown;
  /** Goes above the fields. */
  children?: ComponentChildren;
  /** Goes below them. */
  last?: ComponentChildren;
}

/** Everything about a tournament. A length is enough, and the rest is folded away. */
export function PlanForm(props: Props) {
  const { isLive, initial = {}, hasBegun, submit, onSubmit, children, last } = props;
  const { name = "", structure: given, starts_at, fill_to, paid, ...table } = initial;
  const forms = useGameForms().filter(({ has_tournament }) => has_tournament);
  const [draft, setDraft] = useState(() =>
    draftOf("holdem", { chips: USUAL_CHIPS, chairs: USUAL_CHAIRS, ...table, tournament: {} }),
  );
  const [own, setOwn] = useState<TournamentPlan>({
    name,
    fill_to,
    paid,
    starts_at: 1000 * (starts_at ?? 0) > Date.now() ? starts_at : null,
  });
  const [timing, setTiming] = useState(given ?? USUAL);
  // Each game has levels of its own, so trying the other loses nothing typed.
  const [edited, setEdited] = useState<Partial<Record<GameName, BlindLevel[]>>>({
    [draft.name]: given?.levels,
  });
  const form = forms.find(({ game }) => game === draft.name) ?? forms[0];
  if (!form) return <Spinner />;

  const settings = settingsOf(draft, form);
  const { chairs, chips = USUAL_CHIPS } = settings;
  // The levels set the stakes, but the game's own must still be ones that the chips can pay.
  const isTooDear = chips < (stakeOf(settings.game) ?? 0);
  const game = isTooDear ? withStake(form, settings.game, LEAST_STAKE) : settings.game;
  const structure = { ...timing, levels: edited[form.game] ?? [] };
  const plan = { ...settings, ...own, game, structure };
  const part: Part = { form, settings, change: (changes) => setDraft(changed(draft, changes)) };
  const timed = { structure, change: (changes: Structure) => setTiming({ ...timing, ...changes }) };
  const online = { plan, change: (changes: TournamentPlan) => setOwn({ ...own, ...changes }) };
  const sizes = Array.from({ length: mostSeats(form, game) - 1 }, (_, index) => index + 2);

  function send(): unknown {
    if (isLive) return onSubmit({ name: own.name, game, chips, chairs, structure });
    if (plan.starts_at && 1000 * plan.starts_at < Date.now()) {
      throw new ApiError("start_has_passed", { field: "starts_at" });
    }
    return onSubmit(plan);
  }

  return (
    <Form submit={submit} onSubmit={send}>
      {children}
      <TextField
        name="name"
        label={t("organiser.name")}
        value={own.name ?? ""}
        maxLength={NAME_LENGTH}
        onChange={(value) => online.change({ name: value })}
      />
      {!hasBegun && (
        <GameChoice
          games={forms.map((each) => each.game)}
          value={form.game}
          onChange={(value) => setDraft({ ...draft, name: value })}
        />
      )}
      {structure.levels.length === 0 && <Length {...timed} />}
      {!isLive && <StartTime {...online} />}
      {isLive && !hasBegun && (
        <Select
          name="chairs"
          label={t("organiser.chairs")}
          value={chairs}
          options={sizes.map((value) => ({ value, label: formatNumber(value) }))}
          onChange={(value) => part.change({ chairs: value })}
        />
      )}
      <LevelsFold
        plan={{ game, chips, structure }}
        onChips={hasBegun ? undefined : (value) => part.change({ chips: value })}
        onAntes={(antes) => timed.change({ antes })}
        onLevels={(levels) => setEdited({ ...edited, [form.game]: levels })}
      />
      <EntryFold {...timed} />
      {!isLive && (
        <>
          <FieldFold {...online} />
          <TableFold {...part} isWhole={false} />
          <RulesFold {...part} />
        </>
      )}
      {last}
    </Form>
  );
}
