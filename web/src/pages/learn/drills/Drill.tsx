/** One decision on the real table: answer it, read the grade, and play on if you like. */
import { useEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../../../art";
import { t, word } from "../../../i18n";
import type { Action, CoachDecision, DrillStep } from "../../../net/wire";
import { createFeed, type Send, Table } from "../../../table";
import { Button } from "../../../ui/Button";
import { Headline, isFault, Verdict } from "../../../ui/coach";
import { Dialog } from "../../../ui/overlays/Dialog";
import { toastError } from "../../../ui/overlays/toast";
import { Page, useTitle } from "../../../ui/page/Page";
import { Pending, useLoad } from "../../../ui/useLoad";
import "./drills.css";

interface Props {
  title: string;
  /** Stands above the felt until the first answer. */
  prompt: string;
  back: string;
  ask: (line: Action[], signal?: AbortSignal) => Promise<DrillStep>;
  /** Stops at the first answer's grade, before the cards can seem to prove it right or wrong. */
  pauses: boolean;
  /** It is one of the player's own, which returns until it is answered well. */
  returns?: boolean;
  next: { label: string; go: () => void };
  /** Offered where the drill cannot be dealt. */
  skip?: () => void;
}

/** Give it a new `key` for each deal. */
export function Drill(props: Props) {
  const first = useLoad("", (signal) => props.ask([], signal));
  if (first.value) return <AtTheTable {...props} first={first.value} />;
  return (
    <Page title={props.title}>
      <Pending of={first} />
      {first.error !== undefined && (
        <div class="learn-buttons drill-way-out">
          <a class="btn" href={props.back}>
            {t("drill.back")}
          </a>
          {props.skip && <Button onClick={props.skip}>{t("drill.skip")}</Button>}
        </div>
      )}
    </Page>
  );
}

function AtTheTable({ first, ask, ...props }: Props & { first: DrillStep }) {
  const { title, prompt, back, pauses, returns, next } = props;
  const [feed] = useState(createFeed);
  const [{ line, step }, setPlayed] = useState({ line: [] as Action[], step: first });
  const [stage, setStage] = useState<"playing" | "paused" | "over">("playing");
  const [isExplaining, setExplaining] = useState(false);
  const isAsking = useRef(false);
  const eventsShown = useRef(first.table.hand.length);
  useTitle(title);
  useEffect(() => {
    feed.reset(first.table);
    return () => feed.reset(first.table);
  }, [feed, first]);

  function playOn({ table: { hand, turn } }: DrillStep): void {
    const events = hand.slice(eventsShown.current);
    eventsShown.current = hand.length;
    setStage("playing");
    setExplaining(false);
    void feed.push(turn ? [...events, turn] : events).then(() => turn || setStage("over"));
  }

  const send: Send = async (command) => {
    const isDue = command.type === "act" && command.turn === line.length + 1;
    if (!isDue || isAsking.current) return false;
    isAsking.current = true;
    try {
      const longer = [...line, command.action];
      const answer = await ask(longer);
      setPlayed({ line: longer, step: answer });
      if (pauses && line.length === 0) {
        setStage("paused");
        setExplaining(true);
      } else playOn(answer);
      return true;
    } catch (error) {
      toastError(error);
      return false;
    } finally {
      isAsking.current = false;
    }
  };

  const { decision } = step;
  const names = first.table.room.players.map(({ name }) => word(name));
  const buttons = stage !== "playing" && (
    <div class="learn-buttons">
      {stage === "paused" ? (
        <Button onClick={() => playOn(step)}>{t("drill.play_on")}</Button>
      ) : (
        <a class="btn" href={back}>
          {t("drill.back")}
        </a>
      )}
      <Button primary onClick={next.go}>
        {next.label}
      </Button>
    </div>
  );

  return (
    <main class="learn-lesson">
      <h1 class="visually-hidden">{title}</h1>
      <Table
        feed={feed}
        send={stage === "playing" ? send : undefined}
        menu={
          <a class="btn quiet square" href={back} aria-label={t("drill.back")}>
            <Icon name="back" />
          </a>
        }
        banner={
          <div class="drill-banner" role="status">
            {decision ? (
              <button type="button" class="btn quiet" onClick={() => setExplaining(true)}>
                <Headline advice={decision} names={names} /> <u>{t("drill.why")}</u>
              </button>
            ) : (
              prompt
            )}
          </div>
        }
        idle={<span />}
        actions={buttons || undefined}
      />
      {isExplaining && decision && (
        <Dialog title={title} kind="sheet" onClose={() => setExplaining(false)} footer={buttons}>
          <Verdict advice={decision} names={names}>
            {returns && line.length === 1 && <WhetherItReturns decision={decision} />}
          </Verdict>
        </Dialog>
      )}
    </main>
  );
}

function WhetherItReturns({ decision: { grade } }: { decision: CoachDecision }) {
  return grade && <p class="hint">{t(isFault(grade) ? "drill.returns" : "drill.passed")}</p>;
}
