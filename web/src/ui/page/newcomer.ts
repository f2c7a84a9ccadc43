import { effect } from "@preact/signals";
import type { GameName } from "../../games";
import { path } from "../../router";
import { stored } from "../../storage";

/** From the age notice until the guided hand is taken or turned down, or they play without it. */
export const isNewcomer = stored("newcomer", false);

export function dropOffer(): void {
  isNewcomer.value = false;
}

// Whoever has a table, or brings a player from another device, knows their way.
effect(() => {
  if (isNewcomer.value && /^\/(t\/|quick|link|daily\/.+\/play)/.test(path.value)) dropOffer();
});

const FIRST_LESSONS: Record<GameName, string> = {
  zhajinhua: "odd-card",
  holdem: "first-hand",
  "short-deck": "flush-beats-full-house",
};

/** It leads on to the friend room with that code, or else to a public table. */
export function firstHandPath(game: GameName, room = ""): string {
  return `/learn/${game}/${FIRST_LESSONS[game]}?first=${room}`;
}
