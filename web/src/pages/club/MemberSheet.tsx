/** One member's record, and what a host or the owner may do about them. */
import { useState } from "preact/hooks";
import { formatNumber, formatSigned, t } from "../../i18n";
import { get } from "../../net/http";
import type { ClubMember, MemberRecord, SeasonFinish } from "../../net/wire";
import { Button } from "../../ui/Button";
import { Form } from "../../ui/forms/Form";
import { Select } from "../../ui/forms/fields";
import { confirm, question } from "../../ui/overlays/Confirm";
import { Dialog } from "../../ui/overlays/Dialog";
import { Pending, useLoad } from "../../ui/useLoad";
import { MemberLink } from "./Codes";
import { type Club, isInClub, scoreText, signOf } from "./club";

export function MemberSheet(props: { club: Club; id: string; onClose: () => void }) {
  const { club, id, onClose } = props;
  const record = useLoad(id, (signal) =>
    get<MemberRecord>(`${club.api}/members/${id}`, {}, signal),
  );
  const member = club.members.find((each) => each.id === id);
  return (
    <Dialog title={club.nameOf(id)} onClose={onClose}>
      {record.value ? (
        <Career club={club} id={id} finishes={record.value.seasons} />
      ) : (
        <Pending of={record} />
      )}
      {club.isHost && member?.name && id !== club.you && (
        <Powers club={club} member={member} onGone={onClose} />
      )}
    </Dialog>
  );
}

function Career({ club, id, finishes }: { club: Club; id: string; finishes: SeasonFinish[] }) {
  if (finishes.length === 0) return <p class="hint">{t("club.record.none")}</p>;
  const total = (figure: "played" | "wins" | "net") =>
    finishes.reduce((sum, { standing }) => sum + standing[figure], 0);
  return (
    <>
      <dl class="club-figures">
        {(["played", "wins", "net"] as const).map((figure) => (
          <div key={figure}>
            <dt>{t(`club.column.${figure}`)}</dt>
            <dd class={figure === "net" ? signOf(total(figure)) : undefined}>
              {(figure === "net" ? formatSigned : formatNumber)(total(figure))}
            </dd>
          </div>
        ))}
      </dl>
      <table class="club-table">
        <thead>
          <tr>
            <th class="name">{t("club.season")}</th>
            <th>{t("club.column.rank")}</th>
            <th>{t("club.column.score")}</th>
          </tr>
        </thead>
        <tbody>
          {club.seasons.flatMap(({ id, name, scoring }) =>
            finishes
              .filter(({ season }) => season === id)
              .map(({ standing }) => (
                <tr key={id}>
                  <td class="name">{name}</td>
                  <td>{standing.rank}</td>
                  <td>{scoreText(standing.score, scoring)}</td>
                </tr>
              )),
          )}
        </tbody>
      </table>
      <a class="btn" href={`${club.path}/results?member=${id}`}>
        {t("club.record.results")}
      </a>
    </>
  );
}

function Powers({ club, member, onGone }: { club: Club; member: ClubMember; onGone: () => void }) {
  const [isLinking, setLinking] = useState(false);
  const [isOwner, { id, name, role }] = [club.role === "owner", member];
  const route = `/members/${id}`;
  const setRole = (role: string) => club.change(`${route}/role`, { role });
  const asked = (key: string) => confirm(question(key, { name }));
  const handOver = async () => (await asked("club.hand_over")) && setRole("owner");

  async function remove(): Promise<void> {
    if (!(await asked("club.remove"))) return;
    await club.change(`${route}/remove`);
    onGone();
  }

  return (
    <>
      {(isOwner || role === "member" || role === "guest") && (
        <Button onClick={() => setLinking(true)}>{t("club.link.make")}</Button>
      )}
      {isOwner && isInClub(member) && (
        <>
          <Button onClick={() => setRole(role === "host" ? "member" : "host")}>
            {t(role === "host" ? "club.dismiss" : "club.appoint")}
          </Button>
          <Button onClick={handOver}>{t("club.hand_over.action")}</Button>
        </>
      )}
      {isOwner && role !== "former" && <Button onClick={remove}>{t("club.remove.action")}</Button>}
      {role === "guest" && <Combine club={club} guest={member} onGone={onGone} />}
      {isLinking && <MemberLink club={club} member={id} onClose={() => setLinking(false)} />}
    </>
  );
}

function Combine({ club, guest, onGone }: { club: Club; guest: ClubMember; onGone: () => void }) {
  const options = club.members
    .filter((each) => each.id !== guest.id && (isInClub(each) || each.role === "guest"))
    .map(({ id }) => ({ value: id, label: club.nameOf(id) }));
  const [into, setInto] = useState(club.you);
  async function combine(): Promise<void> {
    const names = { guest: guest.name, name: club.nameOf(into) };
    if (!(await confirm(question("club.combine", names)))) return;
    await club.change(`/members/${guest.id}/combine`, { into });
    onGone();
  }
  return (
    <Form inline submit={t("club.combine.action")} onSubmit={combine}>
      <Select label={t("club.combine.into")} value={into} options={options} onChange={setInto} />
    </Form>
  );
}
