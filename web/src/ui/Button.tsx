import type { ComponentChildren } from "preact";
import { useTask } from "./useTask";

interface Props {
  /** May be async: further presses wait for it, and its failure is shown. */
  onClick: () => unknown;
  primary?: boolean;
  disabled?: boolean;
  class?: string;
  /** The accessible name, where the content does not give it. */
  label?: string;
  children: ComponentChildren;
}

export function Button({ onClick, primary, disabled, class: extra, label, children }: Props) {
  const { isBusy, isResting, run } = useTask();
  return (
    <button
      type="button"
      class={["btn", primary && "primary", extra].filter(Boolean).join(" ")}
      disabled={disabled}
      aria-busy={isBusy}
      aria-disabled={isResting || undefined}
      aria-label={label}
      onClick={() => run(onClick)}
    >
      {children}
    </button>
  );
}
