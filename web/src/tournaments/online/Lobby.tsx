import { useState } from "preact/hooks";
import { RuleChanges } from "../../friends/RuleChanges";
import { errorText, t } from "../../i18n";
import type { LobbyClock, Settings } from "../../net/wire";
import { Button } from "../../ui/Button";
import { Form } from "../../ui/forms/Form";
import { confirm, question } from "../../ui/overlays/Confirm";
import { Dialog } from "../../ui/overlays/Dialog";
import { useNameField } from "../../ui/page/Preferences";
import { Share } from "../../ui/Share";
import { ClockCard } from "../ClockCard";
import { useClock } from "../clock";
import { Levels } from "../Levels";
import { clubPath, formPath } from "../paths";
import { PlanForm } from "../plan/PlanForm";
import { Result } from "../Result";
import { dateText, entryText, isLocal, titleOf } from "../words";
import { Entrants, Tables } from "./Entrants";
import type { LobbyView } from "./useLobby";

/** A tournament's page. At a table it is a panel, and `here` is that table. */
export function Lobby({ here, ...view }: LobbyView & { here?: string }) {
  const { lobby, game, error, isOver } = view;
  const { status, clock } = lobby;
  return (
    <div class="column narrow-page">
      {error !== undefined && (
        <p class="callout" role="alert">
          {errorText(error)}
        </p>
      )}
      {status === "cancelled" && <p class="callout">{t("organiser.cancelled")}</p>}
      {status === "finished" && (
        <Result title={titleOf(lobby.name, game)} game={game} at={null} entrants={lobby.entrants} />
      )}
      {status === "finished" && lobby.called_off && <p class="hint">{t("organiser.called_off")}</p>}
      {status === "registering" && <Announcement {...view} />}
      {clock && !isOver && <Clock {...view} clock={clock} />}
      {!isOver && <YourEntry {...view} here={here} />}
      {lobby.is_host && !isOver && <StartOrPause {...view} />}
      {!isOver && lobby.entry_open && <Invitation {...view} />}
      <Tables {...view} here={here} />
      <Entrants {...view} />
      <details class="more">
        <summary>{t("organiser.levels")}</summary>
        <div>
          <Levels
            levels={lobby.levels}
            present={isOver ? undefined : clock?.level}
            lateEntry={lobby.structure.late_entry}
          />
        </div>
      </details>
      {lobby.is_host && status === "registering" && <ChangePlan {...view} />}
      {lobby.is_host && !isOver && <CallOff {...view} />}
      {lobby.is_host && isOver && (
        <a class="btn" href={formPath(lobby.plan, lobby.club)}>
          {t("organiser.again")}
        </a>
      )}
      {lobby.club && !here && (
        <a class="btn quiet" href={clubPath(lobby.club)}>
          {t("organiser.to_club")}
        </a>
      )}
    </div>
  );
}

function Announcement({ lobby: { plan, structure, starts_at }, game }: LobbyView) {
  const facts = [
    t(`app.game.${game}`),
    t("organiser.chips_each", { chips: plan.chips }),
    entryText(structure),
    plan.fill_to && t("organiser.fill.to", { count: plan.fill_to }),
  ];
  const isOverdue = starts_at !== null && 1000 * starts_at < Date.now();
  return (
    <section class="panel clock-card">
      <h2>
        {starts_at
          ? t("organiser.starts", { time: dateText(starts_at) })
          : t("organiser.starts.by_host")}
      </h2>
      {isOverdue && <p>{t("panel.waiting_for_players")}</p>}
      <p class="hint">{facts.filter(Boolean).join(" · ")}</p>
      <RuleChanges settings={plan as Settings} />
    </section>
  );
}

function Clock({ lobby, arrived, clock: given }: LobbyView & { clock: LobbyClock }) {
  // A break begins when the last table has finished its hand, which only the server knows.
  const clock = useClock(given, [], arrived);
  const playing = lobby.entrants.filter(({ out }) => !out);
  const chips = playing.reduce((sum, entrant) => sum + entrant.chips, 0);
  const next = lobby.levels[clock.on_break ? clock.level - 1 : clock.level];
  return (
    <ClockCard
      clock={clock}
      next={next}
      isPaused={lobby.status === "paused"}
      left={playing.length}
      entrants={lobby.entrants.length}
      average={Math.floor(chips / Math.max(1, playing.length))}
    >
      {lobby.hand_for_hand && <p>{t("tournament.hand_for_hand.why")}</p>}
      {lobby.awaited > 0 && <p>{t("panel.awaited", { count: lobby.awaited })}</p>}
    </ClockCard>
  );
}

