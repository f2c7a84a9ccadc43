/** The day's deals on the real table. The server holds the try, so this page can be left at will. */
import { useEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../../art";
import type { GameName } from "../../games";
import { t } from "../../i18n";
import { postAsPlayer } from "../../net/asPlayer";
import { ApiError, post } from "../../net/http";
import type { Action, DailyChoice, DailyMove, DailyStep, Snapshot } from "../../net/wire";
import { navigate } from "../../router";
import { createFeed, type Send, Table } from "../../table";
import { Button } from "../../ui/Button";
import { toastError } from "../../ui/overlays/toast";
import { Page, useTitle } from "../../ui/page/Page";
import { Pending, useLoad } from "../../ui/useLoad";
import { dayPath, rememberGame, tablePath } from "./paths";
import { Score, scoreOf, scoreText } from "./scores";

function sit(choice: DailyChoice, signal?: AbortSignal): Promise<DailyStep> {
  return postAsPlayer("/api/daily/sit", choice, signal);
}

export function Playing({ game, day }: { game: GameName; day?: string }) {
  const first = useLoad("", (signal) => sit({ game, day }, signal));
  const begun = first.value?.day;
  useEffect(() => {
    if (!begun) return;
    rememberGame(game);
    // With the day in the address, a reload after midnight comes back to the same try.
    navigate(tablePath(game, begun), { replace: true });
  }, [game, begun]);
  if (first.value) return <AtTheTable game={game} first={first.value} />;
  return (
    <Page title={t("daily.title")}>
      <div class="daily">
        <Pending of={first} />
        {first.error !== undefined && (
          <a class="btn" href={dayPath(game)}>
            {t("deals.back")}
          </a>
        )}
      </div>
    </Page>
  );
}

/** `latest` is where the server is. `shown` waits for the picture, so it gives no result away. */
function useDeals(game: GameName, first: DailyStep) {
  const [feed] = useState(createFeed);
  const latest = useRef(first);
  const isAsking = useRef(false);
  const [shown, setShown] = useState(first);

  function jump(step: DailyStep): void {
    latest.current = step;
    feed.reset(step.table);
    setShown(step);
  }

  function play(step: DailyStep): void {
    const { hand, turn } = step.table;
    const isNew = step.number !== latest.current.number;
    const events = hand.slice(isNew ? 0 : latest.current.table.hand.length);
    latest.current = step;
    if (isNew) {
      feed.reset({ ...step.table, hand: [], turn: null } satisfies Snapshot);
      setShown(step);
    }
    void feed.push(turn ? [...events, turn] : events).then(() => setShown(latest.current));
  }

  async function move(action?: Action): Promise<boolean> {
    if (isAsking.current) return false;
    isAsking.current = true;
    const { day, turn } = latest.current;
    try {
      const body = { game, day, turn, action } satisfies DailyMove;
      const step = await post<DailyStep>("/api/daily/move", body);
      // Nobody who has folded is kept waiting for the AI players.
      (action?.type === "fold" ? jump : play)(step);
      return true;
    } catch (error) {
      toastError(error);
      if (error instanceof ApiError && error.code === "daily_moved_on") {
        await sit({ game, day }).then(jump, toastError);
      }
      return false;
    } finally {
      isAsking.current = false;
    }
  }

  useEffect(() => {
    feed.reset(first.table);
    return () => feed.reset(first.table);
  }, [feed, first]);

  const send: Send = async (command) => {
    if (command.type === "skip") jump(latest.current);
    return command.type === "act" && command.turn === latest.current.turn && move(command.action);
  };
  return { feed, shown, send, dealNext: () => move() };
}

function AtTheTable({ game, first }: { game: GameName; first: DailyStep }) {
  const { feed, shown, send, dealNext } = useDeals(game, first);
  const { day, number, deals, results } = shown;
  const rules = shown.table.setup.settings.game;
  const result = results[number - 1];
  useTitle(t("daily.title"));
  const onward =
    number < deals ? (
      <Button primary onClick={dealNext}>
        {t("deals.next")}
      </Button>
    ) : (
      <Button primary onClick={() => navigate(dayPath(game, day), { replace: true })}>
        {t("deals.see_result")}
      </Button>
    );

  return (
    <main class="daily-table">
      <h1 class="visually-hidden">{t("daily.title")}</h1>
      <Table
        feed={feed}
        send={send}
        menu={
          <a class="btn quiet square" href={dayPath(game, day)} aria-label={t("deals.back")}>
            <Icon name="back" />
          </a>
        }
        banner={
          <p class="daily-banner">
            <span>{t("deals.progress", { number, deals })}</span>
            <span>
              {t("deals.running")} <Score chips={scoreOf(results)} game={rules} />
            </span>
          </p>
        }
        idle={<span />}
        actions={
          result && (
            <div class="daily-between">
              <p role="status">
                {t("deals.outcome", {
                  net: scoreText(result.net, rules),
                  par: scoreText(result.par, rules),
                })}
              </p>
              {onward}
            </div>
          )
        }
      />
    </main>
  );
}
