import type { ComponentChildren } from "preact";
import { Icon } from "../../art";
import { t, word } from "../../i18n";
import type { Order } from "../../net/socket";
import { Button } from "../../ui/Button";
import { Countdown } from "./Countdown";
import { verdict } from "./results";
import { canRebuy, isInTournament, type PanelProps, seated } from "./surroundings";
import { tournamentState } from "./tournament";

/** What stands in the action bar when the viewer is not simply playing, or else nothing. */
export function idleFor(props: PanelProps): ComponentChildren {
  const state = tournamentState(props) ?? stateOf(props);
  if (!state) return undefined;
  const [text, ...buttons] = state;
  const lostAt = props.visit.seatLostAt.value;
  return (
    <div class="idle-bar">
      <p>
        <span role="status">{text}</span>{" "}
        {lostAt !== undefined && props.visit.isSeated.value && (
          <Countdown ms={lostAt} since={0}>
            {(time) => t("panel.seat_lost_in", { time })}
          </Countdown>
        )}
      </p>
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
  // A host fills a table with several quick taps, so this button does not wait between them.
  const addAi = isHost && hasFreeChair && (
    <Button key="add_ai" onClick={() => void visit.send({ type: "add_ai" })}>
      {t("panel.add_ai")}
    </Button>
  );

  if (room.status === "finished") {
    const name = word(room.players.find(({ place }) => place === 1)?.name);
    const again = isHost && command("panel.again", { type: "start" });
    const result = (
      <Button key="result" onClick={() => open("result")}>
        {t("panel.result")}
      </Button>
    );
    const text = room.match ? verdict(room.players) : t("panel.champion", { name });
    return [text, result, score, sit, again];
  }
  if (room.status === "new") {
    if (!isHost) return [t("panel.waiting_for_host"), invite, sit];
    return [t("panel.ready"), invite, sit || addAi, command("panel.start", { type: "start" })];
  }
  if (room.status === "paused") {
    const resume = isHost && command("panel.resume", { type: "start" });
    const back = you?.sitting_out && command("panel.come_back", { type: "come_back" }, !isHost);
    if (room.awaited > 0) return [t("panel.awaited", { count: room.awaited }), back, resume];
    if (isHost) return [t("panel.paused"), sit, resume];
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
  const { hand, ended } = visit.feed.scene.value ?? {};
  // Practice deals when it is asked to, and offers that in this place.
  if (ended && setup.kind === "practice") return undefined;
  if (room.status === "waiting") return [t("panel.waiting_for_players"), invite, addAi];
  const isDealtIn = hand?.seats.some(({ player }) => player === you.id);
  if (!isDealtIn) return [t("panel.next_hand")];
  return undefined;
}

function isBroke(props: PanelProps): boolean {
  return canRebuy(props) && (props.visit.you.value?.chips ?? 0) < props.setup.least_stack;
}
