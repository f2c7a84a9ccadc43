import { useState } from "preact/hooks";
import { formatNumber, t, word } from "../../i18n";
import type { Player } from "../../net/wire";
import { Button } from "../../ui/Button";
import { Form } from "../../ui/Form";
import { NumberField, Select } from "../../ui/fields";
import { toast } from "../../ui/toast";
import type { PanelProps } from "./panels";

type Props = PanelProps & { player: Player };

function standing(player: Player, host: string | null): string[] {
  const tags = {
    "panel.ai": player.ai !== null,
    "panel.guest.host": player.id === host,
    "panel.guest.away": !player.connected,
    "panel.guest.watching": player.connected && player.chair === null,
    "panel.guest.sitting_out": player.sitting_out,
  };
  return Object.entries(tags).flatMap(([key, holds]) => (holds ? [t(key)] : []));
}

/** One player in the host's list, which opens to what the host can do about them. */
export function Guest(props: Props) {
  const { visit, setup, room, player } = props;
  const isOther = player.id !== room.host;
  const isPerson = player.ai === null;
  return (
    <details class="more" name="guest">
      <summary>
        <bdi>{word(player.name)}</bdi>
        {standing(player, room.host).map((text) => (
          <small key={text} class="badge">
            {text}
          </small>
        ))}
        {player.chair !== null && (
          <span class="amount">{formatNumber(player.chips + player.chips_due)}</span>
        )}
      </summary>
      <div class="form">
        {player.chair !== null && !setup.settings.tournament && <GiveChips {...props} />}
        {isOther && isPerson && player.bought_in > 0 && <GiveSeat {...props} />}
        {isOther && (
          <div class="form-row">
            {isPerson && player.connected && (
              <Button onClick={() => visit.send({ type: "make_host", player: player.id })}>
                {t("panel.guest.make_host")}
              </Button>
            )}
            {(player.chair !== null || player.connected) && (
              <Button class="red" onClick={() => visit.send({ type: "remove", player: player.id })}>
                {t("panel.guest.remove")}
              </Button>
            )}
          </div>
        )}
      </div>
    </details>
  );
}

function GiveChips({ visit, setup, player }: Props) {
  const [chips, setChips] = useState(setup.settings.chips ?? 1);

  async function give(): Promise<void> {
    await visit.socket.ask({ type: "give_chips", player: player.id, chips });
    toast(t("panel.guest.given", { name: player.name, chips }));
  }

  return (
    <Form inline submit={t("panel.guest.give_chips")} onSubmit={give}>
      <NumberField label={t("panel.guest.chips")} value={chips} onChange={setChips} />
    </Form>
  );
}

/** For someone who has come back in another browser, and so as a stranger. */
function GiveSeat({ visit, room, player }: Props) {
  const [chosen, setChosen] = useState<string>();
  const likelihood = ({ id, bought_in }: Player) => Number(id !== room.host) + Number(!bought_in);
  const options = room.players
    .filter(({ id, ai, connected }) => connected && !ai && id !== player.id)
    .sort((a, b) => likelihood(b) - likelihood(a))
    .map(({ id, name }) => ({ value: id, label: word(name) }));
  const to = (options.find(({ value }) => value === chosen) ?? options[0])?.value;
  // With only the host to give it to, a player who is here has surely not lost their browser.
  if (to === undefined || (to === room.host && player.connected)) {
    return <p class="hint">{t("panel.guest.give_seat.how")}</p>;
  }
  return (
    <Form
      inline
      submit={t("panel.guest.give_seat")}
      onSubmit={() => visit.socket.ask({ type: "give_seat", player: player.id, to })}
    >
      <Select label={t("panel.guest.back_as")} value={to} options={options} onChange={setChosen} />
    </Form>
  );
}
