import type { ComponentChildren } from "preact";
import { Icon } from "../../art";
import { t, word } from "../../i18n";
import type { Order } from "../../net/socket";
import { Button } from "../../ui/Button";
import { canRebuy, isInTournament, type PanelProps, seated } from "./panels";

/** What stands in the action bar when the viewer is not simply playing, or else nothing. */
export function idleFor(props: PanelProps): ComponentChildren {
  const state = stateOf(props);
  if (!state) return undefined;
  const [text, ...buttons] = state;
  return (
    <div class="idle-bar">
      <p role="status">{text}</p>
      <div>{buttons}</div>
    </div>
  );
}

function stateOf(props: PanelProps): [string, ...ComponentChildren[]] | undefined {
  const { visit, setup, room, open } = props;
  const you = visit.you.value;
  const isHost = visit.isHost.value;
  const isSeated = visit.isSeated.value;
  const command = (text: string, order: Order, primary = true) => (
    <Button key={order.type} primary={primary} onClick={() => visit.send(order)}>
      {t(text)}
    </Button>
  );
  const sit = !isSeated && !isInTournament(props) && command("panel.sit", { type: "sit" }, !isHost);
  const score = (
    <Button key="score" onClick={() => open("score")}>
      {t("panel.score")}
    </Button>
  );
  const invite = setup.kind === "friends" && (
    <Button key="invite" onClick={() => open("invite")}>
      <Icon name="share" />
      {t("panel.invite")}
    </Button>
  );
  const hasFreeChair = seated(room).length < (setup.settings.chairs ?? 0);
  const addAi = isHost && hasFreeChair && command("panel.add_ai", { type: "add_ai" }, false);

  if (room.status === "finished") {
    const name = word(room.players.find(({ place }) => place === 1)?.name);
    const again = isHost && command("panel.again", { type: "start" });
    return [t("panel.champion", { name }), score, sit, again];
  }
  if (room.status === "new") {
    if (!isHost) return [t("panel.waiting_for_host"), invite, sit];
    return [t("panel.ready"), invite, sit || addAi, command("panel.start", { type: "start" })];
  }
  if (room.status === "paused" && isHost) {
    return [t("panel.paused"), sit, command("panel.resume", { type: "start" })];
  }
  if (you?.place) return [t("panel.knocked_out", { place: you.place }), score];
  if (!you || !isSeated) return [t(you?.leaving ? "panel.leaving" : "panel.watching"), sit];
  if (you.waiting) return [t("panel.next_hand")];
  if (you.chips_due === 0 && isBroke(props)) {
    return [t("panel.broke"), command("panel.rebuy", { type: "rebuy" })];
  }
  if (you.sitting_out) {
    return [t("panel.sitting_out"), command("panel.come_back", { type: "come_back" })];
  }
  if (room.status === "waiting") return [t("panel.waiting_for_players"), invite, addAi];
  return undefined;
}

function isBroke(props: PanelProps): boolean {
  return canRebuy(props) && (props.visit.you.value?.chips ?? 0) < props.setup.least_stack;
}
