import type { ComponentChildren, TargetedKeyboardEvent } from "preact";
import { useState } from "preact/hooks";
import { errorText } from "../i18n";
import { useTask } from "./useTask";

interface Props {
  submit: string;
  onSubmit: () => unknown;
  /** One field with its button beside it. */
  inline?: boolean;
  /** Keeps the button in sight while the fields scroll. */
  long?: boolean;
  children: ComponentChildren;
}

/** A form that shows the server's refusal beside its button and keeps what was typed. */
export function Form({ submit, onSubmit, inline = false, long = false, children }: Props) {
  const [refusal, setRefusal] = useState<unknown>();
  const { isBusy, run } = useTask(setRefusal);
  return (
    <form
      class={inline ? "form inline" : "form"}
      onKeyDown={keepComposing}
      onSubmit={(event) => {
        event.preventDefault();
        setRefusal(undefined);
        run(onSubmit);
      }}
    >
      {children}
      <div class={long ? "form-end pinned" : "form-end"}>
        {refusal !== undefined && (
          <p class="refusal" role="alert">
            {errorText(refusal)}
          </p>
        )}
        <button type="submit" class="btn primary" aria-busy={isBusy}>
          {submit}
        </button>
      </div>
    </form>
  );
}

/** Safari ends a composition before the Enter that confirmed it, and marks that key thus. */
const IME_KEY_CODE = 229;

/** The Enter that confirms Japanese or Chinese input must not submit the form. */
function keepComposing(event: TargetedKeyboardEvent<HTMLFormElement>): void {
  if (event.key === "Enter" && (event.isComposing || event.keyCode === IME_KEY_CODE)) {
    event.preventDefault();
  }
}
