/** A season's standings, and a host's form for how it is scored. */
import { useState } from "preact/hooks";
import { Icon } from "../../../art";
import { language, t } from "../../../i18n";
import { get } from "../../../net/http";
import type { ClubSeason, SeasonScoring, SeasonTable } from "../../../net/wire";
import { Button } from "../../../ui/Button";
import { Choice } from "../../../ui/forms/Choice";
import { Form } from "../../../ui/forms/Form";
import { NumberField, NumbersField, Select, Switch, TextField } from "../../../ui/forms/fields";
import { Dialog } from "../../../ui/overlays/Dialog";
import { PosterButton } from "../../../ui/poster";
import { Pending, useLoad } from "../../../ui/useLoad";
import { type Club, scoreText, signOf } from "../club";
import { MemberSheet } from "../MemberSheet";

const USUAL_BEST = 6;

function scoringText({ by, points, others, best }: SeasonScoring): string {
  const rule = t(`club.scoring.${by}.told`, { points, others });
  return best ? `${rule} ${t("club.scoring.best.told", { count: best })}` : rule;
}

export function Standings({ club }: { club: Club }) {
  const [chosen, setChosen] = useState<string>();
  const [editing, setEditing] = useState<"this" | "next">();
  const [member, setMember] = useState<string>();
  const [current] = club.seasons as [ClubSeason];
  const season = club.seasons.find(({ id }) => id === chosen) ?? current;
  const table = useLoad(`${season.id} ${club.edition}`, (signal) =>
    get<SeasonTable>(`${club.api}/seasons/${season.id}`, {}, signal),
  );
  const shown = table.value?.season.id === season.id ? table.value : undefined;

  function edited(): void {
    if (editing === "next") setChosen(undefined);
    setEditing(undefined);
  }

  return (
    <section class="panel">
      {club.seasons.length > 1 ? (
        <Select
          label={t("club.season")}
          value={season.id}
          options={club.seasons.map(({ id, name }) => ({ value: id, label: name }))}
          onChange={setChosen}
        />
      ) : (
        <h2>{season.name}</h2>
      )}
      {shown ? <Table club={club} table={shown} onMember={setMember} /> : <Pending of={table} />}
      <p class="hint">{scoringText(season.scoring)}</p>
      <p class="hint">{t("club.no_cash")}</p>
      {club.isHost && (
        <div class="form-row">
          <Button onClick={() => setEditing("this")}>{t("club.season.edit")}</Button>
          <Button onClick={() => setEditing("next")}>{t("club.season.new")}</Button>
        </div>
      )}
      {editing && (
        <SeasonForm
          club={club}
          season={season}
          isNew={editing === "next"}
          isEmpty={shown?.standings.length === 0}
          onClose={edited}
        />
      )}
      {member && <MemberSheet club={club} id={member} onClose={() => setMember(undefined)} />}
    </section>
  );
}

function Table(props: { club: Club; table: SeasonTable; onMember: (id: string) => void }) {
  const { club, onMember } = props;
  const { season, standings } = props.table;
  const isByNet = season.scoring.by === "net";
  if (standings.length === 0) return <p>{t("club.standings.none")}</p>;
  const rows = standings.map(({ rank, member, score }) => ({
    place: rank,
    name: club.nameOf(member),
    figure: isByNet ? score : t("club.points", { count: score }),
  }));
  const honour = t(season.id === club.seasons[0]?.id ? "club.leader" : "club.champion");
  const sheet = `${club.api}/seasons/${season.id}/standings.csv?lang=${language.value}`;
  return (
    <>
      <table class="club-table club-standings">
        <thead>
          <tr>
            <th>{t("club.column.rank")}</th>
            <th class="name">{t("club.column.name")}</th>
            <th>{t(`club.column.score.${season.scoring.by}`)}</th>
            <th>{t("club.column.played")}</th>
            <th>{t("club.column.wins")}</th>
          </tr>
        </thead>
        <tbody>
          {standings.map(({ member, rank, score, played, wins }) => (
            <tr key={member} class={member === club.you ? "own" : undefined}>
              <td>{rank}</td>
              <td class="name">
                <button type="button" onClick={() => onMember(member)}>
                  <bdi>{club.nameOf(member)}</bdi>
                </button>
              </td>
              <td class={isByNet ? signOf(score) : undefined}>
                <b>{scoreText(score, season.scoring)}</b>
              </td>
              <td>{played}</td>
              <td>{wins}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <div class="form-row">
        <PosterButton
          label={t("club.picture")}
          content={{ title: club.name, subtitle: season.name, honour, rows }}
        />
        <a class="btn" href={sheet} download>
          <Icon name="download" />
          {t("club.csv")}
        </a>
      </div>
    </>
  );
}

interface FormProps {
  club: Club;
  season: ClubSeason;
  /** A new season starts from the scoring of `season`. */
  isNew: boolean;
  isEmpty: boolean;
  onClose: () => void;
}

function SeasonForm({ club, season, isNew, isEmpty, onClose }: FormProps) {
  const next = t("club.season.numbered", { number: club.seasons.length + 1 });
  const [name, setName] = useState(isNew ? next : season.name);
  const [scoring, setScoring] = useState(season.scoring);
  const change = (changes: SeasonScoring) => setScoring({ ...scoring, ...changes });
  const route = isNew ? "/seasons" : `/seasons/${season.id}`;
  const send = (to: string, body?: unknown) => club.change(to, body).then(onClose);
  return (
    <Dialog title={t(isNew ? "club.season.new" : "club.season.edit")} onClose={onClose}>
      <p class="hint">{t(isNew ? "club.season.new.hint" : "club.season.edit.hint")}</p>
      <Form
        submit={t(isNew ? "club.season.begin" : "app.save")}
        onSubmit={() => send(route, { name, scoring })}
      >
        <TextField
          name="name"
          label={t("club.season.name")}
          value={name}
          onChange={setName}
          required
        />
        <Choice
          label={t("club.scoring")}
          value={scoring.by}
          options={(["points", "net"] as const).map((by) => ({
            value: by,
            label: t(`club.scoring.${by}`),
          }))}
          onChange={(by) => change({ by })}
        />
        {scoring.by === "points" && (
          <>
            <NumbersField
              name="scoring.points"
              label={t("club.scoring.list")}
              value={scoring.points ?? []}
              onChange={(points) => change({ points })}
            />
            <NumberField
              name="scoring.others"
              label={t("club.scoring.others")}
              value={scoring.others ?? 0}
              onChange={(others) => change({ others })}
            />
          </>
        )}
        <Switch
          label={t("club.scoring.best")}
          value={scoring.best !== null}
          onChange={(isOn) => change({ best: isOn ? USUAL_BEST : null })}
        />
        {scoring.best !== null && (
          <NumberField
            name="scoring.best"
            label={t("club.scoring.best.count")}
            value={scoring.best ?? USUAL_BEST}
            onChange={(best) => change({ best })}
          />
        )}
      </Form>
      {!isNew && isEmpty && club.seasons.length > 1 && (
        <Button onClick={() => send(`${route}/delete`)}>{t("club.season.delete")}</Button>
      )}
    </Dialog>
  );
}
