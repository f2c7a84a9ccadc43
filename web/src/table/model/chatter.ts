/** What is said at the table and soon forgotten: chat, reactions and the room's notices. */
import { type Signal, signal } from "@preact/signals";
import { type Phrase, word } from "../../i18n";
import type { Reacted, Said } from "../../net/wire";
import { stored } from "../../storage";
import { hearsTableTalk } from "./tableTalk";

const BUBBLE_MS = 3500;
const NOTICE_MS = 4500;
const MOST_NOTICES = 3;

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

/** The players whom this browser does not hear, at any table. They are not told. */
export const mutedPlayers = stored<string[]>("muted-players", []);

/** A rival's remark, which is shown over its seat and is no part of the chat. */
export function isTableTalk(event: Said | Reacted): boolean {
  return event.type === "said" && (event.phrase?.key.startsWith("rival.") ?? false);
}

export function isHeard(event: Said | Reacted): boolean {
  return isTableTalk(event) ? hearsTableTalk.value : !mutedPlayers.value.includes(event.player);
}

export function wordsOf({ phrase, text }: Said): string {
  return phrase ? word(phrase) : text;
}

export interface Bubble {
  player: string;
  name: Said["name"];
  text: string;
  isEmoji: boolean;
}

function showFor<Item>(ms: number, list: Signal<Item[]>, kept: Item[], item: Item): void {
  list.value = [...kept, item];
  setTimeout(() => {
    list.value = list.value.filter((other) => other !== item);
  }, ms);
}

export function createChatter() {
  const bubbles = signal<Bubble[]>([]);
  const notices = signal<Phrase[]>([]);

  function say(event: Said | Reacted): void {
    if (!isHeard(event)) return;
    const { player, name } = event;
    const isEmoji = event.type === "reacted";
    const text = isEmoji ? EMOJI[event.reaction] : wordsOf(event);
    const others = bubbles.value.filter((bubble) => bubble.player !== player);
    showFor(BUBBLE_MS, bubbles, others, { player, name, text, isEmoji });
  }

  function announce(text: Phrase): void {
    showFor(NOTICE_MS, notices, notices.value.slice(1 - MOST_NOTICES), text);
  }

  return { bubbles, notices, say, announce };
}
