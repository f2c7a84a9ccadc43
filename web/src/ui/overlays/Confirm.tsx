/** Whatever cannot be undone says what it will do, and asks. */
import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { type Params, t } from "../../i18n";
import { path } from "../../router";
import { GUARD_MS } from "../useTask";
import { Dialog } from "./Dialog";

interface Question {
  title: string;
  /** What will happen. */
  text: string;
  /** The words on the button that does it. */
  action: string;
}

interface Asking extends Question {
  answer: (isYes: boolean) => void;
}

const asking = signal<Asking | undefined>(undefined);

// A question belongs to the page that asked it.
path.subscribe(() => asking.peek()?.answer(false));

/** The question whose three texts are `KEY.title`, `KEY.text` and `KEY.action`. */
export function question(key: string, params?: Params): Question {
  const text = (part: string) => t(`${key}.${part}`, params);
  return { title: text("title"), text: text("text"), action: text("action") };
}

export function confirm(asked: Question): Promise<boolean> {
  asking.peek()?.answer(false);
  return new Promise((resolve) => {
    const answer = (isYes: boolean) => {
      asking.value = undefined;
      resolve(isYes);
    };
    asking.value = { ...asked, answer };
  });
}

export function Confirmation() {
  return asking.value ? <Ask key={asking.value} {...asking.value} /> : null;
}

function Ask({ title, text, action, answer }: Asking) {
  // The second half of a double tap must not answer a question that it has not read.
  const [isNew, setNew] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setNew(false), GUARD_MS);
    return () => clearTimeout(timer);
  }, []);
  const reply = (isYes: boolean, label: string) => (
    <button
      type="button"
      class={isYes ? "btn red" : "btn"}
      aria-disabled={isNew}
      onClick={() => isNew || answer(isYes)}
    >
      {label}
    </button>
  );
  return (
    <Dialog title={title} kind="question" onClose={() => answer(false)}>
      <p>{text}</p>
      <div class="form-row">
        {reply(false, t("app.cancel"))}
        {reply(true, action)}
      </div>
    </Dialog>
  );
}
