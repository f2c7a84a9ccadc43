import "./art.css";

const SPEAKER = "M4 9.5h3.5L12 5.5v13l-4.5-4H4Z";
const EYE = "M2 12s3.6-6.5 10-6.5S22 12 22 12s-3.6 6.5-10 6.5S2 12 2 12Z";
const RING = "M12 3a9 9 0 1 0 .01 0";

const PATHS = {
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6 6 18",
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  tick: "M5 12.5l5 5L19 7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  play: "M8 5v14l11-7Z",
  pause: "M8 5v14M16 5v14",
  skip: "M6 6v12l9-6ZM18 6v12",
  sound: `${SPEAKER}M15.5 9a4 4 0 0 1 0 6M18 6.5a7.5 7.5 0 0 1 0 11`,
  muted: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  eye: `${EYE}M12 9.5a2.5 2.5 0 1 0 .01 0`,
  blind: "M3 9q9 10 18 0M12 14v4M7.5 13l-2 3.5M16.5 13l2 3.5",
  swords: "M4 4l13 13M20 4 7 17M14 19l5-5M5 14l5 5M17 17l3 3M7 17l-3 3",
  log: "M6 3h12v18H6ZM9.5 8h5M9.5 12h5M9.5 16h3",
  chat: "M4 5h16v11h-9l-4.5 4v-4H4Z",
  people:
    "M9 4.5a3.3 3.3 0 1 0 .01 0M3 20c0-7.5 12-7.5 12 0M16 5c3.5.5 3.5 5.5 0 6M18 14.5c2 .8 3 2.7 3 5.5",
  settings: "M4 7h9M17 7h3M15 4.5v5M4 17h3M11 17h9M9 14.5v5",
  info: `${RING}M12 11v5.5M12 7.5v.1`,
  bulb: "M9.5 21h5M9 17.5c0-3-3-4-3-8.5a6 6 0 0 1 12 0c0 4.5-3 5.5-3 8.5Z",
  clock: `${RING}M12 7v5l3.5 2`,
  share: "M12 15V4M8 7.5l4-4 4 4M5 12v8h14v-8",
  download: "M12 4v11M8 11.5l4 4 4-4M5 20h14",
  leave: "M10 4H5v16h5M10 12h10M16 8l4 4-4 4",
  bin: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  crown: "M5 18 3 7l5.5 4L12 5l3.5 6L21 7l-2 11Z",
};

export type IconName = keyof typeof PATHS;

/** A line icon in the text's colour. It is decoration: name the control that holds it. */
export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path
        d={PATHS[name]}
        fill="none"
        stroke="currentColor"
        stroke-width="1.9"
        stroke-linecap="round"
        stroke-linejoin="round"
      />
    </svg>
  );
}
