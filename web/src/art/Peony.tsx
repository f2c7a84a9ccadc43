import "./art.css";

/** Each tone: the petals' fills from the outside in, their shadow, and their outline. */
const TONES = {
  red: { fills: ["#a5121f", "#c81f2c", "#e23b3f", "#f4685c"], shade: "#56060f", line: "#f6d488" },
  gold: { fills: ["#c8963a", "#dfb354", "#f1cf7a", "#ffe9ad"], shade: "#8a4a14", line: "#5c1a0e" },
  purple: {
    fills: ["#7a3399", "#9a4fb8", "#b873d1", "#d9a4e8"],
    shade: "#3c1257",
    line: "#f6dcff",
  },
  pink: { fills: ["#e0668a", "#f08aa6", "#f9aec0", "#ffd3dc"], shade: "#a82555", line: "#fff0f0" },
  line: { fills: ["var(--peony-ground, none)"], shade: "none", line: "currentColor" },
};

export type Tone = keyof typeof TONES;

const PETAL =
  "M0 0C-9-6-24-18-24-31c0-5 3-8 7-8 0-6 5-9 10-7 3-5 10-5 13-1 5-2 11 1 11 7 5 1 8 5 7 10C23-18 9-6 0 0Z";
const PETAL_SHADE =
  "M0 0C-8-6-16-15-17-27l5 4-1-12 6 7 2-11 5 9 5-9 2 11 6-7-1 12 5-4C16-15 8-6 0 0Z";
const LEAF =
  "M0 0C-8-8-19-14-21-29c6 1 10 3 13 7-3-11 1-22 8-31 7 9 11 20 8 31 3-4 7-6 13-7C19-14 8-8 0 0Z";
const LEAF_VEINS = "M0 0v-44M0-7l-15-16M0-7l15-16M0-26l-4-7M0-26l4-7";

/** Rings of petals from the outside in: how many, how large, and how far turned. */
const RINGS = [
  { petals: 7, size: 1, turn: 0 },
  { petals: 6, size: 0.77, turn: 24 },
  { petals: 5, size: 0.55, turn: 62 },
  { petals: 4, size: 0.34, turn: 15 },
];

/** The flower head, 100 across and centred on the origin, for use inside another drawing. */
export function Bloom({ tone = "red", simple = false }: { tone?: Tone; simple?: boolean }) {
  const { fills, shade, line } = TONES[tone];
  return (
    <g stroke-linejoin="round">
      {RINGS.slice(0, simple ? 3 : 4).flatMap(({ petals, size, turn }, ring) =>
        Array.from({ length: petals }, (_, petal) => {
          // Inner rings sit higher and petals vary a little, as on a flower seen from the side.
          const angle = turn + (360 * petal) / petals;
          const scale = size * (1 - 0.06 * ((petal * 5 + ring) % 3));
          const lift = simple ? 0 : -2.5 * ring;
          return (
            <g
              key={`${ring}-${angle}`}
              transform={`translate(0 ${lift}) rotate(${angle}) scale(${scale})`}
            >
              <path
                d={PETAL}
                fill={fills[ring] ?? fills[0]}
                stroke={line}
                stroke-width={(simple ? 2 : 1) / size}
              />
              {!simple && <path d={PETAL_SHADE} fill={shade} opacity=".4" />}
            </g>
          );
        }),
      )}
      <circle
        cy={simple ? 0 : -7.5}
        r="4.5"
        fill={tone === "line" ? line : "#f0b23c"}
        stroke={tone === "line" ? line : "#ffeeb9"}
        stroke-width="2.6"
        stroke-dasharray="0 3.530"
        stroke-linecap="round"
      />
    </g>
  );
}

interface PeonyProps {
  /** "line" is an outline in the text's colour, over `--peony-ground`. */
  tone?: Tone;
  leaves?: boolean;
  class?: string;
}

export function Peony({ tone = "red", leaves = false, class: extra = "" }: PeonyProps) {
  const outline = tone === "line";
  return (
    <svg
      class={`peony ${extra}`}
      viewBox={leaves ? "-88 -58 176 128" : "-52 -52 104 104"}
      aria-hidden="true"
    >
      {leaves &&
        [-128, -82, 82, 128].map((angle) => (
          <g
            key={angle}
            transform={`rotate(${angle}) translate(0 -33)`}
            stroke={outline ? "currentColor" : "#d9ae55"}
            stroke-linejoin="round"
          >
            <path d={LEAF} fill={outline ? TONES.line.fills[0] : "#16382c"} />
            <path d={LEAF_VEINS} fill="none" stroke-width=".7" />
          </g>
        ))}
      <Bloom tone={tone} />
    </svg>
  );
}

/** The flower, the name and its seal; sized by the font size. */
export function Logo() {
  return (
    <span class="logo">
      <Peony />
      Mudan
      <span class="logo-seal" lang="zh" aria-hidden="true">
        牡丹
      </span>
    </span>
  );
}
