/** An event with real cards: the host's controls, or what a member of its club may see. */
import { errorText, t } from "../../i18n";
import { post } from "../../net/http";
import { signIn } from "../../net/me";
import type { EventCommand, HostOrder, InPersonEvent } from "../../net/wire";
import { path } from "../../router";
import { Result } from "../../tournaments/Result";
import { usePolled } from "../../tournaments/usePolled";
import { titleOf } from "../../tournaments/words";
import { Page } from "../../ui/page/Page";
import { Pending, useLoad } from "../../ui/useLoad";
import { AddPlayers } from "./AddPlayers";
import { Clock, Preparing } from "./Clock";
import type { Desk } from "./desk";
import { More } from "./More";
import { Moves } from "./Moves";
import { Players } from "./Players";
import "./live.css";

const PATIENCE_MS = 10_000;

export default function Live() {
  const id = path.value.split("/")[2] ?? "new";
  const player = useLoad("me", signIn);
  return player.value ? <EventPage key={id} id={id} /> : <Pending of={player} />;
}

function EventPage({ id }: { id: string }) {
  const polled = usePolled<InPersonEvent>(`/api/in-person/${id}`);
  const event = polled.value;
  if (!event) {
    return (
      <Page title={t("organiser.live")}>
        <Pending of={polled} />
      </Page>
    );
  }

  const { board } = event;
  const call = async (action: string, body?: unknown) =>
    polled.show(
      await post(`/api/in-person/${id}/${action}`, body, AbortSignal.timeout(PATIENCE_MS)),
    );
  const send = (command: EventCommand) =>
    call("command", { command, revision: board.revision } satisfies HostOrder);
  const desk: Desk = { event, board, send, call };
  const title = titleOf(board.plan.name ?? "", board.clock.game.name);
  return (
    <Page title={title}>
      <div class="column narrow-page">
        {polled.error !== undefined && (
          <p class="callout" role="alert">
            {errorText(polled.error)}
          </p>
        )}
        {board.status === "registering" && <Preparing {...desk} />}
        {board.status === "finished" && (
          <Result
            title={title}
            game={board.clock.game.name}
            at={board.ended_at}
            entrants={board.entrants}
          />
        )}
        {["running", "paused"].includes(board.status) && (
          <Clock {...desk} arrived={polled.arrived} />
        )}
        <Moves {...desk} />
        {event.is_host && board.entry_open && (
          <AddPlayers key={board.status === "registering"} {...desk} />
        )}
        <Players {...desk} />
        <More {...desk} />
      </div>
    </Page>
  );
}
