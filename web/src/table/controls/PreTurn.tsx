import { useContext } from "preact/hooks";
import { t } from "../../i18n";
import type { Turn, Yours } from "../../net/wire";
import { formatAmount, TableStake } from "../model/amounts";
import { Moves } from "./Moves";
import type { Send } from "./send";
import { FOLD_TO_A_BET } from "./tapGuard";

interface Props {
  turn: Turn;
  price: number;
  chosen: Yours["ahead"];
  /** A game with compares has no check. */
  hasCompare: boolean;
  isBlind: boolean;
  send: Send;
}

/** Calls at every turn until a raise. It stands apart from the moves, so no stray tap sets it. */
export function CallToEnd({ turn, price, chosen, send }: Omit<Props, "hasCompare" | "isBlind">) {
  const choice = "call_to_end";
  return (
    <label
      class={chosen === choice ? "btn ahead to-end armed" : "btn ahead to-end"}
      title={t("table.call_to_end.about")}
    >
      <input
        type="checkbox"
        data-meaning={`${choice} ${price}`}
        checked={chosen === choice}
        onChange={({ currentTarget: { checked } }) =>
          send({ type: "act_ahead", turn: turn.turn, choice: checked ? choice : null, price })
        }
      />
      <span>{t("table.call_to_end")}</span>
    </label>
  );
}

/** Choices made before one's turn. The server keeps them, and drops a call whose price changes. */
export function PreTurn({ turn, price, chosen, hasCompare, isBlind, send }: Props) {
  const amount = formatAmount(price, useContext(TableStake));
  const isFree = !hasCompare && price === 0;
  const box = (choice: NonNullable<Yours["ahead"]>, label: string, meaning: string) => (
    <label class={chosen === choice ? "btn move ahead armed" : "btn move ahead"}>
      <input
        type="checkbox"
        data-meaning={meaning}
        checked={chosen === choice}
        onChange={({ currentTarget: { checked } }) =>
          send({ type: "act_ahead", turn: turn.turn, choice: checked ? choice : null, price })
        }
      />
      <span>{label}</span>
    </label>
  );
  return (
    <Moves
      hasCompare={hasCompare}
      label={t("table.ahead")}
      giveUp={box("check_fold", t(isFree ? "table.check_fold" : "table.fold"), FOLD_TO_A_BET)}
      stayIn={
        isFree
          ? box("call", t("table.check"), "check")
          : box(
              "call",
              t(isBlind ? "table.call_blind_ahead" : "table.call_ahead", { amount }),
              `call ${price}`,
            )
      }
    />
  );
}
