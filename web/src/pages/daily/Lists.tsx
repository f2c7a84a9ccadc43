import { t } from "../../i18n";
import type { DailyPage } from "../../net/wire";
import { Score, scoreFigure } from "./scores";

export function Board({ page: { board, game } }: { page: DailyPage }) {
  if (board.length === 0) return <p class="hint">{t("deals.board.empty")}</p>;
  return (
    <table class="daily-list daily-board">
      <caption>{t("deals.board")}</caption>
      <tbody>
        {board.map(({ place, name, score, is_you }, line) => (
          <tr key={line} aria-current={is_you || undefined}>
            <td>{place}</td>
            <th scope="row">
              <bdi>{name}</bdi>
            </th>
            <td>
              <Score chips={score} game={game} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The player's own hands, each with a link to its replay and grades. */
export function Deals({ page: { results, hands, game } }: { page: DailyPage }) {
  if (results.length === 0) return null;
  return (
    <table class="daily-list">
      <caption>{t("deals.hands")}</caption>
      <thead>
        <tr>
          <td />
          <th scope="col">{t("deals.you")}</th>
          <th scope="col">{t("deals.ai")}</th>
          <th scope="col">{t("deals.difference")}</th>
        </tr>
      </thead>
      <tbody>
        {results.map(({ net, par }, at) => {
          const name = t("deals.hand", { number: at + 1 });
          return (
            <tr key={at}>
              <th scope="row">{hands[at] ? <a href={`/hands/${hands[at]}`}>{name}</a> : name}</th>
              <td>{scoreFigure(net, game)}</td>
              <td>{scoreFigure(par, game)}</td>
              <td>
                <Score chips={net - par} game={game} />
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
