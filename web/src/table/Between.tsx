/** What a player can do while it is not their turn. */
import { t } from "../i18n";
import type { Turn, Yours } from "../net/wire";
import { Move } from "./Move";
import type { Contender } from "./picture";
import type { Scene } from "./scene";
import type { Send } from "./send";

interface AheadProps {
  turn: Turn;
  price: number;
  chosen: Yours["ahead"];
  /** Zhajinhua has no check. */
  canCheck: boolean;
  send: Send;
}

/** Choices made before one's turn. The server keeps them, and drops a call whose price changes. */
export function Ahead({ turn, price, chosen, canCheck, send }: AheadProps) {
  const isFree = canCheck && price === 0;
  const labels = {
    check_fold: t(isFree ? "table.check_fold" : "table.fold"),
    call: isFree ? t("table.check") : t("table.call_ahead", { amount: price }),
  };
  return (
    <fieldset class="moves" aria-label={t("table.ahead")}>
      {(["check_fold", "call"] as const).map((choice) => (
        <label key={choice} class="btn move ahead">
          <input
            type="checkbox"
            checked={chosen === choice}
            onChange={async ({ currentTarget: box }) => {
              const command = { turn: turn.turn, choice: box.checked ? choice : null, price };
              if (!(await send({ type: "act_ahead", ...command }))) box.checked = chosen === choice;
            }}
          />
          {labels[choice]}
        </label>
      ))}
    </fieldset>
  );
}

/** Showing one's cards when the hand is over, and practice's skip, reveal and next hand. */
export function afterPlay(scene: Scene, you: Contender | undefined, send: Send) {
  const { hand, ended } = scene;
  if (!hand || !you) return [];
  const isPractice = scene.setup.kind === "practice";
  const moves = [
    ended?.can_show.includes(you.seat) && !hand.isRevealed && (
      <Move
        key="show"
        label={t("table.show")}
        shortcut="S"
        onClick={() => send({ type: "act", turn: ended.turn, action: { type: "show" } })}
      />
    ),
    isPractice && !ended && you.isOut && !hand.seats.some(({ won }) => won > 0) && (
      <Move
        key="skip"
        label={t("table.skip")}
        shortcut="N"
        tone="primary"
        onClick={() => send({ type: "skip" })}
      />
    ),
    isPractice && ended && !hand.isRevealed && (
      <Move
        key="reveal"
        label={t("table.reveal")}
        shortcut="E"
        tone="red"
        onClick={() => send({ type: "reveal" })}
      />
    ),
    isPractice && ended && (
      <Move
        key="next"
        label={t("table.next_hand")}
        shortcut="N"
        tone="primary"
        onClick={() => send({ type: "next_hand" })}
      />
    ),
  ];
  return moves.filter(Boolean);
}
