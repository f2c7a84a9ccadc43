/** The AI players' faces: a person for each rival, and an opera mask for each of the others. */
import { BLUSH, CREAM, type Drawing, INK, oval, type Shape } from "./drawing";

const SKIN = "#f6cda4";
const GOLD = "#f0c04a";
const LIPS = "#c8283a";
const WHITE = "#f4f1ee";
const HEAD = oval(0, 4, 14, 15) + oval(14, 4, 2.6, 3.4);
const EYE: Shape = [INK, oval(6, 3, 1.6, 2)];
const CLOSED_EYE: Shape = [INK, "M3 4Q6.5 -0.5 10 4 6.5 2 3 4Z"];
const SMILE: Shape = [INK, "M0 12q3 0 5.5-2Q4 14.5 0 14.5Z"];
const GRIN: Shape[] = [
  [INK, "M-1 10h8q-1 7-8 7Z"],
  [WHITE, "M-1 10.8h7L5.3 13H-1Z"],
];

const RIVALS: Record<string, Drawing> = {
  rock: {
    ground: "#566270",
    shapes: [
      ["#e3b48c", oval(0, 0, 15, 17) + oval(15, 2, 2.6, 3.6)],
      [WHITE, "M-1 7q9 2 15-3Q15 19-1 24ZM2-3l3-4 11 2-1 4Z"],
      [INK, "M3.5 1h6v1.6h-6ZM-1 12h5v1.4h-5Z"],
      ["#cf9468", oval(0, 5, 3, 3.4)],
    ],
  },
  bluffer: {
    ground: "#a02a8f",
    shapes: [
      [INK, oval(0, -1, 17, 16) + oval(12, -14, 6)],
      ["#ffe6d2", "M-1-10Q6-4 13-2q1 16-14 21Z"],
      [INK, "M3 3 12-1Q9 6 3 3Z"],
      ["#ee7b22", "M0 25-1 7q11 0 19 7Z"],
      [CREAM, "M0 25 6 7.6l2 .5ZM0 25l13-14 1.6.9Z"],
    ],
  },
  daredevil: {
    ground: "#1c8c58",
    shapes: [
      [SKIN, HEAD],
      ["#5a2f1c", "M-1-19q17-1 16 18Q10-8-1-7Z"],
      [INK, "M-1-2h16v2.5h-1.5Q13 7.5 7 7.5T1 1.5h-2Z"],
      ["#7fd6ff", "M5 0h2.5L5 5H3.8Z"],
      ...GRIN,
    ],
  },
  trapper: {
    ground: "#1d4f3f",
    shapes: [
      [SKIN, HEAD],
      ["#dcb866", "M-1-21 0-22 24-3q-12 3-25 2Z"],
      ["#9c7430", "M0-22 12-1.4l-1.5.2Z"],
      [INK, "M3 3q3.5 3 7 0-3.5 5-7 0Z"],
      [WHITE, "M0 9q9 0 9 12-3-9-9-9.5ZM-1 15h4L0 25Z"],
    ],
  },
  firebrand: {
    ground: "#f2b632",
    shapes: [
      ["#d8261c", "M-1-23 0-24l4 9 7-6v9l10-3-4 9 6 3-8 9H-1Z"],
      [SKIN, "M-1-3 4-8l3 4 6-2q4 22-14 25Z"],
      [INK, `M2 1l9-4v2.4L2 2.4Z${oval(6.5, 4, 1.7, 2)}`],
      ...GRIN,
    ],
  },
  caller: {
    ground: "#e88aa0",
    shapes: [
      ["#6b5560", oval(0, -17, 7, 6) + oval(0, -1, 18, 14)],
      [SKIN, "M-1-9Q6-3 14-3q8 21-15 23Z"],
      ["#ee7f7f", oval(10.5, 9, 3.4)],
      CLOSED_EYE,
      SMILE,
      ["#2fae7c", oval(17.5, 10, 2.2)],
    ],
  },
  tycoon: {
    ground: "#b3141f",
    shapes: [
      [SKIN, oval(0, 7, 16, 14)],
      [INK, "M-1-23h12l-1 16h10v4H-1Z"],
      [GOLD, "M-1-11h11.3l-.3 4H-1Z"],
      EYE,
      [INK, "M0 8q5-1 8 2 3 1 5-3 0 8-7 7-4 0-6-3Z"],
    ],
  },
  worrier: {
    ground: "#58b8e8",
    shapes: [
      ["#fbe3cb", HEAD],
      ["#34304a", "M-1-16q18 0 16 15l-3-5H-1Z"],
      [INK, oval(6.5, 3, 5.8)],
      [WHITE, oval(6.5, 3, 4.6)],
      [INK, oval(6, 3, 1.3) + oval(0, 14, 2.4, 2)],
      [WHITE, "M19-11q5 7 0 7t0-7Z"],
    ],
  },
  sprinter: {
    ground: "#2447b8",
    shapes: [
      [SKIN, HEAD],
      [INK, "M-1-20l5 3 5-2 1 4 5 1-1 8H-1Z"],
      [WHITE, "M-1-9h15l8-4-2 5 4 3-9 1.5H-1Z"],
      [LIPS, oval(0, -6.2, 2.4)],
      [BLUSH, oval(10, 9, 2.4)],
      EYE,
      SMILE,
    ],
  },
  fencer: {
    ground: "#d9d2c0",
    shapes: [
      ["#6d7683", "M8-8 18-19l2 2L11-5ZM12-17l1.4-1.4 6.5 6.5-1.4 1.4Z"],
      ["#3a2260", `${oval(0, 3, 16, 18)}M-1 16h12l4 5q-7 4-16 4Z`],
      [SKIN, "M-1-3h12q3 4 0 9L-1 4.5Z"],
      [INK, "M2.5 2 11-1Q8 5 2.5 2Z"],
      [GOLD, "M-1-9h13l1.3 2.5H-1Z"],
    ],
  },
};