function YourEntry({ lobby, you, call, here }: LobbyView & { here?: string }) {
  const name = useNameField();
  const isAhead = lobby.status === "registering";
  const register = () => call("register");
  if (you?.table) {
    return you.table === here ? null : (
      <a class="btn red" href={`/t/${you.table}`}>
        {t("tournament.to_table")}
      </a>
    );
  }
  if (you && !you.out) {
    return (
      <p class="callout">
        <span role="status">{t(isAhead ? "organiser.registered" : "organiser.seating")}</span>
        {isAhead && <Button onClick={() => call("leave")}>{t("organiser.withdraw")}</Button>}
      </p>
    );
  }
  if (you && !isAhead) {
    return (
      <section class="panel column">
        <p>{you.place ? t("panel.knocked_out", { place: you.place }) : t("tournament.out")}</p>
        {lobby.can_enter && (
          <Button primary onClick={register}>
            {t("tournament.reenter")}
          </Button>
        )}
        <a class="btn" href={`/side/${lobby.id}`}>
          {t("tournament.side_game")}
        </a>
      </section>
    );
  }
  if (lobby.can_reclaim) {
    return (
      <section class="panel column">
        <p>{t("organiser.reclaim")}</p>
        <Button primary onClick={register}>
          {t("tournament.reclaim")}
        </Button>
      </section>
    );
  }
  if (!lobby.can_enter) {
    return <p class="hint">{t(lobby.entry_open ? "organiser.barred" : "organiser.closed")}</p>;
  }
  const text = t(isAhead ? "organiser.register" : "tournament.enter_late");
  // A club knows its members by their names there.
  return lobby.club ? (
    <Button primary onClick={register}>
      {text}
    </Button>
  ) : (
    <section class="panel">
      <Form inline submit={text} onSubmit={() => name.save().then(register)}>
        {name.field}
      </Form>
    </section>
  );
}

function StartOrPause({ lobby, you, call }: LobbyView) {
  if (lobby.status !== "registering") {
    const isPaused = lobby.status === "paused";
    return (
      <Button primary={isPaused} onClick={() => call(isPaused ? "resume" : "pause")}>
        {t(isPaused ? "panel.resume" : "organiser.pause")}
      </Button>
    );
  }

  async function start(): Promise<void> {
    const asked = question("organiser.start", { count: lobby.entrants.length });
    const text = you ? asked.text : `${asked.text} ${t("organiser.start.without_you")}`;
    if (await confirm({ ...asked, text })) await call("start");
  }

  return (
    <Button class="red" onClick={start}>
      {t("organiser.start.action")}
    </Button>
  );
}

function ChangePlan({ lobby, call }: LobbyView) {
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t("organiser.settings")}</Button>
      {isOpen && (
        <Dialog title={t("organiser.settings")} onClose={close}>
          <PlanForm
            isLive={false}
            initial={{ ...lobby.plan, structure: lobby.structure }}
            submit={t("app.save")}
            onSubmit={(plan) => call("plan", plan).then(close)}
          />
        </Dialog>
      )}
    </>
  );
}

function CallOff({ lobby, call }: LobbyView) {
  const texts = lobby.status === "registering" ? "organiser.cancel" : "organiser.call_off";
  return (
    <Button
      class="quiet"
      onClick={async () => (await confirm(question(texts))) && call("call-off")}
    >
      {t(`${texts}.action`)}
    </Button>
  );
}

function Invitation({ lobby: { url, path, is_host, status, club } }: LobbyView) {
  return (
    <details class="more" open={is_host && status === "registering" && !club}>
      <summary>{t("panel.invite")}</summary>
      <div class="column">
        <Share url={url} qr={`/api/qr.svg?path=${path}`} codeLabel="" />
        {club && <p class="hint">{t("organiser.members_only")}</p>}
        {isLocal(url) && <p class="hint">{t("panel.invite.loopback")}</p>}
      </div>
    </details>
  );
}
