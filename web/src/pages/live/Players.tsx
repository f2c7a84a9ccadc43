import { useState } from "preact/hooks";
import { Icon } from "../../art";
import { t, word } from "../../i18n";
import type { BoardEntrant } from "../../net/wire";
import { byTable } from "../../tournaments/seats";
import { Button } from "../../ui/Button";
import { toast } from "../../ui/overlays/toast";
import { type Desk, namesOf } from "./desk";
import { PlayerDialog, StacksDialog } from "./dialogs";

/** The tables, on which knock-outs are ticked, and below them the places. */
export function Players(desk: Desk) {
  const { event, board, send } = desk;
  const [marked, setMarked] = useState<string[]>([]);
  const [opened, setOpened] = useState<string>();
  const [isCounting, setCounting] = useState(false);
  const canKnockOut = event.is_host && ["running", "paused"].includes(board.status);
  const ticked = board.entrants.filter(({ id, place }) => !place && marked.includes(id));
  const placed = board.entrants.filter(({ place }) => place);
  const chosen = board.entrants.find(({ id }) => id === opened);

  async function knockOut(stacks: Record<string, number>): Promise<void> {
    await send({ type: "knock_out", stacks });
    toast(t("organiser.out.done", { names: namesOf(board, Object.keys(stacks)) }));
    setMarked([]);
    setCounting(false);
  }

  const toggle = (id: string) =>
    setMarked(marked.includes(id) ? marked.filter((each) => each !== id) : [...marked, id]);

  const row = (entrant: BoardEntrant) => {
    const { id, name, chair, place, entries, may_reenter } = entrant;
    const label = (
      <>
        <span class="rank">
          {place ? t("panel.place", { place }) : chair !== null && chair + 1}
        </span>
        <bdi>{word(name)}</bdi>
        {entries > 1 && <small class="hint">×{entries}</small>}
      </>
    );
    return (
      <li key={id}>
        {canKnockOut && !place ? (
          <label>
            {label}
            <input type="checkbox" checked={marked.includes(id)} onChange={() => toggle(id)} />
          </label>
        ) : (
          label
        )}
        {event.is_host && may_reenter && (
          <Button onClick={() => send({ type: "reenter", entrant: id })}>
            {t("tournament.reenter")}
          </Button>
        )}
        {event.is_host && (
          <Button
            class="quiet square"
            label={t("organiser.about", { name })}
            onClick={() => setOpened(id)}
          >
            <Icon name="menu" />
          </Button>
        )}
      </li>
    );
  };

  const [first, second] = ticked;
  return (
    <>
      {event.is_host && board.last_out.length > 0 && (
        <Button class="undo" onClick={() => send({ type: "reinstate", entrants: board.last_out })}>
          {board.left === 0
            ? t("organiser.undo.end")
            : t("organiser.undo", { names: namesOf(board, board.last_out) })}
        </Button>
      )}
      {canKnockOut && placed.length === 0 && <p class="hint">{t("organiser.out.how")}</p>}
      {byTable(board).map(([table, people]) => (
        <section key={table} class="panel roster">
          <h2>
            {table ? t("tournament.table", { number: table }) : t("organiser.entrants")}
            <small>{t("organiser.players", { count: people.length })}</small>
          </h2>
          <ul class="people-list">{people.map(row)}</ul>
        </section>
      ))}
      {placed.length > 0 && (
        <section class="panel roster">
          <h2>{t("organiser.places")}</h2>
          {board.entry_open && board.status !== "finished" && (
            <p class="hint">{t("organiser.places.open")}</p>
          )}
          <ul class="people-list">{placed.map(row)}</ul>
        </section>
      )}
      {canKnockOut && first && (
        <Button
          class="red knock-out"
          onClick={() => (second ? setCounting(true) : knockOut({ [first.id]: 0 }))}
        >
          {t("organiser.out", { names: ticked.map(({ name }) => name) })}
        </Button>
      )}
      {isCounting && (
        <StacksDialog
          texts="organiser.same_hand"
          people={ticked}
          onSubmit={knockOut}
          onClose={() => setCounting(false)}
        />
      )}
      {chosen && <PlayerDialog {...desk} entrant={chosen} onClose={() => setOpened(undefined)} />}
    </>
  );
}
