import { cellName, ranksOf } from "../../games";
import { t, word } from "../../i18n";
import type { CoachLikelyRange } from "../../net/wire";
import { percent } from "./words";

const RANKS = ranksOf("holdem");
const HANDS_NAMED = 8;

/** What one opponent may hold, folded away until it is asked for. */
export function LikelyRange({ range, name }: { range: CoachLikelyRange; name: string }) {
  return (
    <details class="verdict-range">
      <summary>{t("grade.range", { name })}</summary>
      <table class="verdict-table">
        <thead>
          <tr>
            <th scope="col">{t("grade.range.class")}</th>
            <th scope="col">{t("grade.range.share")}</th>
            <th scope="col">{t("grade.equity")}</th>
          </tr>
        </thead>
        <tbody>
          {range.classes.map(({ name, share, equity }, n) => (
            <tr key={n}>
              <th scope="row">{word(name)}</th>
              <td class="verdict-share" style={{ "--share": share }}>
                {percent(share)}
              </td>
              <td>{percent(equity)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {range.grid.length > 0 && <Grid grid={range.grid} />}
    </details>
  );
}

function Grid({ grid }: Pick<CoachLikelyRange, "grid">) {
  const cells = grid.flatMap((weights, row) =>
    weights.map((weight, column) => ({ name: cellName(RANKS, row, column), weight })),
  );
  const likeliest = cells.filter(({ weight }) => weight > 0).sort((a, b) => b.weight - a.weight);
  const hands = likeliest.slice(0, HANDS_NAMED).map(({ name }) => name);
  return (
    <figure>
      <div class="verdict-grid" style={{ "--ranks": grid.length }} aria-hidden="true">
        {cells.map(({ name, weight }) => (
          <span key={name} style={{ "--share": weight / 100 }}>
            {name}
          </span>
        ))}
      </div>
      <figcaption class="hint">{t("grade.range.grid", { hands })}</figcaption>
    </figure>
  );
}
