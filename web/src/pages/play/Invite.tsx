import { t } from "../../i18n";
import { Share } from "../../ui/Share";
import type { PanelProps } from "./panels";

const THIS_MACHINE = /^(localhost|127\.[\d.]+|\[::1\])$/;

export function Invite({ visit: { link }, room }: PanelProps) {
  return (
    <>
      <Share
        url={link.url}
        qr={`/api/qr.svg?path=${encodeURIComponent(link.path)}`}
        code={link.code}
        codeLabel={t("friends.code")}
      />
      {room.locked && <p class="hint">{t("panel.invite.locked")}</p>}
      {THIS_MACHINE.test(new URL(link.url).hostname) && (
        <p class="hint">{t("panel.invite.loopback")}</p>
      )}
    </>
  );
}