const MASKS = 16;
const FACES = ["#d42a2f", "#2f6fd6", "#f0c04a", "#2a9d62", WHITE, "#8a49c4", "#ee7b22", "#f29ab8"];
const PATTERNS = [
  "M2 2Q3-12 15-9q2 10-5 15Z",
  "M-1-18h5L2 4h-3ZM4 6l11-2-3 9Z",
  "M-1-5q9 0 16-4v13Q6 9-1 4Z",
  `${oval(0, -9, 5.5)}M3 0q7-5 11 1L9 15Z`,
];

/** No two of the first 224 are alike, and a tournament has at most 200 players. */
function mask(index: number): Drawing {
  const [face, turn] = [index % FACES.length, Math.floor(index / FACES.length)];
  const paints = [INK, ...FACES.filter((_, other) => other !== face)];
  return {
    ground: "#35262b",
    shapes: [
      [FACES[face] ?? WHITE, "M-1-19q18 0 17 18Q15 17-1 21Z"],
      [paints[Math.floor(turn / PATTERNS.length)] ?? INK, PATTERNS[(face + turn) % 4] ?? ""],
      [INK, "M2.5 2.5Q5-3.5 13-3q-2 8-10.5 5.5ZM-1 11q4 0 7 3.5-3-1-7-1Z"],
      [CREAM, "M4.5 1.5Q6.5-2 11-1.6 9 2.5 4.5 1.5Z"],
    ],
  };
}

type Name = string | { key: string; params?: Record<string, unknown> };

/** The face that goes with an AI player's name. A person's name is a string, and has none. */
export function faceOf(name: Name): Drawing | undefined {
  if (typeof name === "string") return undefined;
  if (name.key.startsWith("rival.")) return RIVALS[name.key.slice("rival.".length)];
  const { name: first = name, number = 1 } = (name.params ?? {}) as {
    name?: Name;
    number?: number;
  };
  const which = typeof first === "string" ? undefined : /^room\.ai\.(\d+)$/.exec(first.key)?.[1];
  return which === undefined ? undefined : mask(Number(which) + MASKS * (number - 1));
}
