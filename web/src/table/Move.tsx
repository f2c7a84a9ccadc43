import { formatNumber } from "../i18n";
import { fitText } from "./words";

interface Props {
  label: string;
  shortcut: string;
  /** The button's class: "primary", "red" or none. */
  tone?: string;
  amount?: number;
  note?: string;
  disabled?: boolean;
  onClick: () => void;
}

/** One of the large buttons. Its name starts with its label and goes on with its price. */
export function Move({ label, shortcut, tone = "", amount, note, disabled, onClick }: Props) {
  const price = amount === undefined ? undefined : formatNumber(amount);
  return (
    <button
      type="button"
      class={`btn move ${tone}`}
      aria-keyshortcuts={shortcut}
      disabled={disabled}
      onClick={onClick}
    >
      <span>{label}</span> {price && <b style={fitText(price, 72, 17)}>{price}</b>}{" "}
      {note && <small>{note}</small>}
    </button>
  );
}
