import { useState } from "preact/hooks";
import { Icon } from "../../art";
import { formatNumber, t, word } from "../../i18n";
import type { LobbyEntrant } from "../../net/wire";
import { Button } from "../../ui/Button";
import { Form } from "../../ui/forms/Form";
import { Select } from "../../ui/forms/fields";
import { confirm, question } from "../../ui/overlays/Confirm";
import { Dialog } from "../../ui/overlays/Dialog";
import { tableName } from "../words";
import type { LobbyView } from "./useLobby";

export function Tables({ lobby, you, isOver, here }: LobbyView & { here?: string }) {
  if (isOver || lobby.tables.length === 0) return null;
  const field = { tables: lobby.tables.length, entrants: lobby.entrants.length };
  return (
    <section class="column">
      <h2>{t("organiser.watch")}</h2>
      <div class="name-chips">
        {lobby.tables.map(({ table, number, players }) => (
          <a
            key={table}
            class="btn"
            href={`/t/${table}${table === you?.table ? "" : "?watch"}`}
            // Leaving one's own table would fold one's hands.
            target={you?.table && here && table !== here ? "_blank" : undefined}
            aria-current={table === here}
          >
            {tableName(number, field, lobby.plan)}
            <small class="hint">{t("organiser.players", { count: players })}</small>
          </a>
        ))}
      </div>
      {!you && !lobby.can_reclaim && <p class="hint">{t("organiser.lost")}</p>}
    </section>
  );
}

export function Entrants(view: LobbyView) {
  const { lobby, isOver } = view;
  const [opened, setOpened] = useState<string>();
  const chosen = lobby.entrants.find(({ player, out }) => player === opened && !out);
  const isInPlay = lobby.status !== "registering" && !isOver;

  function noteOn({ ai, out, connected, entries, table }: LobbyEntrant): string {
    const number = lobby.tables.find((each) => each.table === table)?.number;
    const notes = [
      ai && t("panel.ai"),
      entries > 1 && `×${entries}`,
      isInPlay && !out && !ai && !connected && t("panel.guest.away"),
      isInPlay && number && lobby.tables.length > 1 && t("tournament.table", { number }),
    ];
    return notes.filter(Boolean).join(" · ");
  }

  return (
    <section class="panel roster">
      <h2>
        {t(lobby.status === "finished" ? "organiser.places" : "organiser.entrants")}
        <small>{t("organiser.players", { count: lobby.entrants.length })}</small>
      </h2>
      <ul class="people-list">
        {lobby.entrants.map((entrant) => {
          const { player, name, place, out, chips } = entrant;
          return (
            <li key={player} aria-current={player === lobby.you}>
              <span class="rank">{place && t("panel.place", { place })}</span>
              <bdi>
                {word(name)} <small class="hint">{noteOn(entrant)}</small>
              </bdi>
              {isInPlay && !place && (
                <span class="figure">{out ? t("organiser.is_out") : formatNumber(chips)}</span>
              )}
              {lobby.is_host && !isOver && !out && (
                <Button
                  class="quiet square"
                  label={t("organiser.about", { name })}
                  disabled={player === lobby.you}
                  onClick={() => setOpened(player)}
                >
                  <Icon name="menu" />
                </Button>
              )}
            </li>
          );
        })}
      </ul>
      {chosen && <HostDialog {...view} entrant={chosen} onClose={() => setOpened(undefined)} />}
    </section>
  );
}

function HostDialog(props: LobbyView & { entrant: LobbyEntrant; onClose: () => void }) {
  const { lobby, call, entrant, onClose } = props;
  const { player, name } = entrant;
  const [picked, pick] = useState<string>();
  const to = lobby.watchers.find((watcher) => watcher.player === picked) ?? lobby.watchers[0];
  const canGive = !entrant.ai && !entrant.connected && lobby.status !== "registering";

  async function remove(): Promise<void> {
    if (!(await confirm(question("organiser.remove", { name })))) return;
    await call("remove", { player });
    onClose();
  }

  async function give(): Promise<void> {
    if (!to || !(await confirm(question("panel.guest.hand_back", { name, to: to.name })))) return;
    await call("give-seat", { player, to: to.player });
    onClose();
  }

  return (
    <Dialog title={word(name)} onClose={onClose}>
      {canGive && !to && <p class="hint">{t("organiser.give.how")}</p>}
      {canGive && to && (
        <Form inline submit={t("panel.guest.give_seat")} onSubmit={give}>
          <Select
            label={t("panel.guest.back_as")}
            value={to.player}
            options={lobby.watchers.map((each) => ({ value: each.player, label: word(each.name) }))}
            onChange={pick}
          />
        </Form>
      )}
      <Button class="red" onClick={remove}>
        {t("organiser.remove.action")}
      </Button>
    </Dialog>
  );
}
