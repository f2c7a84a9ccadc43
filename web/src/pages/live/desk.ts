import { word } from "../../i18n";
import type { EventBoard, EventCommand, InPersonEvent } from "../../net/wire";

/** What every part of the page is given. */
export interface Desk {
  event: InPersonEvent;
  board: EventBoard;
  send: (command: EventCommand) => Promise<void>;
  /** Posts to one of the event's other routes. */
  call: (action: string) => Promise<void>;
}

export function namesOf(board: EventBoard, ids: string[]): string {
  return word(board.entrants.filter(({ id }) => ids.includes(id)).map(({ name }) => name));
}
