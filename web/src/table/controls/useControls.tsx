/** Everything that the viewer can press: in the bar, on their own cards and on others' seats. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../art";
import { t, word } from "../../i18n";
import type { Action } from "../../net/wire";
import { formatAmount, stakeOf } from "../model/amounts";
import type { Feed } from "../model/feed";
import { type Contender, isBlind } from "../model/picture";
import { undecided } from "../model/runs";
import type { Scene } from "../model/scene";
import { afterPlay } from "./afterPlay";
import { Decision } from "./Decision";
import { RunsQuestion, Straddle, straddlesNext } from "./homeGame";
import { CallToEnd, PreTurn } from "./PreTurn";
import type { Send } from "./send";
import { useSending } from "./useSending";

export interface Controls {
  bar: ComponentChildren;
  onCards?: ComponentChildren;
  onSeat: (contender: Contender) => ComponentChildren;
  /** The number of the turn that the viewer must answer, if any. */
  yourTurn?: number;
}

export function useControls(
  feed: Feed,
  scene: Scene,
  sender: Send | undefined,
  idle: ComponentChildren,
): Controls {
  const { send, sending } = useSending(sender);
  const isPaused = scene.room.status === "paused";
  const turn = isPaused ? undefined : feed.turn.value;
  const latest = isPaused ? undefined : feed.standing.value;
  const question = isPaused ? undefined : feed.question.value;
  const [aimingAt, setAimingAt] = useState<number>();
  const { hand } = scene;
  const you = hand?.seats.find((seat) => seat.player === scene.you);
  if (!send || !hand) return { bar: idle, onSeat: () => null };

  const stake = stakeOf(hand.game);
  const hasCompare = hand.unit !== undefined;
  const playsBlind = you !== undefined && isBlind(hand, you);
  const yours = you && turn?.seat === you.seat ? turn : undefined;
  const acts = sending.filter((command) => command.type === "act");
  const sent = acts.find(({ turn, action }) => turn === yours?.turn && action.type !== "look");
  const status = sending.length > 0 && (
    <p class="prompt sending" role="status">
      {t("table.sending")}
    </p>
  );
  const awaited = question ? undecided(question) : [];
  const isAsked = you !== undefined && awaited.includes(you.seat);
  const preferred = sending.filter((command) => command.type === "prefer").at(-1);
  const straddles = preferred?.straddle ?? feed.straddles.value;
  const straddle = you &&
    scene.setup.settings.optional_straddle &&
    !scene.room.bomb_pot &&
    straddlesNext(hand, you) && <Straddle isChosen={straddles} send={send} />;
  const isAiming = yours !== undefined && aimingAt === yours.turn;
  const act = (action: Action) => {
    if (action.type !== "look") setAimingAt(undefined);
    if (latest) void send({ type: "act", turn: latest.turn, action });
  };

  function bar(send: Send): ComponentChildren {
    if (yours) {
      const setAiming = (isOn: boolean) => setAimingAt(isOn ? yours.turn : undefined);
      return (
        <>
          {sent && status}
          <Decision
            key={yours.turn}
            offer={yours.offer}
            hasCompare={hasCompare}
            isBlind={playsBlind}
            act={act}
            sent={sent?.action}
            isAiming={isAiming}
            setAiming={setAiming}
          />
        </>
      );
    }
    if (question && isAsked) {
      const answer = sending.find((command) => command.type === "run_it");
      return <RunsQuestion asked={question} sent={answer?.twice} send={send} />;
    }
    const moves = afterPlay(scene, you, feed.autoSkips.value, send);
    if (moves) {
      return (
        <>
          {straddle && !idle ? (
            <div class="waiting">
              {status}
              {straddle}
            </div>
          ) : (
            status || idle
          )}
          {moves}
        </>
      );
    }
    if (idle || !you) return idle;
    const price = latest?.seat === you.seat || you.isOut ? undefined : latest?.prices[you.seat];
    const names = (turn ? [turn.seat] : awaited).map((seat) => hand?.seats[seat]?.name);
    const asked = sending.filter((command) => command.type === "act_ahead").at(-1);
    const chosen = asked ? asked.choice : feed.ahead.value;
    const ahead = latest && typeof price === "number" && { turn: latest, price, chosen, send };
    return (
      <>
        <div class="waiting">
          {status ||
            (names.length > 0 && (
              <p class="prompt quiet">
                {t(turn ? "table.waiting_for" : "table.runs.waiting", { name: names })}
              </p>
            ))}
          {straddle}
          {ahead && hasCompare && <CallToEnd {...ahead} />}
        </div>
        {ahead && <PreTurn {...ahead} hasCompare={hasCompare} isBlind={playsBlind} />}
      </>
    );
  }

  function onSeat({ seat, name }: Contender): ComponentChildren {
    const index = isAiming ? (yours.offer.compare_with ?? []).indexOf(seat) : -1;
    if (index < 0) return null;
    return (
      <button
        type="button"
        class="aim"
        ref={index === 0 ? takeFocus : undefined}
        aria-label={t("table.compare_with", {
          name: word(name),
          amount: formatAmount(yours?.offer.compare_price ?? 0, stake),
        })}
        aria-keyshortcuts={String(index + 1)}
        onClick={() => act({ type: "compare", seat })}
      >
        <Icon name="swords" />
      </button>
    );
  }

  const isHidden = you && playsBlind && !you.isOut && !you.isShown && you.won === 0;
  const canLook = isHidden && latest?.can_look.includes(you.seat);
  const onCards = canLook && (
    <button
      type="button"
      class="btn look"
      aria-keyshortcuts="L"
      aria-busy={acts.some(({ action }) => action.type === "look")}
      onClick={() => act({ type: "look" })}
    >
      <span class="look-label">
        <Icon name="eye" /> {t("table.look")}
      </span>{" "}
      {scene.setup.kind === "practice" && (
        <small class="look-warning">{t("table.look_warning")}</small>
      )}
    </button>
  );

  return { bar: bar(send), onCards, onSeat, yourTurn: isAsked ? question?.turn : yours?.turn };
}

function takeFocus(button: HTMLElement | null): void {
  button?.focus();
}
