/** The player's own decisions: one as a drill, one played again, or all that are due in turn. */
import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { getAsPlayer } from "../../../net/asPlayer";
import { post } from "../../../net/http";
import type { Action, DrillList, DrillStep } from "../../../net/wire";
import { Page } from "../../../ui/page/Page";
import { Pending, useLoad } from "../../../ui/useLoad";
import { Drill } from "./Drill";
import { useSeed } from "./seeds";

export interface Moment {
  hand: string;
  move: number;
}

export function loadDrills(signal: AbortSignal): Promise<DrillList> {
  return getAsPlayer("/api/drills", {}, signal);
}

function asker({ hand, move }: Moment, seed: number, drill: boolean) {
  const address = `/api/hands/${encodeURIComponent(hand)}/again`;
  return (line: Action[], signal?: AbortSignal) =>
    post<DrillStep>(address, { move, seed, line, drill }, signal);
}

export function OwnDecision({ at, isDrill }: { at: Moment; isDrill: boolean }) {
  const [seed, nextSeed] = useSeed();
  const text = isDrill ? "drill.own" : "drill.again";
  return (
    <Drill
      key={seed}
      title={t(text)}
      prompt={t(`${text}.prompt`)}
      back={`/hands/${encodeURIComponent(at.hand)}?move=${at.move}`}
      ask={asker(at, seed, isDrill)}
      pauses={isDrill}
      returns={isDrill}
      next={{ label: t("drill.deal_again"), go: nextSeed }}
    />
  );
}

/** Goes through the list, and then asks for it again, which brings back those that were missed. */
export function DueDrills() {
  const [round, setRound] = useState(0);
  return <Round key={round} onEnd={() => setRound(round + 1)} />;
}

function Round({ onEnd }: { onEnd: () => void }) {
  const list = useLoad("", loadDrills);
  const [seed, nextSeed] = useSeed();
  const [place, setPlace] = useState(0);
  const due = list.value?.due ?? [];
  const drill = due[place];
  if (!drill) {
    return (
      <Page title={t("drill.own")}>
        {list.value ? (
          <div class="learn">
            <p role="status">{t("drill.none_left")}</p>
            <a class="btn primary" href="/learn/drills">
              {t("drill.title")}
            </a>
          </div>
        ) : (
          <Pending of={list} />
        )}
      </Page>
    );
  }

  function goOn(): void {
    if (place + 1 === due.length) onEnd();
    else setPlace(place + 1);
    nextSeed();
  }

  return (
    <Drill
      key={seed}
      title={t("drill.own")}
      prompt={t("drill.own.prompt")}
      back={`/learn/${drill.game}/drills`}
      ask={asker(drill, seed, true)}
      pauses
      returns
      next={{ label: t("drill.next"), go: goOn }}
      skip={goOn}
    />
  );
}
