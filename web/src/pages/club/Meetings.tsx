/** The club's diary: the next event with who is coming, and the later ones folded away. */
import { useState } from "preact/hooks";
import { Icon } from "../../art";
import { t } from "../../i18n";
import type { ClubMeeting } from "../../net/wire";
import { dateText } from "../../tournaments/words";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/forms/Choice";
import { Form } from "../../ui/forms/Form";
import { DateField, Select, TextField } from "../../ui/forms/fields";
import { confirm, question } from "../../ui/overlays/Confirm";
import { Dialog } from "../../ui/overlays/Dialog";
import { toastError } from "../../ui/overlays/toast";
import { type Club, localTime } from "./club";

const ANSWERS = ["yes", "maybe", "no"] as const;
const LENGTHS = [60, 120, 180, 240, 300, 360, 480];
const WEEK = 7 * 86_400;

export function Meetings({ club }: { club: Club }) {
  const [editing, setEditing] = useState<ClubMeeting | "new">();
  const [next, ...later] = club.meetings.map((meeting) => (
    <Meeting key={meeting.id} club={club} meeting={meeting} onEdit={() => setEditing(meeting)} />
  ));
  return (
    <section class="panel">
      <h2>{t("club.next")}</h2>
      {next ?? <p class="hint">{t("club.next.none")}</p>}
      {later.length > 0 && (
        <details class="more">
          <summary>{t("club.next.later", { count: later.length })}</summary>
          <div class="form">{later}</div>
        </details>
      )}
      {club.isHost && (
        <Button onClick={() => setEditing("new")}>
          <Icon name="plus" />
          {t("club.meeting.new")}
        </Button>
      )}
      {editing && (
        <MeetingForm
          club={club}
          meeting={editing === "new" ? undefined : editing}
          onClose={() => setEditing(undefined)}
        />
      )}
    </section>
  );
}

function Meeting(props: { club: Club; meeting: ClubMeeting; onEdit: () => void }) {
  const { club, meeting } = props;
  const route = `/meetings/${meeting.id}`;
  const [sending, setSending] = useState<string>();
  const said = (answer: string) =>
    club.members.filter(({ id }) => meeting.replies[id] === answer).map(({ name }) => name);

  function reply(answer?: string): void {
    setSending(answer);
    club
      .change(`${route}/reply`, { answer })
      .catch(toastError)
      .finally(() => setSending(undefined));
  }

  return (
    <article class="club-meeting">
      <h3>{meeting.title}</h3>
      <p>
        <b>{dateText(meeting.starts_at)}</b>
        {meeting.place && <span>{meeting.place}</span>}
        {meeting.note && <span class="hint">{meeting.note}</span>}
      </p>
      <Choice<string | undefined>
        label={t("club.meeting.coming")}
        value={sending ?? meeting.replies[club.you]}
        options={ANSWERS.map((value) => ({ value, label: t(`club.answer.${value}`) }))}
        onChange={reply}
      />
      {ANSWERS.filter((answer) => said(answer).length > 0).map((answer) => (
        <p key={answer} class="hint">
          {t(`club.said.${answer}`, { count: said(answer).length, names: said(answer) })}
        </p>
      ))}
      <div class="form-row">
        <a class="btn" href={`${club.api}${route}/event.ics`} download>
          <Icon name="download" />
          {t("club.meeting.calendar")}
        </a>
        {club.isHost && <Button onClick={props.onEdit}>{t("club.edit")}</Button>}
      </div>
    </article>
  );
}

function MeetingForm(props: { club: Club; meeting?: ClubMeeting; onClose: () => void }) {
  const { club, meeting, onClose } = props;
  const [plan, setPlan] = useState({
    title: meeting?.title ?? "",
    starts: meeting
      ? localTime(meeting.starts_at)
      : `${localTime(Date.now() / 1000 + WEEK).slice(0, 10)}T19:00`,
    minutes: meeting?.minutes ?? 180,
    place: meeting?.place ?? "",
    note: meeting?.note ?? "",
  });
  const route = meeting ? `/meetings/${meeting.id}` : "/meetings";
  const text = (name: "title" | "place" | "note") => ({
    name,
    label: t(`club.meeting.${name}`),
    value: plan[name],
    onChange: (value: string) => setPlan({ ...plan, [name]: value }),
  });

  async function save(): Promise<void> {
    const { starts, ...rest } = plan;
    const starts_at = Math.max(0, new Date(starts).getTime() / 1000);
    await club.change(route, { ...rest, starts_at });
    onClose();
  }

  async function cancel(): Promise<void> {
    if (!(await confirm(question("club.meeting.cancel", { title: meeting?.title })))) return;
    await club.change(`${route}/cancel`);
    onClose();
  }

  return (
    <Dialog title={t(meeting ? "club.edit" : "club.meeting.new")} onClose={onClose}>
      <Form submit={t("app.save")} onSubmit={save}>
        <TextField {...text("title")} required />
        <DateField
          name="starts_at"
          type="datetime-local"
          label={t("club.meeting.starts")}
          value={plan.starts}
          onChange={(starts) => setPlan({ ...plan, starts })}
        />
        <Select
          label={t("club.meeting.length")}
          value={plan.minutes}
          options={[...new Set([...LENGTHS, plan.minutes])].map((value) => ({
            value,
            label: t("club.hours", { count: value / 60 }),
          }))}
          onChange={(minutes) => setPlan({ ...plan, minutes })}
        />
        <TextField {...text("place")} />
        <TextField {...text("note")} />
      </Form>
      {meeting && <Button onClick={cancel}>{t("club.meeting.cancel.action")}</Button>}
    </Dialog>
  );
}
