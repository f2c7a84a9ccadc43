import { useState } from "preact/hooks";
import { Icon } from "../../art";
import { t } from "../../i18n";
import { Button } from "../../ui/Button";
import { Form } from "../../ui/forms/Form";
import type { Desk } from "./desk";
import { namesIn } from "./names";

export function AddPlayers({ event, board, send }: Desk) {
  const [typed, setTyped] = useState("");
  const [isOpen, setOpen] = useState(board.status === "registering");
  const absent = event.roll.filter(({ entrant }) => entrant === null);
  const coming = absent.filter(({ is_coming }) => is_coming);
  const add = (members: string[]) => send({ type: "enter", members });

  async function addGuests(): Promise<void> {
    const guests = namesIn(typed);
    if (guests.length > 0) await send({ type: "enter", guests });
    setTyped((now) => (now === typed ? "" : now));
  }

  return (
    <details
      class="more"
      open={isOpen}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>
        {t(board.status === "registering" ? "organiser.add" : "organiser.add.late")}
      </summary>
      <div class="column">
        {coming.length > 0 && (
          <Button primary onClick={() => add(coming.map(({ member }) => member))}>
            {t("organiser.add.coming", { count: coming.length })}
          </Button>
        )}
        {absent.length > 0 && (
          <div class="name-chips">
            {[...coming, ...absent.filter(({ is_coming }) => !is_coming)].map(
              ({ member, name }) => (
                <Button key={member} onClick={() => add([member])}>
                  <Icon name="plus" />
                  <bdi>{name}</bdi>
                </Button>
              ),
            )}
          </div>
        )}
        <Form inline submit={t("organiser.add.action")} onSubmit={addGuests}>
          <label class="labelled">
            <span class="label">{t("organiser.add.names")}</span>
            <textarea
              class="field"
              rows={2}
              value={typed}
              onInput={({ currentTarget }) => setTyped(currentTarget.value)}
            />
          </label>
        </Form>
      </div>
    </details>
  );
}
