/** Who is in the club, and a member's own settings and the owner's. */
import { useState } from "preact/hooks";
import { Icon } from "../../art";
import { t } from "../../i18n";
import { post } from "../../net/http";
import type { ClubMember } from "../../net/wire";
import { navigate } from "../../router";
import { Button } from "../../ui/Button";
import { Form } from "../../ui/forms/Form";
import { TextField } from "../../ui/forms/fields";
import { confirm, question } from "../../ui/overlays/Confirm";
import { toast } from "../../ui/overlays/toast";
import { InviteButton, RecoveryCode } from "./Codes";
import { type Club, isInClub } from "./club";
import { MemberSheet } from "./MemberSheet";

const ORDER = ["owner", "host", "member", "guest", "former"];

export function Members({ club }: { club: Club }) {
  const [shown, setShown] = useState<string>();
  const everyone = ORDER.flatMap((role) => club.members.filter((each) => each.role === role));
  const inside = everyone.filter(isInClub);
  const others = everyone.filter((each) => !isInClub(each) && each.name);
  const row = ({ id, role }: ClubMember) => (
    <button key={id} type="button" class="club-member" onClick={() => setShown(id)}>
      <bdi>{club.nameOf(id)}</bdi>
      <span class="hint">
        {[id === club.you && t("club.you"), role !== "member" && t(`club.role.${role}`)]
          .filter(Boolean)
          .join(" · ")}
      </span>
      <Icon name="next" />
    </button>
  );
  return (
    <>
      <section class="panel">
        <h2>{t("club.members", { count: inside.length })}</h2>
        {club.isHost && <InviteButton club={club} />}
        <div>{inside.map(row)}</div>
        {others.length > 0 && (
          <details class="more">
            <summary>{t("club.members.others", { count: others.length })}</summary>
            <div>{others.map(row)}</div>
          </details>
        )}
      </section>
      <OwnSettings club={club} />
      {shown && <MemberSheet club={club} id={shown} onClose={() => setShown(undefined)} />}
    </>
  );
}

function NameForm(props: { club: Club; route: string; label: string; name: string }) {
  const [name, setName] = useState(props.name);
  async function save(): Promise<void> {
    await props.club.change(props.route, { name });
    toast(t("club.saved"));
  }
  return (
    <Form inline submit={t("app.save")} onSubmit={save}>
      <TextField name="name" label={props.label} value={name} onChange={setName} required />
    </Form>
  );
}

function OwnSettings({ club }: { club: Club }) {
  const [isKeeping, setKeeping] = useState(false);
  const [own, isOwner] = [club.nameOf(club.you), club.role === "owner"];
  const way = isOwner ? "close" : "leave";

  async function newCode(): Promise<void> {
    setKeeping(!club.has_recovery_code || (await confirm(question("club.recovery.replace"))));
  }

  async function go(): Promise<void> {
    if (!(await confirm(question(`club.${way}`, { name: club.name })))) return;
    await post(`${club.api}/${way}`);
    navigate("/c", { replace: true });
  }

  return (
    <details class="more">
      <summary>{t("club.settings")}</summary>
      <div class="form">
        <NameForm key={own} club={club} route="/own-name" label={t("club.own_name")} name={own} />
        {isOwner && <NameForm club={club} route="/name" label={t("club.name")} name={club.name} />}
        <Button onClick={newCode}>
          {t(club.has_recovery_code ? "club.recovery.replace.action" : "club.recovery.get")}
        </Button>
        <Button onClick={go}>{t(`club.${way}.action`)}</Button>
      </div>
      {isKeeping && <RecoveryCode club={club} onClose={() => setKeeping(false)} />}
    </details>
  );
}
