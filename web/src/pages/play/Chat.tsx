import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t, word } from "../../i18n";
import type { React } from "../../net/wire";
import { EMOJI } from "../../table";
import { Dialog } from "../../ui/Dialog";
import { Form } from "../../ui/Form";
import type { PanelProps } from "./panels";

const LONGEST_LINE = 200;

export function Chat({ visit, close }: PanelProps) {
  const [draft, setDraft] = useState("");
  const list = useRef<HTMLOListElement>(null);
  const input = useRef<HTMLInputElement>(null);
  const lines = visit.chat.value;

  useLayoutEffect(() => {
    visit.hasUnread.value = false;
    list.current?.lastElementChild?.scrollIntoView({ block: "nearest" });
  }, [visit, lines]);

  // On a phone, focus would bring up a keyboard over the reactions.
  useEffect(() => {
    if (matchMedia("(pointer: fine)").matches) input.current?.focus();
  }, []);

  async function say(): Promise<void> {
    const text = draft.trim();
    if (!text) return;
    setDraft("");
    // Not awaited, so that the next line can follow at once. A refused line comes back.
    visit.send({ type: "chat", text }).then((isSent) => isSent || setDraft((next) => next || text));
  }

  const footer = (
    <>
      <div class="reactions">
        {Object.entries(EMOJI).map(([reaction, emoji]) => (
          <button
            key={reaction}
            type="button"
            class="btn quiet square"
            aria-label={t(`panel.react.${reaction}`)}
            onClick={() => {
              visit.send({ type: "react", reaction: reaction as React["reaction"] });
              close();
            }}
          >
            {emoji}
          </button>
        ))}
      </div>
      <Form inline submit={t("panel.chat.send")} onSubmit={say}>
        <input
          ref={input}
          class="field"
          aria-label={t("panel.chat.message")}
          placeholder={t("panel.chat.message")}
          autocomplete="off"
          enterkeyhint="send"
          maxLength={LONGEST_LINE}
          value={draft}
          onInput={(event) => setDraft(event.currentTarget.value)}
        />
      </Form>
    </>
  );

  return (
    <Dialog kind="floating" title={t("panel.chat")} onClose={close} footer={footer}>
      {lines.length === 0 && <p class="hint">{t("panel.chat.empty")}</p>}
      <ol class="chat-lines" ref={list} aria-live="polite">
        {lines.map(({ number, name, text }) => (
          <li key={number}>
            <bdi>{word(name)}</bdi> <bdi>{text}</bdi>
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
