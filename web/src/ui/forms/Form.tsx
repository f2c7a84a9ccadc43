import type { ComponentChildren, TargetedKeyboardEvent } from "preact";
import { useRef, useState } from "preact/hooks";
import { errorText, t } from "../../i18n";
import { useTask } from "../useTask";
import { FormRefusal, type Refusal, RefusalText } from "./refusal";

interface Props {
  submit: string;
  onSubmit: () => unknown;
  /** A second thing to do with the same fields. */
  other?: { label: string; onSubmit: () => unknown };
  /** One field with its button beside it. */
  inline?: boolean;
  /** Keeps the button in sight while the fields scroll. */
  long?: boolean;
  children: ComponentChildren;
}

/** A form that keeps what was typed, and shows a refusal beside its field, or else its button. */
export function Form({ submit, onSubmit, other, inline = false, long = false, children }: Props) {
  const form = useRef<HTMLFormElement>(null);
  const [refusal, setRefusal] = useState<Refusal>();
  const { isBusy, isResting, run, wake } = useTask((error) => {
    const name = Object(error).params?.field;
    refuse(errorText(error), name && form.current?.elements.namedItem(name));
  });

  function refuse(text: string, field: unknown): void {
    const isField = field instanceof HTMLInputElement || field instanceof HTMLSelectElement;
    setRefusal({ text, field: isField ? field.name : undefined });
    if (isField) bringIntoView(field);
  }

  function send(work: () => unknown): void {
    setRefusal(undefined);
    const wrong = form.current?.querySelector<HTMLInputElement>("input:invalid");
    if (wrong) refuse(wrong.value ? wrong.validationMessage : t("app.required"), wrong);
    else run(work);
  }

  const state = { "aria-busy": isBusy, "aria-disabled": isResting || undefined };
  return (
    <form
      ref={form}
      class={inline ? "form inline" : "form"}
      // The browser's own messages are in its language, and it shows none for a folded field.
      noValidate
      onKeyDown={keepComposing}
      onInput={() => {
        wake();
        setRefusal(undefined);
      }}
      onSubmit={(event) => {
        event.preventDefault();
        send(onSubmit);
      }}
    >
      <FormRefusal.Provider value={refusal}>{children}</FormRefusal.Provider>
      <div class={["form-end", long && "pinned", other && "form-row"].filter(Boolean).join(" ")}>
        {refusal && !refusal.field && <RefusalText text={refusal.text} />}
        <button type="submit" class="btn primary" {...state}>
          {submit}
        </button>
        {other && (
          <button type="button" class="btn" {...state} onClick={() => send(other.onSubmit)}>
            {other.label}
          </button>
        )}
      </div>
    </form>
  );
}

function bringIntoView(field: HTMLElement): void {
  const fold = field.closest("details");
  if (fold) fold.open = true;
  field.focus({ preventScroll: true });
  requestAnimationFrame(() => field.scrollIntoView({ block: "center" }));
}

/** Safari ends a composition before the Enter that confirmed it, and marks that key thus. */
const IME_KEY_CODE = 229;

/** The Enter that confirms Japanese or Chinese input must not submit the form. */
function keepComposing(event: TargetedKeyboardEvent<HTMLFormElement>): void {
  if (event.key === "Enter" && (event.isComposing || event.keyCode === IME_KEY_CODE)) {
    event.preventDefault();
  }
}
