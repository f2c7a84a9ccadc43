/** Everything that the viewer can press: in the bar, on their own cards and on others' seats. */
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Icon } from "../art";
import { t, word } from "../i18n";
import type { Action } from "../net/wire";
import { Ahead, afterPlay } from "./Between";
import { Decision } from "./Decision";
import type { Feed } from "./feed";
import type { Contender } from "./picture";
import type { Scene } from "./scene";
import type { Send } from "./send";

export interface Controls {
  bar: ComponentChildren;
  onCards?: ComponentChildren;
  onSeat: (contender: Contender) => ComponentChildren;
  /** The number of the turn that the viewer must answer, if any. */
  yourTurn?: number;
}

/** Drops a command while the same one is on its way, so that a double tap acts once. */
function useOnce(send: Send | undefined): Send | undefined {
  const pending = useRef(new Set<string>());
  if (!send) return undefined;
  return async (command) => {
    const key = JSON.stringify(command);
    if (pending.current.has(key)) return true;
    pending.current.add(key);
    try {
      return await send(command);
    } finally {
      pending.current.delete(key);
    }
  };
}

export function useControls(
  feed: Feed,
  scene: Scene,
  sender: Send | undefined,
  idle: ComponentChildren,
): Controls {
  const send = useOnce(sender);
  const isPaused = scene.room.status === "paused";
  const turn = isPaused ? undefined : feed.turn.value;
  const latest = isPaused ? undefined : feed.standing.value;
  const [aimingAt, setAimingAt] = useState<number>();
  const { hand } = scene;
  const you = hand?.seats.find((seat) => seat.player === scene.you);
  if (!send || !hand || !you) return { bar: idle, onSeat: () => null };

  const yours = turn?.seat === you.seat ? turn : undefined;
  const isAiming = yours !== undefined && aimingAt === yours.turn;
  const act = (action: Action) => {
    if (action.type !== "look") setAimingAt(undefined);
    if (latest) void send({ type: "act", turn: latest.turn, action });
  };

  function bar(send: Send, you: Contender): ComponentChildren {
    if (yours) {
      const setAiming = (isOn: boolean) => setAimingAt(isOn ? yours.turn : undefined);
      return (
        <Decision
          key={yours.turn}
          offer={yours.offer}
          act={act}
          isAiming={isAiming}
          setAiming={setAiming}
        />
      );
    }
    const moves = afterPlay(scene, you, send);
    if (moves.length > 0) {
      return (
        <>
          {!hand?.isRevealed && idle}
          <div class="moves">{moves}</div>
        </>
      );
    }
    if (idle) return idle;
    const price = latest?.seat === you.seat || you.isOut ? undefined : latest?.prices[you.seat];
    const actor = turn && hand?.seats[turn.seat];
    return (
      <>
        {actor && <p class="prompt quiet">{t("table.waiting_for", { name: actor.name })}</p>}
        {latest && typeof price === "number" && (
          <Ahead
            turn={latest}
            price={price}
            chosen={feed.ahead.value}
            canCheck={hand?.unit === undefined}
            send={send}
          />
        )}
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
          amount: yours?.offer.compare_price ?? 0,
        })}
        aria-keyshortcuts={String(index + 1)}
        onClick={() => act({ type: "compare", seat })}
      >
        <Icon name="swords" />
      </button>
    );
  }

  const canLook = latest?.can_look.includes(you.seat) && !you.hasLooked && !you.isOut;
  const onCards = canLook && (
    <button
      type="button"
      class="btn look"
      aria-keyshortcuts="L"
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

  return { bar: bar(send, you), onCards, onSeat, yourTurn: yours?.turn };
}

function takeFocus(button: HTMLElement | null): void {
  button?.focus();
}
