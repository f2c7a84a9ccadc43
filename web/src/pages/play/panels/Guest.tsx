import { useState } from "preact/hooks";
import { formatNumber, t, word } from "../../../i18n";
import { ApiError } from "../../../net/http";
import type { Player } from "../../../net/wire";
import { Button } from "../../../ui/Button";
import { Form } from "../../../ui/forms/Form";
import { NumberField, Select } from "../../../ui/forms/fields";
import { about } from "../../../ui/forms/refusal";
import { confirm, question } from "../../../ui/overlays/Confirm";
import { toast } from "../../../ui/overlays/toast";
import { type PanelProps, sellsChips } from "../surroundings";

type Props = PanelProps & { player: Player };

function standing(player: Player, host: string | null): string[] {
  const tags = {
    "panel.ai": player.ai !== null,
    "table.bot": player.bot,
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

  async function order(type: "make_host" | "remove"): Promise<void> {
    // An AI player can be added again, and a person's removal cannot be taken back.
    const asked = question(`panel.guest.${type}`, { name: player.name });
    if (!isPerson || (await confirm(asked))) await visit.send({ type, player: player.id });
  }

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
        {player.chair !== null && sellsChips(setup) && <Chips {...props} />}
        {isOther &&
          isPerson &&
          player.bought_in > 0 &&
          (player.connected ? (
            <p class="hint">{t("panel.guest.give_seat.how")}</p>
          ) : (
            <GiveSeat {...props} />
          ))}
        {isOther && (
          <div class="form-row">
            {isPerson && player.connected && (
              <Button onClick={() => order("make_host")}>{t("panel.guest.make_host")}</Button>
            )}
            {(player.chair !== null || player.connected) && (
              <Button class="red" onClick={() => order("remove")}>
                {t("panel.guest.remove")}
              </Button>
            )}
          </div>
        )}
      </div>
    </details>
  );
}

function Chips({ visit, setup, player }: Props) {
  const [chips, setChips] = useState(setup.settings.chips ?? 1);

  async function move(type: "give_chips" | "take_chips"): Promise<void> {
    await visit.socket.ask({ type, player: player.id, chips });
    const done = type === "give_chips" ? "panel.guest.given" : "panel.guest.taken";
    toast(t(done, { name: player.name, chips }));
  }

  return (
    <Form
      submit={t("panel.guest.give_chips")}
      onSubmit={() => move("give_chips").catch(about("chips"))}
      other={{
        label: t("panel.guest.take_chips"),
        onSubmit: () => move("take_chips").catch(about("chips")),
      }}
    >
      <NumberField name="chips" label={t("panel.guest.chips")} value={chips} onChange={setChips} />
    </Form>
  );
}

/** For someone who has come back in another browser, and so as a stranger. */
function GiveSeat({ visit, room, player }: Props) {
  const [chosen, setChosen] = useState<string>();
  const present = room.players.filter(({ ai, connected }) => connected && !ai);
  const strangers = present.filter(({ id, bought_in }) => id !== room.host && !bought_in);
  // Only a lone stranger is a safe guess. Anyone else's score would be merged with this one.
  const to = present.find(({ id }) => id === chosen) ?? (strangers[1] ? undefined : strangers[0]);

  async function give(): Promise<void> {
    if (!to) throw new ApiError("choose_a_player", { field: "to" });
    const key = to.bought_in ? "panel.guest.merge" : "panel.guest.hand_back";
    if (!(await confirm(question(key, { name: player.name, to: to.name })))) return;
    await visit.socket.ask({ type: "give_seat", player: player.id, to: to.id });
  }

  const options = present.map(({ id, name }) => ({ value: id, label: word(name) }));
  return (
    <Form submit={t("panel.guest.give_seat")} onSubmit={give}>
      <Select
        name="to"
        label={t("panel.guest.back_as")}
        value={to?.id ?? ""}
        options={to ? options : [{ value: "", label: "—" }, ...options]}
        onChange={setChosen}
      />
    </Form>
  );
}
