import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t, word } from "../../../i18n";
import type { QuickChat, React } from "../../../net/wire";
import { EMOJI, isHeard, mutedPlayers, wordsOf } from "../../../table";
import { Form } from "../../../ui/forms/Form";
import { Switch } from "../../../ui/forms/fields";
import { Dialog } from "../../../ui/overlays/Dialog";
import type { PanelProps } from "../surroundings";

const LONGEST_LINE = 200;
const PHRASES: QuickChat["phrase"][] = [
  "hello",
  "nice_hand",
  "bluffing",
  "dare",
  "hurry",
  "wait",
  "lucky",
  "bad_cards",
  "good_game",
];

export function Chat({ visit, close }: PanelProps) {
  const [draft, setDraft] = useState("");
  const list = useRef<HTMLOListElement>(null);
  const input = useRef<HTMLInputElement>(null);
  const lines = visit.chat.value.filter(isHeard);

  useLayoutEffect(() => {
    visit.hasUnread.value = false;
    list.current?.lastElementChild?.scrollIntoView({ block: "nearest" });
  }, [visit, visit.chat.value]);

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
      <div class="phrases">
        {PHRASES.map((phrase) => (
          <button
            key={phrase}
            type="button"
            class="btn"
            onClick={() => {
              visit.send({ type: "quick_chat", phrase });
              close();
            }}
          >
            {t(`table.phrase.${phrase}`)}
          </button>
        ))}
      </div>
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
        {lines.map((line) => (
          <li key={line.number}>
            <bdi>{word(line.name)}</bdi> <bdi>{wordsOf(line)}</bdi>
          </li>
        ))}
      </ol>
      <Muting visit={visit} />
    </Dialog>
  );
}

/** Offers those who are here or have spoken. */
function Muting({ visit }: Pick<PanelProps, "visit">) {
  const present = visit.room.value?.players.filter(({ ai, connected }) => connected && !ai) ?? [];
  const others = new Map([
    ...visit.chat.value.map(({ player, name }) => [player, name] as const),
    ...present.map(({ id, name }) => [id, name] as const),
  ]);
  others.delete(visit.you.value?.id ?? "");
  if (others.size === 0) return null;
  return (
    <details class="more">
      <summary>{t("panel.mute")}</summary>
      <div>
        {[...others].map(([player, name]) => (
          <Switch
            key={player}
            label={t("panel.mute.player", { name })}
            value={mutedPlayers.value.includes(player)}
            onChange={(isOn) => {
              const rest = mutedPlayers.value.filter((other) => other !== player);
              mutedPlayers.value = isOn ? [...rest, player] : rest;
            }}
          />
        ))}
      </div>
    </details>
  );
}
