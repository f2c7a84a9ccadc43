import { useEffect } from "preact/hooks";
import { Icon } from "../../art";
import type { GameName } from "../../games";
import { locale, t } from "../../i18n";
import { getAsPlayer } from "../../net/asPlayer";
import { me } from "../../net/me";
import type { DailyPage } from "../../net/wire";
import { navigate } from "../../router";
import { Button } from "../../ui/Button";
import { copyText } from "../../ui/copy";
import { GameChoice } from "../../ui/forms/GameChoice";
import { Page } from "../../ui/page/Page";
import { Pending, useLoad } from "../../ui/useLoad";
import { Board, Deals } from "./Lists";
import { dayPath, tablePath } from "./paths";
import { dayText, Score, scoreOf, scoreText, tallyText } from "./scores";

const DAY_MS = 86_400_000;

export function Day({ game, day }: { game: GameName; day?: string }) {
  return (
    <Page title={t("daily.title")}>
      <div class="daily">
        <GameChoice value={game} onChange={(to) => navigate(dayPath(to), { replace: true })} />
        <Sheet key={dayPath(game, day)} game={game} day={day} />
      </div>
    </Page>
  );
}

function Sheet({ game, day }: { game: GameName; day?: string }) {
  const loaded = useLoad("", (signal) =>
    getAsPlayer<DailyPage>("/api/daily", { game, day }, signal),
  );
  // A tab that is opened again tomorrow shows tomorrow's deals.
  useEffect(() => {
    const refresh = () => document.hidden || loaded.retry();
    document.addEventListener("visibilitychange", refresh);
    return () => document.removeEventListener("visibilitychange", refresh);
  });
  const page = loaded.value;
  if (!page) return <Pending of={loaded} />;
  const isToday = page.day === page.today;
  const yesterday = new Date(Date.parse(page.today) - DAY_MS).toISOString().slice(0, 10);
  const time = new Date(page.next_day_at * 1000).toLocaleTimeString(locale.value, {
    timeStyle: "short",
  });
  return (
    <>
      <section class="panel daily-head">
        <h2>{dayText(page.day)}</h2>
        {page.results.length === page.deals ? <Result page={page} /> : <Invitation page={page} />}
      </section>
      {isToday && page.unfinished && (
        <a class="btn" href={tablePath(game, page.unfinished)}>
          {t("deals.finish_earlier")}
        </a>
      )}
      <Board page={page} />
      <Deals page={page} />
      <details class="more">
        <summary>{t("deals.how")}</summary>
        <div>{t("deals.method", { time })}</div>
      </details>
      <a class="btn quiet" href={dayPath(game, isToday ? yesterday : undefined)}>
        {t(isToday ? "deals.yesterday" : "daily.title")}
      </a>
    </>
  );
}

function Invitation({ page }: { page: DailyPage }) {
  const { game, day, has_begun, results, deals } = page;
  if (!page.can_play) return <p>{t("deals.closed")}</p>;
  return (
    <>
      <p>{has_begun ? t("deals.so_far", { done: results.length, deals }) : t("deals.about")}</p>
      <a class="btn primary" href={tablePath(game.name, has_begun ? day : undefined)}>
        <Icon name="play" />
        {t(has_begun ? "deals.go_on" : "deals.begin")}
      </a>
      {!has_begun && <p class="hint">{t("deals.terms", { name: me.value?.name })}</p>}
    </>
  );
}

function Result({ page }: { page: DailyPage }) {
  const { game, results, board, finished, table } = page;
  const place = board.find(({ is_you }) => is_you)?.place;
  return (
    <>
      <p class="daily-total">
        <Score chips={scoreOf(results)} game={game} />
        {t("deals.against")}
      </p>
      <p class="hint">
        {tallyText(results)}
        <br />
        {t("deals.place", { place, finished })}
      </p>
      <div class="daily-buttons">
        <Button onClick={() => share(page)}>
          <Icon name="share" />
          {t("app.share")}
        </Button>
        <a class="btn primary" href={`/review?table=${table}&span=all`}>
          {t("deals.review")}
        </a>
      </div>
    </>
  );
}

async function share({ game, day, results }: DailyPage): Promise<void> {
  const text = [
    `${t("daily.title")} · ${t(`game.${game.name}`)} · ${dayText(day)}`,
    t("deals.shared", { score: scoreText(scoreOf(results), game) }),
    tallyText(results),
    location.origin + dayPath(game.name),
  ].join("\n");
  // Sharing fails when the player thinks better of it, which needs no message.
  await ("share" in navigator ? navigator.share({ text }).catch(() => undefined) : copyText(text));
}
