import { formatNumber, formatShort, formatSigned, t } from "../../../i18n";
import type { Results } from "../../../net/wire";

const WIDTH = 340;
const HEIGHT = 150;
const [LEFT, RIGHT, TOP, BOTTOM] = [52, WIDTH - 8, 10, HEIGHT - 22];
/** Labels closer than this would overlap. */
const LABEL_HEIGHT = 13;

/** The running net, hand by hand. */
export function Chart({ curve }: { curve: Results["curve"] }) {
  const [hands, net] = curve.at(-1) ?? [0, 0];
  const nets = curve.map(([, value]) => value);
  const [low, high] = [Math.min(...nets), Math.max(...nets)];
  const x = (played: number) => LEFT + ((RIGHT - LEFT) * played) / (hands || 1);
  const y = (value: number) => BOTTOM - ((BOTTOM - TOP) * (value - low)) / (high - low || 1);
  const line = curve.map(([played, value]) => `${x(played)},${y(value)}`).join(" ");
  const levels = [0, ...[low, high].filter((level) => Math.abs(y(level) - y(0)) > LABEL_HEIGHT)];
  const description = t("review.chart", {
    hands,
    net: formatSigned(net),
    low: formatSigned(low),
    high: formatSigned(high),
  });
  return (
    <svg
      class="review-chart"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={description}
    >
      {levels.map((level) => (
        <g key={level}>
          <line class={level ? "" : "zero"} x1={LEFT} x2={RIGHT} y1={y(level)} y2={y(level)} />
          <text x={LEFT - 6} y={y(level) + 4} text-anchor="end">
            {formatShort(level)}
          </text>
        </g>
      ))}
      <polygon points={`${line} ${x(hands)},${y(0)}`} />
      <polyline points={line} />
      <circle cx={x(hands)} cy={y(net)} r="3.5" />
      <text x={LEFT} y={HEIGHT - 4}>
        {formatNumber(0)}
      </text>
      <text x={RIGHT} y={HEIGHT - 4} text-anchor="end">
        {t("review.hands", { count: hands })}
      </text>
    </svg>
  );
}
