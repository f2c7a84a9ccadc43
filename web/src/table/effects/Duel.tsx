import { t } from "../../i18n";
import { type Point, standAt } from "../stage/layout";

const SPARKS = Array.from({ length: 22 }, (_, index) => index);

/** A compare: a gold line runs from both seats, and sparks fly where its halves meet. */
export function Duel({ from, to }: { from: Point; to: Point }) {
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  return (
    <div class="duel" aria-hidden="true">
      <svg class="duel-line" aria-hidden="true">
        {[from, to].map((end) => (
          <path key={end} d={`M${end.x} ${end.y}L${middle.x} ${middle.y}`} pathLength="1" />
        ))}
      </svg>
      <div class="sparks" style={standAt(middle)}>
        {SPARKS.map((index) => (
          <i
            key={index}
            style={{
              rotate: `${index * 49}deg`,
              "--reach": `${34 + ((index * 17) % 42)}px`,
              "--late": `${(index * 83) % 380}ms`,
            }}
          />
        ))}
        <b>{t("table.versus")}</b>
      </div>
    </div>
  );
}
