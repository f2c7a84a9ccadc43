import { useState } from "preact/hooks";
import { Icon, type IconName } from "../../art";
import { t } from "../../i18n";
import type { Order } from "../../net/socket";
import { navigate } from "../../router";
import { Button } from "../../ui/Button";
import { Switch } from "../../ui/fields";
import { NameForm, Preferences } from "../../ui/Preferences";
import { canRebuy, isInTournament, type PanelName, type PanelProps } from "./panels";

const LEAVING_MS = 4000;

export function Menu(props: PanelProps) {
  const { visit, setup, open, close } = props;
  const you = visit.you.value;
  const yours = visit.yours.value;
  const isSeated = visit.isSeated.value;
  const isPractice = setup.kind === "practice";
  const opener = (panel: PanelName, icon: IconName) => (
    <Button onClick={() => open(panel)}>
      <Icon name={icon} />
      {t(`panel.${panel}`)}
    </Button>
  );
  const command = (text: string, icon: IconName, order: Order) => (
    <Button onClick={async () => (await visit.send(order)) && close()}>
      <Icon name={icon} />
      {t(text)}
    </Button>
  );

  return (
    <>
      <div class="tiles">
        {visit.isHost.value && opener("host", "crown")}
        {!isPractice && opener("invite", "share")}
        {setup.kind === "friends" && opener("score", "people")}
        {isSeated &&
          (you?.sitting_out
            ? command("panel.come_back", "play", { type: "come_back" })
            : command("panel.sit_out", "pause", { type: "sit_out" }))}
        {canRebuy(props) && command("panel.rebuy", "plus", { type: "rebuy" })}
        {isSeated &&
          !isPractice &&
          !isInTournament(props) &&
          command("panel.stand", "eye", { type: "stand" })}
        <a class="btn" href={handsPath(props)} target="_blank" rel="noopener">
          <Icon name="log" />
          {t("panel.hands")}
        </a>
      </div>
      <Leave {...props} />
      <div>
        {isSeated && yours && !isPractice && !setup.settings.tournament && (
          <Switch
            label={t("panel.top_up")}
            value={yours.top_up}
            onChange={(top_up) => visit.send({ type: "prefer", top_up })}
          />
        )}
        {isSeated && yours && setup.settings.game.name !== "zhajinhua" && (
          <Switch
            label={t("panel.auto_muck")}
            value={yours.auto_muck}
            onChange={(auto_muck) => visit.send({ type: "prefer", auto_muck })}
          />
        )}
      </div>
      <NameForm />
      <Preferences />
    </>
  );
}

function handsPath({ visit, setup }: PanelProps): string {
  return setup.kind === "friends" ? `/hands?table=${visit.link.table}` : "/hands";
}

function Leave(props: PanelProps) {
  const { visit } = props;
  const [isAsking, setAsking] = useState(false);
  const isSeated = visit.isSeated.value;
  const forfeits = isSeated && isInTournament(props);

  async function leave(): Promise<void> {
    if (forfeits && !isAsking) return setAsking(true);
    // A table that does not answer keeps nobody here. The lobby then shows the seat as still held.
    const patience = new Promise((resolve) => setTimeout(resolve, LEAVING_MS));
    if (isSeated) await Promise.race([visit.send({ type: "stand" }), patience]);
    navigate("/");
  }

  return (
    <>
      {isAsking && <p role="alert">{t("panel.leave.forfeits")}</p>}
      <Button class="red" onClick={leave}>
        <Icon name="leave" />
        {t(isAsking ? "panel.leave.anyway" : "panel.leave")}
      </Button>
    </>
  );
}
