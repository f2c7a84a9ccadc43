import { t } from "../../i18n";
import { gameAndStakes } from "../../table";
import { Button } from "../../ui/Button";
import { Form } from "../../ui/Form";
import { useNameField } from "../../ui/Preferences";
import { isInTournament, type PanelProps, seated } from "./panels";

/** A link, a name, and a seat. */
export function Join(props: PanelProps) {
  const { visit, setup, room, close } = props;
  const { field, save } = useNameField();
  const { game } = setup.settings;
  const canSit = !isInTournament(props);
  const people = seated(room).filter(({ ai }) => ai === null);

  async function enter(sits: boolean): Promise<void> {
    await save();
    if (sits && !visit.isSeated.value) await visit.socket.ask({ type: "sit" });
    close();
  }

  return (
    <>
      <p>
        <b>{gameAndStakes(game)}</b>
        <br />
        {people.length > 0 && t("panel.join.people", { names: people.map(({ name }) => name) })}
      </p>
      <Form submit={t(canSit ? "panel.sit" : "panel.join.watch")} onSubmit={() => enter(canSit)}>
        {field}
      </Form>
      {canSit && <Button onClick={() => enter(false)}>{t("panel.join.watch")}</Button>}
      <p class="hint">{t("panel.join.lost")}</p>
    </>
  );
}
