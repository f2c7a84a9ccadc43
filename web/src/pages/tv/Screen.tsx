import { formatNumber, t, word } from "../../i18n";
import type { EventBoard, LobbyClock } from "../../net/wire";
import { msToBreak, timeText, useClock } from "../../tournaments/clock";
import { byTable, reasonForMoves, seatText } from "../../tournaments/seats";
import { anteOf, blindsLabel, blindsText, stakesText, titleOf } from "../../tournaments/words";
import { useTitle } from "../../ui/page/Page";
import { Switches, useChimes } from "./room";

const PLACES_SHOWN = 10;
const LAST_MINUTE_MS = 60_000;
/** In ems, as tv.css lays them out. */
const MIDDLE = { width: 35, height: 14 };
const TABLE_WIDTH = 11.6;
const LINE = 1.35;

interface Props {
  board: EventBoard;
  arrived: number;
  isOffline: boolean;
}

export function Screen({ board, arrived, isOffline }: Props) {
  const clock = useClock(board.clock, board.levels, arrived);
  const title = titleOf(board.plan.name ?? "", clock.game.name);
  const isLastMinute = clock.running && clock.ms <= LAST_MINUTE_MS;
  const hasSeats = board.status === "registering" && board.entrants.length > 0;
  useTitle(title);
  useChimes(board, clock, isLastMinute);
  return (
    <main class="tv" data-break={clock.on_break || undefined}>
      <header>
        <h1>{title}</h1>
        {isOffline && <p role="alert">{t("panel.reconnecting.watcher")}</p>}
        <Switches />
      </header>
      <div class="tv-middle">
        {board.status === "finished" ? (
          <Places board={board} />
        ) : hasSeats ? (
          <Seats board={board} />
        ) : (
          <Face board={board} clock={clock} isLastMinute={isLastMinute} />
        )}
        {board.moves.length > 0 && <Moves board={board} />}
      </div>
      {board.status !== "finished" && <Figures board={board} clock={clock} />}
    </main>
  );
}

type Timed = { board: EventBoard; clock: LobbyClock };

function Face({ board, clock, isLastMinute }: Timed & { isLastMinute: boolean }) {
  const ante = anteOf(clock.game);
  return (
    <section class="tv-face">
      <h2>
        {clock.on_break ? t("tournament.break") : t("panel.level", { number: clock.level })}
        {board.status === "paused" && <span class="tag">{t("tournament.status.paused")}</span>}
      </h2>
      <p class={isLastMinute ? "tv-time ending" : "tv-time"} role="timer">
        {timeText(clock.ms)}
      </p>
      {!clock.on_break && (
        <>
          <p class="tv-blinds">{blindsText(clock.game)}</p>
          <p class="tv-ante">
            {ante ? `${t("option.ante")} ${formatNumber(ante)}` : blindsLabel(clock.game)}
          </p>
        </>
      )}
    </section>
  );
}

function Figures({ board, clock }: Timed) {
  const isAhead = board.status === "registering";
  const next = board.levels[isAhead ? 0 : clock.level];
  const toBreak = msToBreak(clock, board.levels);
  const late = board.plan.structure?.late_entry ?? 0;
  const isOpen = clock.level + Number(clock.on_break) <= late;
  const figures = [
    [t("organiser.tv.next"), next && stakesText(next.game)],
    [t("organiser.tv.break"), toBreak !== undefined && timeText(toBreak)],
    [t("organiser.tv.left"), `${board.left} / ${board.entrants.length}`],
    [t("organiser.tv.average"), formatNumber(board.average)],
    [t("organiser.late.closes"), isOpen && t("organiser.late.after", { level: late })],
  ];
  return (
    <dl class="tv-figures">
      {figures.map(
        ([label, value]) =>
          value && (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

/** How much to shrink boxes of this size, in ems, so that all fit with no scrolling. */
function fitting(boxes: number, width: number, height: number) {
  const scales = Array.from({ length: boxes }, (_, index) => {
    const rows = index + 1;
    return Math.min(MIDDLE.width / Math.ceil(boxes / rows) / width, MIDDLE.height / rows / height);
  });
  return { "--scale": Math.min(1, Math.max(...scales)) };
}

function Seats({ board }: { board: EventBoard }) {
  const tables = byTable(board);
  const longest = Math.max(...tables.map(([, people]) => people.length));
  const style = tables[0]?.[0]
    ? fitting(tables.length, TABLE_WIDTH, LINE * (longest + 2))
    : fitting(longest + 6, TABLE_WIDTH, LINE);
  return (
    <section class="tv-seats" style={style}>
      {tables.map(([table, people]) => (
        <div key={table} class={table ? undefined : "undrawn"}>
          <h2>{table ? t("tournament.table", { number: table }) : t("organiser.entrants")}</h2>
          {people.map(({ id, name, chair }) => (
            <p key={id}>
              {chair !== null && <b>{chair + 1}</b>} <bdi>{word(name)}</bdi>
            </p>
          ))}
        </div>
      ))}
    </section>
  );
}

function Moves({ board }: { board: EventBoard }) {
  return (
    <section
      class="tv-moves"
      role="status"
      style={fitting(1, TABLE_WIDTH, LINE * (board.moves.length + 2))}
    >
      <h2>{t(`organiser.moves.${reasonForMoves(board)}`)}</h2>
      {board.moves.map(({ player, table, chair }) => (
        <p key={player}>
          <bdi>{word(board.entrants.find(({ id }) => id === player)?.name)}</bdi>
          <b>{seatText(table, chair)}</b>
        </p>
      ))}
    </section>
  );
}

function Places({ board }: { board: EventBoard }) {
  const winners = board.entrants.filter(({ place }) => place === 1);
  return (
    <section class="tv-face">
      <h2>{t("organiser.champion")}</h2>
      <p class="tv-blinds">{word(winners.map(({ name }) => name))}</p>
      <div class="tv-places">
        {board.entrants.slice(winners.length, PLACES_SHOWN).map(({ id, name, place }) => (
          <p key={id}>
            <b>{t("panel.place", { place })}</b> <bdi>{word(name)}</bdi>
          </p>
        ))}
      </div>
    </section>
  );
}
