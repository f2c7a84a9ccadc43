import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Logo } from "../art";
import { t } from "../i18n";
import { useHoldUpgrades } from "../install/upgrades";
import { Switches } from "./controls/Switches";
import type { Send } from "./controls/send";
import { useShortcuts } from "./controls/shortcuts";
import { useTapGuard } from "./controls/tapGuard";
import { useControls } from "./controls/useControls";
import { Celebration } from "./effects/Celebration";
import { IsPlayed } from "./effects/motion";
import { Peel, usePeel } from "./effects/Peel";
import { useAudio, useTurnAlert } from "./effects/turnAlert";
import { stakeOf, TableStake } from "./model/amounts";
import type { Feed } from "./model/feed";
import { gameOf, type Scene } from "./model/scene";
import { Dealer } from "./stage/Dealer";
import { Log } from "./stage/Log";
import { Stage } from "./stage/Stage";
import { Stakes } from "./stage/Stakes";
import { Watchers } from "./stage/Watchers";
import "./styles/frame.css";
import "./styles/stage.css";
import "./styles/boards.css";
import "./styles/seat.css";
import "./styles/bar.css";
import "./styles/effects.css";

export interface TableProps {
  feed: Feed;
  /** Without it the table is only watched, as in the replayer. */
  send?: Send;
  /** Up to three square buttons for the top left. */
  menu?: ComponentChildren;
  /** A strip above the felt. */
  banner?: ComponentChildren;
  /** Stands in the bar while the viewer has nothing to decide. */
  idle?: ComponentChildren;
  /** Always stands in the bar, in place of the game's own buttons. */
  actions?: ComponentChildren;
  onSit?: (chair: number) => void;
}

/** A card table that knows no socket: it draws a feed and offers the actions that the feed holds. */
export function Table(props: TableProps) {
  const root = useRef<HTMLDivElement>(null);
  const scene = props.feed.scene.value;
  useShortcuts(root);
  useAudio();
  return (
    <div ref={root} class="table">
      {scene && (
        <TableStake.Provider value={stakeOf(gameOf(scene))}>
          <Frame {...props} scene={scene} />
        </TableStake.Provider>
      )}
    </div>
  );
}

function Frame({
  feed,
  scene,
  send,
  menu,
  banner,
  idle,
  actions,
  onSit,
}: TableProps & { scene: Scene }) {
  const [isLogOpen, setLogOpen] = useState(false);
  const { bar, onCards, onSeat, yourTurn } = useControls(feed, scene, send, idle);
  const { hand, highlight } = scene;
  const barBox = useRef<HTMLElement>(null);
  const peel = usePeel(scene);
  useTapGuard(barBox);
  useTurnAlert(yourTurn);
  const holdsCards = hand?.seats.some(({ player, isOut }) => player === scene.you && !isOut);
  useHoldUpgrades(Boolean(holdsCards) && !scene.ended);

  return (
    <IsPlayed.Provider value={scene.isPlayed}>
      <div class={peel ? "table-frame peeling" : "table-frame"}>
        <div class="table-menu">{menu}</div>
        <Switches isLogOpen={isLogOpen} onLog={() => setLogOpen(!isLogOpen)} />
        <Dealer hand={hand} notices={feed.notices.value} />
        <div class="table-middle">
          {banner && <div class="table-banner">{banner}</div>}
          <Stage feed={feed} scene={scene} onSit={onSit} onCards={onCards} onSeat={onSeat} />
          <Stakes scene={scene} />
          {peel && <Peel {...peel} />}
          <Watchers scene={scene} bubbles={feed.bubbles.value} />
        </div>
        <Log earlier={scene.earlier} lines={hand?.log ?? []} isOpen={isLogOpen} />
        <section ref={barBox} class="bar" aria-label={t("table.actions")}>
          {actions ?? bar}
        </section>
        <div class="table-brand" aria-hidden="true">
          <Logo />
        </div>
        <p class="visually-hidden" aria-live="assertive">
          {yourTurn !== undefined && t("table.your_turn")}
        </p>
      </div>
      {highlight && <Celebration key={highlight.kind} highlight={highlight} />}
    </IsPlayed.Provider>
  );
}
