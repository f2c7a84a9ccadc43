import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Logo } from "../art";
import { t } from "../i18n";
import { useControls } from "./controls";
import { Dealer } from "./Dealer";
import type { Feed } from "./feed";
import { useAudio, useShortcuts, useTurnAlert } from "./hooks";
import { Log } from "./Log";
import { Moment } from "./Moment";
import { IsPlayed } from "./motion";
import { Stage } from "./Stage";
import { Stakes } from "./Stakes";
import { Switches } from "./Switches";
import type { Scene } from "./scene";
import type { Send } from "./send";
import "./styles/frame.css";
import "./styles/stage.css";
import "./styles/seat.css";
import "./styles/bar.css";
import "./styles/theatre.css";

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
      {scene && <Frame {...props} scene={scene} />}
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
  useTurnAlert(yourTurn);

  return (
    <IsPlayed.Provider value={scene.isPlayed}>
      <div class="table-frame">
        <div class="table-menu">{menu}</div>
        <Switches isLogOpen={isLogOpen} onLog={() => setLogOpen(!isLogOpen)} />
        <Dealer hand={hand} notice={feed.notice.value} />
        <div class="table-middle">
          {banner && <div class="table-banner">{banner}</div>}
          <Stage feed={feed} scene={scene} onSit={onSit} onCards={onCards} onSeat={onSeat} />
          <Stakes scene={scene} />
        </div>
        <Log earlier={scene.earlier} lines={hand?.log ?? []} isOpen={isLogOpen} />
        <section class="bar" aria-label={t("table.actions")}>
          {actions ?? bar}
        </section>
        <div class="table-brand" aria-hidden="true">
          <Logo />
        </div>
        <p class="visually-hidden" aria-live="assertive">
          {yourTurn !== undefined && t("table.your_turn")}
        </p>
      </div>
      {highlight && <Moment key={highlight.kind} highlight={highlight} />}
    </IsPlayed.Provider>
  );
}
