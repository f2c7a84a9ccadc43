/** The codes that a club gives out: its invitation, a member's own, and a host's one-time link. */
import { useState } from "preact/hooks";
import { Icon } from "../../art";
import { t } from "../../i18n";
import { get, post } from "../../net/http";
import type { ClubCode } from "../../net/wire";
import { Button } from "../../ui/Button";
import { copyText } from "../../ui/copy";
import { confirm, question } from "../../ui/overlays/Confirm";
import { Dialog } from "../../ui/overlays/Dialog";
import { Share } from "../../ui/Share";
import { Pending, useLoad } from "../../ui/useLoad";
import type { Club } from "./club";

interface Props {
  club: Club;
  onClose: () => void;
}

export function InviteButton({ club }: { club: Club }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button primary onClick={() => setOpen(true)}>
        <Icon name="share" />
        {t("club.invite")}
      </Button>
      {isOpen && <Invitation club={club} onClose={() => setOpen(false)} />}
    </>
  );
}

export function Invitation({ club, onClose }: Props) {
  const route = `${club.api}/invitation`;
  const link = useLoad("", (signal) => get<ClubCode>(route, {}, signal));
  async function replace(): Promise<void> {
    if (!(await confirm(question("club.invite.replace")))) return;
    await post(route);
    link.retry();
  }
  return (
    <Dialog title={t("club.invite")} onClose={onClose}>
      <p class="hint">{t("club.invite.hint")}</p>
      {link.value ? <Share {...link.value} codeLabel={t("club.code")} /> : <Pending of={link} />}
      {club.role === "owner" && (
        <Button onClick={replace}>{t("club.invite.replace.action")}</Button>
      )}
    </Dialog>
  );
}

/** It shows the code and no link, since the server's address may be what changes. */
export function RecoveryCode({ club, onClose }: Props) {
  const made = useLoad("", async () => {
    const { code } = await post<ClubCode>(`${club.api}/recovery-code`);
    club.refresh();
    return code.replace(/.{4}(?!$)/g, "$&-");
  });
  const code = made.value;
  return (
    <Dialog title={t("club.recovery")} kind="question" onClose={onClose}>
      {code ? (
        <>
          <p class="club-secret">
            <bdi>{`${club.name} · ${club.nameOf(club.you)}`}</bdi>
            <b class="code">{code}</b>
          </p>
          <p>{t("club.recovery.keep")}</p>
          <div class="form-row">
            <Button onClick={() => copyText(code)}>{t("club.recovery.copy")}</Button>
            <Button primary onClick={onClose}>
              {t("club.recovery.kept")}
            </Button>
          </div>
        </>
      ) : (
        <Pending of={made} />
      )}
    </Dialog>
  );
}

export function MemberLink({ club, member, onClose }: Props & { member: string }) {
  const link = useLoad(member, () => post<ClubCode>(`${club.api}/members/${member}/link`));
  return (
    <Dialog title={t("club.link")} onClose={onClose}>
      <p>{t("club.link.hint", { name: club.nameOf(member) })}</p>
      {link.value ? (
        <Share url={link.value.url} qr={link.value.qr} codeLabel={t("club.code")} />
      ) : (
        <Pending of={link} />
      )}
    </Dialog>
  );
}
