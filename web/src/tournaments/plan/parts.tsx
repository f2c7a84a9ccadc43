import { Fold } from "../../friends/Fold";
import { AI_LEVELS, withPresent } from "../../friends/settings";
import { formatNumber, t } from "../../i18n";
import type { Structure, TournamentPlan } from "../../net/wire";
import { NumberField, Select, Switch } from "../../ui/forms/fields";
import { useRefusal } from "../../ui/forms/refusal";
import { dateText, entryText } from "../words";

const MINUTES = [15, 30, 45, 60, 90, 120, 180, 240, 300, 360];
const LATE_LEVELS = [0, 1, 2, 3, 4, 5, 6, 8, 10, 12];
const REENTRIES = [0, 1, 2, 3, 10];
const HOUR_SECONDS = 3600;

interface StructureProps {
  structure: Structure;
  change: (changes: Structure) => void;
}

export function Length({ structure: { minutes, expected }, change }: StructureProps) {
  const text = (count: number) =>
    count < 60 || count % 30
      ? t("app.minutes", { count })
      : t("organiser.hours", { count: count / 60 });
  return (
    <div class="form-row">
      <Select
        name="structure.minutes"
        label={t("organiser.length")}
        value={minutes ?? 0}
        options={withPresent(MINUTES, minutes ?? 0, (n) => (n ? text(n) : t("app.none")))}
        onChange={(value) => change({ minutes: value || null })}
      />
      <NumberField
        name="structure.expected"
        label={t("organiser.expected")}
        value={expected ?? 0}
        onChange={(value) => change({ expected: value })}
      />
    </div>
  );
}

export function EntryFold({ structure, change }: StructureProps) {
  const { late_entry = 0, reentries = 0 } = structure;
  return (
    <Fold title={t("organiser.late")} state={entryText(structure)}>
      <Select
        name="structure.late_entry"
        label={t("organiser.late.closes")}
        value={late_entry}
        options={withPresent(LATE_LEVELS, late_entry, (level) =>
          level ? t("organiser.late.after", { level }) : t("organiser.late.at_start"),
        )}
        onChange={(value) => change({ late_entry: value, reentries: value && reentries })}
      />
      {late_entry > 0 && (
        <Select
          name="structure.reentries"
          label={t("organiser.late.reentries")}
          value={reentries}
          options={withPresent(REENTRIES, reentries, (n) => (n ? formatNumber(n) : t("app.none")))}
          onChange={(value) => change({ reentries: value })}
        />
      )}
    </Fold>
  );
}

interface OnlineProps {
  plan: TournamentPlan;
  change: (changes: TournamentPlan) => void;
}

export function FieldFold({ plan, change }: OnlineProps) {
  const { fill_to, ai_level = "standard", paid = 3, structure } = plan;
  const state = fill_to ? t("organiser.fill.to", { count: fill_to }) : t("organiser.fill.none");
  return (
    <Fold title={t("organiser.field")} state={state}>
      <Switch
        label={t("organiser.fill")}
        value={typeof fill_to === "number"}
        onChange={(isOn) => change({ fill_to: isOn ? (structure?.expected ?? 9) : null })}
      />
      {typeof fill_to === "number" && (
        <>
          <NumberField
            name="fill_to"
            label={t("organiser.fill.size")}
            value={fill_to}
            onChange={(value) => change({ fill_to: value })}
          />
          <Select
            label={t("friends.ai_level")}
            value={ai_level}
            options={AI_LEVELS.map((value) => ({ value, label: t(`friends.ai.${value}`) }))}
            onChange={(value) => change({ ai_level: value })}
          />
        </>
      )}
      <NumberField
        name="paid"
        label={t("organiser.paid")}
        value={paid}
        onChange={(value) => change({ paid: value })}
      />
    </Fold>
  );
}

/** What a `datetime-local` field holds: the time on the viewer's own clock. */
function localTime(seconds: number): string {
  const offset = 60 * new Date(1000 * seconds).getTimezoneOffset();
  return new Date(1000 * (seconds - offset)).toISOString().slice(0, 16);
}

export function StartTime({ plan: { starts_at }, change }: OnlineProps) {
  const { attributes, message } = useRefusal("starts_at");
  const soon = HOUR_SECONDS * Math.ceil(Date.now() / 1000 / HOUR_SECONDS + 0.25);
  return (
    <>
      <Switch
        label={t("organiser.timed")}
        value={Boolean(starts_at)}
        onChange={(isOn) => change({ starts_at: isOn ? soon : null })}
      />
      {starts_at ? (
        <label class="labelled">
          <span class="label">{t("organiser.timed.at")}</span>
          <input
            {...attributes}
            class="field"
            type="datetime-local"
            required
            // A half-typed date has no value, so the field is left to hold its own.
            defaultValue={localTime(starts_at)}
            onInput={({ currentTarget }) => {
              const seconds = new Date(currentTarget.value).getTime() / 1000;
              if (seconds) change({ starts_at: seconds });
            }}
          />
          {message ?? <span class="hint">{dateText(starts_at)}</span>}
        </label>
      ) : null}
    </>
  );
}
