import { RuleChanges } from "../../../friends/RuleChanges";
import { handsText } from "../../../friends/settings";
import { t } from "../../../i18n";
import { gameAndStakes } from "../../../table";
import { Button } from "../../../ui/Button";
import { Form } from "../../../ui/forms/Form";
import { dropOffer, firstHandPath, isNewcomer } from "../../../ui/page/newcomer";
import { useNameField } from "../../../ui/page/Preferences";
import { isInTournament, type PanelProps, seated } from "../surroundings";

/** A link, a name, and a seat. */
export function Join(props: PanelProps) {
  const { visit, setup, room, close } = props;
  const { field, save } = useNameField();
  const { game, match } = setup.settings;
  const canSit = !isInTournament(props);
  const people = seated(room).filter(({ ai }) => ai === null);

  async function enter(sits: boolean): Promise<void> {
    await save();
    if (sits && !visit.isSeated.value) await visit.socket.ask({ type: "sit" });
    dropOffer();
    close();
  }

  return (
    <>
      <p>
        <b>{gameAndStakes(game)}</b>
        {match?.hands && ` · ${handsText(match.hands)}`}
        <br />
        {people.length > 0 && t("panel.join.people", { names: people.map(({ name }) => name) })}
      </p>
      <RuleChanges settings={setup.upcoming ?? setup.settings} />
      <Form submit={t(canSit ? "panel.sit" : "panel.join.watch")} onSubmit={() => enter(canSit)}>
        {field}
      </Form>
      {canSit && <Button onClick={() => enter(false)}>{t("panel.join.watch")}</Button>}
      {isNewcomer.value && visit.link.code && (
        <a class="btn quiet" href={firstHandPath(game.name, visit.link.code)}>
          {t("first.before_joining")}
        </a>
      )}
      <p class="hint">{t("panel.join.lost")}</p>
    </>
  );
}
