import { t } from "../../i18n";
import { me, updateMe } from "../../net/me";
import type { HeldSeat as Seat } from "../../net/wire";
import { Button } from "../../ui/Button";
import { confirm, question } from "../../ui/overlays/Confirm";
import { toast } from "../../ui/overlays/toast";

export function heldSeats(): Seat[] {
  return (me.value?.seats ?? []).filter((seat) => ["public", "friends"].includes(seat.kind));
}

/** A seat that the player holds, with its chips, a way back and a way out. */
export function HeldSeat({ seat: { table, game, chips, chairs, path } }: { seat: Seat }) {
  const code = me.value?.tables.find((link) => link.table === table)?.code;

  async function leave(): Promise<void> {
    if (code && !(await confirm(question("lobby.leave")))) return;
    const { seats } = await updateMe(`/api/tables/${table}/leave`);
    if (seats.some((seat) => seat.table === table)) toast(t("panel.leaving"));
  }

  const facts = { game: t(`app.game.${game}`), code, chips, count: chairs };
  return (
    <p class="callout held-seat">
      <span>{t(code ? "lobby.seated.friends" : "lobby.seated", facts)}</span>
      <Button class="quiet" onClick={leave}>
        {t("lobby.leave")}
      </Button>
      <a class="btn primary" href={path}>
        {t("lobby.return")}
      </a>
    </p>
  );
}
