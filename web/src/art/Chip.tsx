import "./art.css";

const COLOURS = { red: "#c01c28", black: "#241a1d", jade: "#12805a", gold: "#c8922b" };

export type ChipColour = keyof typeof COLOURS;

/** A chip with the square hole of an old Chinese coin; sized by the font size. */
export function Chip({ colour = "red" }: { colour?: ChipColour }) {
  return (
    <svg class="chip" viewBox="-12 -12 24 24" aria-hidden="true">
      <circle r="11.5" fill={COLOURS[colour]} stroke="#f0cf82" />
      <circle
        r="9.5"
        fill="none"
        stroke="#fff3d6"
        stroke-width="3"
        pathLength="48"
        stroke-dasharray="3 5"
      />
      <circle r="6" fill="#e9c26a" stroke="#0005" stroke-width=".8" />
      <path d="M0-3.2 3.2 0 0 3.2-3.2 0Z" fill={COLOURS[colour]} />
    </svg>
  );
}
