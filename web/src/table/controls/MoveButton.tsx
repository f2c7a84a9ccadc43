import { useContext } from "preact/hooks";
import { formatAmount, TableStake } from "../model/amounts";
import { fitText } from "../model/words";

interface Props {
  label: string;
  /** What the button does, for `guardTaps`, where its words are not the measure of that. */
  meaning?: string;
  shortcut: string;
  /** The button's class: "primary", "red" or none. */
  tone?: string;
  amount?: number;
  note?: string;
  state?: "off" | "sending";
  onClick: () => void;
}

/** One of the large buttons. Its name starts with its label and goes on with its price. */
export function MoveButton({
  label,
  meaning,
  shortcut,
  tone = "",
  amount,
  note,
  state,
  onClick,
}: Props) {
  const stake = useContext(TableStake);
  const price = amount === undefined ? undefined : formatAmount(amount, stake);
  return (
    <button
      type="button"
      class={`btn move ${tone} ${price ? "priced" : ""}`}
      aria-keyshortcuts={shortcut}
      aria-busy={state === "sending"}
      data-meaning={meaning}
      disabled={state === "off"}
      onClick={onClick}
    >
      <span>{label}</span> {price && <b style={fitText(price, 72, 17)}>{price}</b>}{" "}
      {note && <small>{note}</small>}
    </button>
  );
}
