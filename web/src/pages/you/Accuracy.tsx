import type { GameName } from "../../games";
import { locale, t } from "../../i18n";
import type { DayAccuracy } from "../../net/wire";
import { percent } from "../review/numbers";

const WIDTH = 340;
const HEIGHT = 130;
const [LEFT, RIGHT, TOP, BOTTOM] = [44, WIDTH - 12, 10, HEIGHT - 22];

export function Accuracy({ game, days }: { game: GameName; days: DayAccuracy[] }) {
  const sum = (part: "graded" | "sound") => days.reduce((total, day) => total + day[part], 0);
  return (
    <section aria-labelledby="accuracy">
      <h2 id="accuracy">{t("you.accuracy")}</h2>
      <div class="panel">
        {days.length > 0 && <p class="career-figure">{percent(sum("sound"), sum("graded"))}</p>}
        <p class="hint">
          {days.length > 0
            ? t("you.accuracy.of", { count: sum("graded") })
            : t("you.accuracy.none")}
        </p>
        {days.length > 1 && <Chart days={days} />}
        <a class="btn" href={`/review?game=${game}`}>
          {t("you.accuracy.review")}
        </a>
      </div>
    </section>
  );
}

/** The days are evenly spaced, so that a time away leaves no gap. */
function Chart({ days }: { days: DayAccuracy[] }) {
  const format = new Intl.DateTimeFormat(locale.value, {
    month: "short",
    day: "numeric",
    timeZone: "UTC",
  });
  const points = days.map(({ day, sound, graded }, place) => ({
    date: format.format(new Date(day)),
    share: sound / graded,
    x: LEFT + ((RIGHT - LEFT) * place) / (days.length - 1),
  }));
  const low = Math.min(0.8, ...points.map(({ share }) => Math.floor(share * 5) / 5));
  const y = (share: number) => BOTTOM - ((BOTTOM - TOP) * (share - low)) / (1 - low);
  return (
    <svg
      class="review-chart"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={points.map(({ date, share }) => `${date}: ${percent(share)}`).join(", ")}
    >
      {[low, (low + 1) / 2, 1].map((level) => (
        <g key={level}>
          <line x1={LEFT} x2={RIGHT} y1={y(level)} y2={y(level)} />
          <text x={LEFT - 8} y={y(level) + 4} text-anchor="end">
            {percent(level)}
          </text>
        </g>
      ))}
      <polyline points={points.map(({ x, share }) => `${x},${y(share)}`).join(" ")} />
      {points.map(({ x, share }) => (
        <circle key={x} cx={x} cy={y(share)} r="3" />
      ))}
      <text x={LEFT} y={HEIGHT - 4}>
        {points[0]?.date}
      </text>
      <text x={RIGHT} y={HEIGHT - 4} text-anchor="end">
        {points.at(-1)?.date}
      </text>
    </svg>
  );
}
