import { Chip, OwnAvatar } from "../../art";
import { formatNumber, t } from "../../i18n";
import { me } from "../../net/me";
import { Dialog } from "../../ui/overlays/Dialog";
import { NameForm, Preferences } from "../../ui/page/Preferences";
import { Devices } from "./Devices";
import { OwnData } from "./OwnData";

export function Profile({ onClose }: { onClose: () => void }) {
  const player = me.value;
  if (!player) return null;
  return (
    <Dialog title={t("lobby.profile")} onClose={onClose}>
      <div class="purse">
        <OwnAvatar id={player.id} />
        <p>
          <b>
            <Chip /> {formatNumber(player.wallet)}
          </b>
          <span class="hint">
            {player.at_tables > 0
              ? t("lobby.wallet.at_tables", { coins: player.at_tables })
              : t("lobby.wallet")}
          </span>
          {player.held > 0 && (
            <span class="hint">{t("lobby.wallet.held", { coins: player.held })}</span>
          )}
        </p>
      </div>
      <NameForm />
      <Preferences />
      <Devices onLeave={onClose} />
      <OwnData player={player} onGone={onClose} />
    </Dialog>
  );
}
