import { useState } from "preact/hooks";
import type { GameName } from "../../games";
import { t, word } from "../../i18n";
import { post } from "../../net/http";
import { me } from "../../net/me";
import type { LobbyRoom, QuickSeat, TableLink } from "../../net/wire";
import { navigate } from "../../router";
import { QuickTournament } from "../../tournaments/Quick";
import { Choice } from "../../ui/forms/Choice";
import { Form } from "../../ui/forms/Form";
import { NumberField } from "../../ui/forms/fields";
import { Dialog } from "../../ui/overlays/Dialog";
import { HeldSeat, heldSeats } from "./HeldSeat";
import { stakeText } from "./rooms";

interface Props {
  game: GameName;
  rooms: LobbyRoom[];
  onClose: () => void;
}

/** For those who want a say: the size of the table, the buy-in, or a table with someone at it. */
export function ChooseTable({ game, rooms, onClose }: Props) {
  const [wish, setWish] = useState<QuickSeat>({ game });
  const room = rooms.find(({ tier }) => tier === wish.tier) ?? rooms[0];
  if (!room) return null;
  const seats = wish.seats ?? room.seats[0];
  const held = heldSeats().find((seat) => seat.game === game && seat.tier === room.tier);
  const usual = Math.max(room.minimum, Math.min(room.buy_in, me.value?.wallet ?? 0));

  const sit = async () => {
    const link = await post<TableLink>("/api/seat", { ...wish, tier: room.tier, seats });
    navigate(link.path);
  };

  return (
    <Dialog title={t(`game.${game}`)} onClose={onClose}>
      {held && <HeldSeat seat={held} />}
      <Form submit={t("panel.sit")} onSubmit={sit}>
        <Choice
          label={t("lobby.room")}
          value={room.tier}
          options={rooms.map(({ tier }) => ({ value: tier, label: t(`tier.${tier}`) }))}
          onChange={(tier) => setWish({ game, tier, seats })}
        />
        {room.seats.length > 1 && (
          <Choice
            label={t("friends.chairs")}
            value={seats}
            options={room.seats.map((count) => ({
              value: count,
              label: t("lobby.seats", { count }),
            }))}
            onChange={(count) => setWish({ ...wish, seats: count })}
          />
        )}
        <NumberField
          name="buy_in"
          label={t("lobby.buy_in", { least: room.minimum, most: room.buy_in })}
          value={wish.buy_in ?? usual}
          onChange={(buy_in) => setWish({ ...wish, buy_in })}
        />
        <p class="hint">{stakeText(room)}</p>
      </Form>
      <QuickTournament game={game} />
      {room.tables.length > 0 && <h3>{t("lobby.open_tables")}</h3>}
      {room.tables.map(({ table, seats: count, people }) => (
        <p key={table} class="callout">
          <span>
            <b>{t("lobby.seats", { count })}</b> <bdi>{word(people)}</bdi>
          </span>
          <a class="btn" href={`/t/${table}`}>
            {t("lobby.watch")}
          </a>
        </p>
      ))}
    </Dialog>
  );
}
