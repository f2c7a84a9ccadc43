import type { ComponentType } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Icon, type IconName } from "../../art";
import { t } from "../../i18n";
import { useWakeLock } from "../../install/wakeLock";
import { Table } from "../../table";
import { Dialog } from "../../ui/overlays/Dialog";
import { useTitle } from "../../ui/page/Page";
import { bannerFor } from "./Banner";
import { idleFor } from "./Idle";
import { Chat } from "./panels/Chat";
import { Host, HostSettings } from "./panels/Host";
import { Invite } from "./panels/Invite";
import { Join } from "./panels/Join";
import { Menu } from "./panels/Menu";
import { Result } from "./panels/Result";
import { RulesInForce } from "./panels/RulesInForce";
import { Score } from "./panels/Score";
import { HandGrades, Hint } from "./practice/coaching";
import type { PanelName, PanelProps } from "./surroundings";
import { TournamentPanel, useRestWhileHidden } from "./tournament";
import type { Visit } from "./visit";

const PANELS: Record<Exclude<PanelName, "chat">, ComponentType<PanelProps>> = {
  menu: Menu,
  rules: RulesInForce,
  score: Score,
  result: Result,
  invite: Invite,
  host: Host,
  settings: HostSettings,
  join: Join,
  tournament: TournamentPanel,
  hint: Hint,
};

/** Someone who has followed a friend's link, and has never sat in this room. */
function isNewcomer({ setup, you, isSeated }: Visit): boolean {
  return setup.value?.kind === "friends" && !isSeated.value && !you.value?.bought_in;
}

/** Long enough to take in the last hand. */
const RESULT_AFTER_MS = 2500;

/** The open panel. A match's result opens for those who see it end, and shuts as the next begins. */
function usePanel(visit: Visit) {
  const [panel, open] = useState<PanelName | undefined>(isNewcomer(visit) ? "join" : undefined);
  const isOver = visit.room.value?.status === "finished";
  const sawPlay = useRef(false);
  useEffect(() => {
    if (!isOver) {
      sawPlay.current = true;
      open((shown) => (shown === "result" ? undefined : shown));
    }
    if (!isOver || !sawPlay.current || !visit.room.peek()?.match) return;
    const timer = setTimeout(() => open((shown) => shown ?? "result"), RESULT_AFTER_MS);
    return () => clearTimeout(timer);
  }, [visit, isOver]);
  return [panel, open] as const;
}

export function TablePage({ visit }: { visit: Visit }) {
  const [panel, open] = usePanel(visit);
  const setup = visit.setup.value;
  const room = visit.room.value;
  const title = setup ? t(`game.${setup.settings.game.name}`) : "";
  useTitle(title);
  // Whoever has put the phone down is soon sat out, and then its screen may sleep.
  useWakeLock(!visit.you.value?.sitting_out && room?.status !== "finished");
  useRestWhileHidden(visit);
  if (!setup || !room) return null;

  const close = () => open(undefined);
  const props: PanelProps = { visit, setup, room, open, close };
  const Panel = panel && panel !== "chat" ? PANELS[panel] : undefined;
  const isPractice = setup.kind === "practice";
  const { hand, ended, you } = visit.feed.scene.value ?? {};
  const hasPlayed = isPractice && ended && hand?.seats.some(({ player }) => player === you);
  const grades =
    hasPlayed && hand ? (
      <HandGrades key={hand.number} visit={visit} number={hand.number} />
    ) : undefined;
  const opener = (name: PanelName, icon: IconName, hasNews = false) => (
    <button
      type="button"
      class={hasNews ? "btn quiet square has-news" : "btn quiet square"}
      aria-label={t(hasNews ? "panel.chat.unread" : `panel.${name}`)}
      title={t(`panel.${name}`)}
      aria-expanded={panel === name}
      onClick={() => open(panel === name ? undefined : name)}
    >
      <Icon name={icon} />
    </button>
  );

  return (
    <main class="play">
      <h1 class="visually-hidden">{title}</h1>
      <Table
        feed={visit.feed}
        send={visit.send}
        menu={
          <>
            {opener("menu", "menu")}
            {opener("rules", "info")}
            {setup.kind !== "practice" &&
              opener("chat", "chat", visit.hasUnread.value && panel !== "chat")}
            <a
              class="btn quiet square"
              href={`/review?game=${setup.settings.game.name}`}
              target="_blank"
              rel="noopener"
              aria-label={t("review.open_review")}
              title={t("review.open_review")}
            >
              <Icon name="chart" />
            </a>
            {isPractice && visit.isYourTurn.value && opener("hint", "bulb")}
          </>
        }
        banner={bannerFor(props)}
        idle={idleFor(props) ?? grades}
        onSit={
          visit.isSeated.value || room.tournament
            ? undefined
            : (chair) => visit.send({ type: "sit", chair })
        }
      />
      {panel === "chat" && <Chat {...props} />}
      {Panel && (
        <Dialog
          key={panel}
          title={t(`panel.${panel}`)}
          kind={panel === "join" || panel === "result" ? "centred" : "sheet"}
          onClose={close}
          footer={
            visit.isYourTurn.value && (
              <button type="button" class="btn red" onClick={close}>
                {t("panel.your_turn")}
              </button>
            )
          }
        >
          <Panel {...props} />
        </Dialog>
      )}
    </main>
  );
}
