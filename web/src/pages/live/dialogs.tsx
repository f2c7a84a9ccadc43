import { useState } from "preact/hooks";
import { t, word } from "../../i18n";
import type { BoardEntrant, EventCommand } from "../../net/wire";
import { Button } from "../../ui/Button";
import { Form } from "../../ui/forms/Form";
import { NumberField, TextField } from "../../ui/forms/fields";
import { confirm, question } from "../../ui/overlays/Confirm";
import { Dialog } from "../../ui/overlays/Dialog";
import type { Desk } from "./desk";

interface StacksProps {
  /** The key of its title, text and action. */
  texts: string;
  people: BoardEntrant[];
  onSubmit: (stacks: Record<string, number>) => unknown;
  onClose: () => void;
}

/** Asks for the chips that decide the order of those who finish together. */
export function StacksDialog({ texts, people, onSubmit, onClose }: StacksProps) {
  const [typed, setTyped] = useState<Record<string, number>>({});
  const { title, text, action } = question(texts);
  const stacks = Object.fromEntries(people.map(({ id }) => [id, typed[id] ?? 0]));
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{text}</p>
      <Form submit={action} onSubmit={() => onSubmit(stacks)}>
        <div
          class="form-row"
          onFocusIn={({ target }) => target instanceof HTMLInputElement && target.select()}
        >
          {people.map(({ id, name }) => (
            <NumberField
              key={id}
              label={word(name)}
              value={stacks[id] ?? 0}
              onChange={(chips) => setTyped({ ...typed, [id]: chips })}
            />
          ))}
        </div>
      </Form>
    </Dialog>
  );
}

export function PlayerDialog(props: Desk & { entrant: BoardEntrant; onClose: () => void }) {
  const { event, board, entrant, onClose } = props;
  const { id, entries, table, place } = entrant;
  const [name, setName] = useState(word(entrant.name));
  const send = (command: EventCommand) => props.send(command).then(onClose);
  const isGuest = !event.roll.some((member) => member.entrant === id);
  const texts = entries > 1 ? "organiser.take_reentry" : "organiser.take_entry";

  async function takeBack(): Promise<void> {
    const isHarmless = board.status === "registering";
    if (isHarmless || (await confirm(question(texts, { name: entrant.name })))) {
      await send({ type: "take_entry_back", entrant: id });
    }
  }

  return (
    <Dialog title={word(entrant.name)} onClose={onClose}>
      {isGuest && (
        <Form
          inline
          submit={t("app.save")}
          onSubmit={() => send({ type: "rename", entrant: id, name })}
        >
          <TextField
            name="name"
            label={t("organiser.guest_name")}
            value={name}
            onChange={setName}
            required
          />
        </Form>
      )}
      {place === null && <Button onClick={takeBack}>{t(`${texts}.action`)}</Button>}
      {place !== null && table === null && (
        <Button onClick={() => send({ type: "reinstate", entrants: [id] })}>
          {t("organiser.reinstate")}
        </Button>
      )}
    </Dialog>
  );
}
