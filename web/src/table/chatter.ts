/** What is said at the table and soon forgotten: chat, reactions and the room's notices. */
import { signal } from "@preact/signals";
import type { Phrase } from "../i18n";
import type { Reacted, TableEvent } from "../net/wire";

const SHOW_MS = 3500;

export const EMOJI: Record<Reacted["reaction"], string> = {
  clap: "👏",
  laugh: "😄",
  wow: "😮",
  cry: "😭",
  angry: "😠",
  think: "🤔",
  thanks: "🙏",
  fire: "🔥",
};

export interface Bubble {
  text: string;
  isEmoji: boolean;
}

export function createChatter() {
  const bubbles = signal<Record<string, Bubble>>({});
  const notice = signal<Phrase | undefined>(undefined);

  function say(player: string, bubble: Bubble): void {
    bubbles.value = { ...bubbles.value, [player]: bubble };
    setTimeout(() => {
      bubbles.value = Object.fromEntries(
        Object.entries(bubbles.value).filter(([, other]) => other !== bubble),
      );
    }, SHOW_MS);
  }

  function announce(text: Phrase): void {
    notice.value = text;
    setTimeout(() => {
      if (notice.value === text) notice.value = undefined;
    }, SHOW_MS);
  }

  /** Shows the event if it is chatter, and says whether it was. */
  function hear(event: TableEvent): boolean {
    if (event.type === "said") say(event.player, { text: event.text, isEmoji: false });
    else if (event.type === "reacted")
      say(event.player, { text: EMOJI[event.reaction], isEmoji: true });
    else if (event.type === "notice") announce(event.text);
    else return false;
    return true;
  }

  return { bubbles, notice, hear };
}
