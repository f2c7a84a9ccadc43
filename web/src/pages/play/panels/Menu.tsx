import { Icon, type IconName } from "../../../art";
import { t } from "../../../i18n";
import { refreshMe } from "../../../net/me";
import type { Order } from "../../../net/socket";
import { navigate } from "../../../router";
import { Button } from "../../../ui/Button";
import { Switch } from "../../../ui/forms/fields";
import { confirm, question } from "../../../ui/overlays/Confirm";
import { toastError } from "../../../ui/overlays/toast";
import { NameForm, Preferences } from "../../../ui/page/Preferences";
import { PaceChoice } from "../pace";
import { OpponentChoice } from "../practice/choice";
import {
  canRebuy,
  isInTournament,
  type PanelName,
  type PanelProps,
  sellsChips,
} from "../surroundings";

const LEAVING_MS = 1500;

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
        {props.room.tournament
          ? opener("tournament", "crown")
          : !isPractice && opener("invite", "share")}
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
      {isPractice && (
        <OpponentChoice
          game={setup.settings.game.name}
          now={{ level: setup.settings.ai_level, seats: setup.settings.chairs }}
        />
      )}
      {isSeated && props.room.tournament?.quick && isInTournament(props) && (
        <a class="btn" href="/">
          <Icon name="pause" />
          {t("quick.leave")}
        </a>
      )}
      <Leave {...props} />
      <PaceChoice visit={visit} />
      <div>
        {isSeated && yours && !isPractice && sellsChips(setup) && (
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
        {isSeated && yours && setup.settings.optional_straddle && (
          <Switch
            label={t("panel.straddle")}
            value={yours.straddle}
            onChange={(straddle) => visit.send({ type: "prefer", straddle })}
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
  const isSeated = visit.isSeated.value;
  const forfeits = isSeated && isInTournament(props);

  async function leave(): Promise<void> {
    if (forfeits && !(await confirm(question("panel.forfeit")))) return;
    // A table that does not answer keeps nobody here. The socket goes on trying, and the lobby
    // shows the seat as held until it has got through.
    const patience = new Promise((resolve) => setTimeout(resolve, LEAVING_MS));
    if (isSeated) {
      const standing = visit.send({ type: "stand" });
      const isLate = (await Promise.race([standing, patience])) === undefined;
      if (isLate) standing.then(() => refreshMe()).catch(toastError);
    }
    navigate("/");
  }

  return (
    <Button class="red" onClick={leave}>
      <Icon name="leave" />
      {t(forfeits && props.room.tournament?.quick ? "quick.give_up" : "panel.leave")}
    </Button>
  );
}
