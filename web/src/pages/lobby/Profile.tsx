import { Avatar, Chip } from "../../art";
import { formatNumber, t } from "../../i18n";
import { me } from "../../net/me";
import { Dialog } from "../../ui/Dialog";
import { NameForm, Preferences } from "../../ui/Preferences";
import { Devices } from "./Devices";

export function Profile({ onClose }: { onClose: () => void }) {
  const player = me.value;
  if (!player) return null;
  return (
    <Dialog title={t("lobby.profile")} onClose={onClose}>
      <div class="purse">
        <Avatar seed={player.id} />
        <p>
          <b>
            <Chip /> {formatNumber(player.wallet)}
          </b>
          <span class="hint">
            {player.at_tables > 0
              ? t("lobby.wallet.at_tables", { coins: player.at_tables })
              : t("lobby.wallet")}
          </span>
        </p>
      </div>
      <NameForm />
      <Preferences />
      <Devices onLeave={onClose} />
    </Dialog>
  );
}
