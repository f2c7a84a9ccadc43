import { t } from "../../../i18n";
import { post } from "../../../net/http";
import { isLocal } from "../../../tournaments/words";
import { Button } from "../../../ui/Button";
import { Share } from "../../../ui/Share";
import { useDoor } from "../door";
import type { PanelProps } from "../surroundings";

export function Invite({ visit: { link }, room }: PanelProps) {
  const door = useDoor(link);
  const { host } = new URL(link.url);
  const letIn = (player: string) =>
    post(`/api/tables/${link.table}/let-in`, { player }).finally(door.retry);
  return (
    <>
      {door.value?.knocks.map(({ player, name }) => (
        <p key={player} class="knock" role="status">
          <bdi>{t("door.knock", { name })}</bdi>
          <Button primary onClick={() => letIn(player)}>
            {t("door.let_in")}
          </Button>
        </p>
      ))}
      <Share
        url={link.url}
        qr={`/api/qr.svg?path=${encodeURIComponent(link.path)}`}
        code={link.code && (door.digits ?? "··· ···")}
        codeLabel={t("door.digits")}
      />
      {link.code && <p class="hint">{t("door.how", { site: host, code: link.code })}</p>}
      {room.locked && <p class="hint">{t("panel.invite.locked")}</p>}
      {isLocal(link.url) && <p class="hint">{t("panel.invite.loopback")}</p>}
    </>
  );
}
