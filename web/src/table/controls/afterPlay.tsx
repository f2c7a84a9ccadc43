import type { VNode } from "preact";
import { t } from "../../i18n";
import type { Contender } from "../model/picture";
import type { Scene } from "../model/scene";
import { MoveButton } from "./MoveButton";
import { Moves } from "./Moves";
import type { Send, TableCommand } from "./send";

/** Showing one's cards or the rabbit when the hand is over, skipping, and practice's reveal and next hand. */
export function afterPlay(
  scene: Scene,
  you: Contender | undefined,
  autoSkips: boolean,
  send: Send,
): VNode | undefined {
  const { hand, ended } = scene;
  if (!hand) return undefined;
  const isPractice = scene.setup.kind === "practice";
  const button = (label: string, shortcut: string, tone: string, command: TableCommand) => (
    <MoveButton label={label} shortcut={shortcut} tone={tone} onClick={() => send(command)} />
  );
  const show =
    you &&
    ended?.can_show.includes(you.seat) &&
    !hand.isRevealed &&
    button(t("table.show"), "S", "", { type: "act", turn: ended.turn, action: { type: "show" } });
  const rabbit =
    you &&
    ended?.can_hunt &&
    button(t("table.rabbit"), "E", "", { type: "hunt_rabbit", turn: ended.turn });
  const reveal =
    isPractice &&
    ended &&
    !hand.isRevealed &&
    button(t("table.reveal"), "E", "red", { type: "reveal" });
  const isAlone = scene.room.players.every(
    ({ id, ai, connected, chair }) => ai || id === scene.you || (!connected && chair === null),
  );
  const canSkip =
    (isAlone ? !autoSkips : isPractice) && you?.isOut && !hand.seats.some(({ won }) => won > 0);
  const goOn = ended
    ? isPractice && button(t("table.next_hand"), "N", "primary", { type: "next_hand" })
    : canSkip && button(t("table.skip"), "N", "primary", { type: "skip" });
  if (!show && !rabbit && !reveal && !goOn) return undefined;
  return <Moves hasCompare={false} giveUp={rabbit || reveal} stayIn={show} raise={goOn} />;
}
