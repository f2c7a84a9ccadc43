import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import { Icon, type IconName } from "../../art";
import { t } from "../../i18n";
import { Table } from "../../table";
import { Dialog } from "../../ui/Dialog";
import { useTitle } from "../../ui/Page";
import { bannerFor } from "./Banner";
import { Chat } from "./Chat";
import { Host, HostSettings } from "./Host";
import { idleFor } from "./Idle";
import { Invite } from "./Invite";
import { Join } from "./Join";
import { Menu } from "./Menu";
import type { PanelName, PanelProps } from "./panels";
import { RulesInForce } from "./RulesInForce";
import { Score } from "./Score";
import type { Visit } from "./visit";

const PANELS: Record<Exclude<PanelName, "chat">, ComponentType<PanelProps>> = {
  menu: Menu,
  rules: RulesInForce,
  score: Score,
  invite: Invite,
  host: Host,
  settings: HostSettings,
  join: Join,
};

/** Someone who has followed a friend's link, and has never sat in this room. */
function isNewcomer({ setup, you, isSeated }: Visit): boolean {
  return setup.value?.kind === "friends" && !isSeated.value && !you.value?.bought_in;
}

export function TablePage({ visit }: { visit: Visit }) {
  const [panel, open] = useState<PanelName | undefined>(isNewcomer(visit) ? "join" : undefined);
  const setup = visit.setup.value;
  const room = visit.room.value;
  const title = setup ? t(`game.${setup.settings.game.name}`) : "";
  useTitle(title);
  if (!setup || !room) return null;

  const close = () => open(undefined);
  const props: PanelProps = { visit, setup, room, open, close };
  const Panel = panel && panel !== "chat" ? PANELS[panel] : undefined;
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
          </>
        }
        banner={bannerFor(props)}
        idle={idleFor(props)}
        onSit={visit.isSeated.value ? undefined : (chair) => visit.send({ type: "sit", chair })}
      />
      {panel === "chat" && <Chat {...props} />}
      {Panel && (
        <Dialog
          key={panel}
          title={t(`panel.${panel}`)}
          kind={panel === "join" ? "centred" : "sheet"}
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
