import type { GameName } from "../../games";
import { t } from "../../i18n";
import type { OddsAnswer } from "../../net/wire";
import { nameOf } from "./Editor";
import { percent } from "./percent";

/** One player's equity as a bar, with the figures behind it. */
export function Equity({ answer, seat }: { answer: OddsAnswer | undefined; seat: number }) {
  const equity = answer?.equity[seat];
  const figures = { win: answer?.win, tie: answer?.tie, compare: answer?.compare };
  const error = answer && !answer.exact ? answer.standard_error[seat] : undefined;
  return (
    <div class="odds-equity">
      <meter aria-label={t("odds.equity")} min={0} max={1} value={equity ?? 0} />
      <strong>{equity === undefined ? "–" : percent(equity)}</strong>
      <p>
        {Object.entries(figures).map(
          ([name, chances]) =>
            chances && (
              <span key={name}>
                {t(`odds.${name}`)} {percent(chances[seat] ?? 0)}
              </span>
            ),
        )}
        {error !== undefined && <span>{t("odds.margin", { error: percent(error, 3) })}</span>}
      </p>
    </div>
  );
}

interface TableProps {
  title: string;
  /** Each row's name, and its chance for each player. */
  rows: [string, (number | undefined)[]][];
}

function Chances({ title, rows }: TableProps) {
  const seats = [...(rows[0]?.[1].keys() ?? [])];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="panel odds-table" aria-label={title} tabIndex={0}>
      <h2>{title}</h2>
      <table>
        <thead>
          <tr>
            <td />
            {seats.map((seat) => (
              <th key={seat} scope="col" data-seat={seat} aria-label={nameOf(seat)}>
                <span class="odds-badge">{seat + 1}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, chances]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {seats.map((seat) => (
                <td
                  key={seat}
                  data-seat={seat}
                  style={{ "--fill": `${100 * (chances[seat] ?? 0)}%` }}
                >
                  {chances[seat] === undefined ? "–" : percent(chances[seat])}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** How often each class of hand is made, and in Zhajinhua who would beat whom. */
export function Details({ game, answer }: { game: GameName; answer: OddsAnswer }) {
  const family = game === "zhajinhua" ? "zhajinhua" : "poker";
  const { classes, compare_with: compares } = answer;
  return (
    <>
      <Chances
        title={t("odds.classes")}
        rows={Object.keys(classes[0] ?? {}).map((category) => [
          t(`category.${family}.${category}`),
          classes.map((made) => made[category]),
        ])}
      />
      {compares && compares.length > 2 && (
        <Chances
          title={t("odds.row_beats_column")}
          rows={compares.map((chances, seat) => [
            nameOf(seat),
            chances.map((chance, rival) => (rival === seat ? undefined : chance)),
          ])}
        />
      )}
    </>
  );
}
