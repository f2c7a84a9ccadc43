/** A host types in a result from elsewhere, or corrects one. */
import { useState } from "preact/hooks";
import { Icon } from "../../../art";
import type { GameName } from "../../../games";
import { t } from "../../../i18n";
import { post } from "../../../net/http";
import type { ClubPage, ClubPlace, ClubResult } from "../../../net/wire";
import { Button } from "../../../ui/Button";
import { Choice } from "../../../ui/forms/Choice";
import { Form } from "../../../ui/forms/Form";
import {
  DateField,
  NumberField,
  Select,
  SignedField,
  Switch,
  TextField,
} from "../../../ui/forms/fields";
import { GameChoice } from "../../../ui/forms/GameChoice";
import { Dialog } from "../../../ui/overlays/Dialog";
import { type Club, localTime } from "../club";

const FORMATS = ["tournament", "match", "ring"];

function rankedByNet(places: ClubPlace[]): ClubPlace[] {
  const above = (net = 0) => places.filter((other) => (other.net ?? 0) > net).length;
  return places.map((line) => ({ ...line, place: 1 + above(line.net) }));
}

export function ResultForm(props: { club: Club; result?: ClubResult; onClose: () => void }) {
  const { club, result, onClose } = props;
  const [openedAt] = useState(Math.floor(Date.now() / 1000));
  const today = localTime(openedAt).slice(0, 10);
  const [draft, setDraft] = useState({
    name: "",
    day: today,
    game: "holdem" as GameName,
    format: result?.format ?? "tournament",
    counts: result?.counts ?? true,
    season: result?.season,
    note: "",
  });
  const [edited, setEdited] = useState<ClubPlace[]>();
  const places = edited ?? result?.places ?? [];
  const isByNet = draft.format === "ring" || draft.format === "match";
  const field = <K extends keyof typeof draft>(key: K) => ({
    value: draft[key],
    onChange: (value: (typeof draft)[K]) => setDraft({ ...draft, [key]: value }),
  });

  async function save(): Promise<void> {
    const { name, day, game, format, ...correction } = draft;
    const given = edited && (isByNet ? rankedByNet(edited) : edited);
    if (result) {
      const body = { ...correction, version: result.version, places: given };
      await club.change(`/results/${result.id}`, body);
    } else {
      const ended_at = day === today ? openedAt : new Date(`${day}T12:00`).getTime() / 1000;
      await club.change("/results", { name, game, format, ended_at, places: given ?? [] });
    }
    onClose();
  }

  return (
    <Dialog title={t(result ? "club.correct" : "club.result.new")} onClose={onClose}>
      <Form submit={t("app.save")} onSubmit={save} long>
        <p class="hint">{t("club.correct.hint")}</p>
        {!result && (
          <>
            <TextField name="name" label={t("club.result.name")} {...field("name")} />
            <DateField name="ended_at" type="date" label={t("club.result.day")} {...field("day")} />
            <GameChoice {...field("game")} />
            <Choice
              label={t("friends.format")}
              options={FORMATS.map((value) => ({ value, label: t(`club.format.${value}`) }))}
              {...field("format")}
            />
          </>
        )}
        <Places club={club} places={places} isByNet={isByNet} onChange={setEdited} />
        {result && (
          <>
            <Switch label={t("club.result.counts")} {...field("counts")} />
            {club.seasons.length > 1 && (
              <Select
                label={t("club.season")}
                options={club.seasons.map(({ id, name }) => ({ value: id, label: name }))}
                {...field("season")}
              />
            )}
            <TextField name="note" label={t("club.correct.note")} {...field("note")} />
          </>
        )}
      </Form>
    </Dialog>
  );
}

interface PlacesProps {
  club: Club;
  places: ClubPlace[];
  /** The places follow from the chips, so they are not asked for. */
  isByNet: boolean;
  onChange: (places: ClubPlace[]) => void;
}

function Places({ club, places, isByNet, onChange }: PlacesProps) {
  const [guest, setGuest] = useState("");
  const isPlaced = (id: string) => places.some(({ member }) => member === id);
  const free = club.members.filter((m) => m.name && m.role !== "combined" && !isPlaced(m.id));
  const last = Math.max(places.length, ...places.map(({ place }) => place));
  const add = (member: string) => onChange([...places, { member, place: last + 1, net: 0 }]);
  const edit = (line: ClubPlace, changes: Partial<ClubPlace>) =>
    onChange(places.map((other) => (other === line ? { ...line, ...changes } : other)));

  async function addGuest(): Promise<void> {
    const { members } = await post<ClubPage>(`${club.api}/guests`, { name: guest });
    const guests = members.filter(({ id, role }) => role === "guest" && !isPlaced(id));
    const added =
      guests.find(({ id }) => !club.members.some((known) => known.id === id)) ??
      guests.find(({ name }) => name?.toLowerCase() === guest.trim().toLowerCase());
    club.refresh();
    if (added) add(added.id);
    setGuest("");
  }

  return (
    <>
      {places.map((line) => (
        <fieldset key={line.member} class="club-place">
          <legend>
            <bdi>{club.nameOf(line.member)}</bdi>
          </legend>
          {!isByNet && (
            <NumberField
              label={t("club.column.rank")}
              value={line.place}
              onChange={(place) => edit(line, { place })}
            />
          )}
          <SignedField
            label={t("club.column.net")}
            value={line.net ?? 0}
            onChange={(net) => edit(line, { net })}
          />
          <Button
            class="quiet square"
            label={t("club.result.drop", { name: club.nameOf(line.member) })}
            onClick={() => onChange(places.filter((other) => other !== line))}
          >
            <Icon name="close" />
          </Button>
        </fieldset>
      ))}
      {free.length > 0 && (
        <Select
          key={places.length}
          label={t(isByNet ? "club.result.add" : "club.result.add_next")}
          value=""
          options={[
            { value: "", label: "…" },
            ...free.map(({ id }) => ({ value: id, label: club.nameOf(id) })),
          ]}
          onChange={(id) => id && add(id)}
        />
      )}
      <div class="form inline">
        <TextField label={t("club.guest.name")} value={guest} onChange={setGuest} />
        <Button disabled={!guest.trim()} onClick={addGuest}>
          {t("club.guest.add")}
        </Button>
      </div>
    </>
  );
}
