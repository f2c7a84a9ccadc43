import { stored } from "../storage";
import { BLUSH, CREAM, type Drawing, INK, oval, type Shape } from "./drawing";
import { faceOf } from "./faces";
import "./art.css";

const HEAD = oval(0, 4, 17, 15);
const EYE: Shape = [INK, oval(7, 2, 1.8, 2.2)];
const NOSE: Shape = [INK, "M-2.4 7.5h4.8L0 10.5Z"];

const ANIMALS: Drawing[] = [
  {
    // Panda
    ground: "#1f7a58",
    shapes: [
      [INK, oval(13, -9, 6)],
      [CREAM, HEAD],
      [INK, "M4-1c5-4 11 4 8 8-4 3-11-3-8-8Z"],
      [CREAM, oval(7, 2, 1.4)],
      NOSE,
    ],
  },
  {
    // Tiger
    ground: "#8d1622",
    shapes: [
      ["#f09a2c", oval(13, -9, 5.5) + HEAD],
      [
        INK,
        `${oval(13.5, -10, 2.5)}M0-9h4v1.5H.8V-6H3v1.4H.8V-3h4v1.5H0ZM17 1l-6 2 6 2ZM16.5 7l-5 1 4 3Z`,
      ],
      [CREAM, oval(3.5, 12, 6, 5)],
      EYE,
      NOSE,
    ],
  },
  {
    // Rabbit
    ground: "#4a4a9c",
    shapes: [
      [CREAM, oval(7, -12, 4.5, 11) + oval(0, 7, 15, 13)],
      [BLUSH, oval(7, -13, 2, 7) + oval(10, 10, 2.6)],
      [INK, oval(6, 5, 1.7, 2.1)],
      ["#d9556b", "M-2 9h4l-2 2.6Z"],
    ],
  },
  {
    // Fox
    ground: "#1d4f6b",
    shapes: [
      ["#ea6d2b", "M-1-8h6l11-11q4 10 1 19l3 5L0 19h-1Z"],
      [INK, "M9-8l6-6q1.5 5 .5 10Z"],
      [CREAM, "M20 5Q8 0 1 16l-1 3Q13 16 20 5Z"],
      EYE,
      [INK, oval(0, 17, 2.6, 2)],
    ],
  },
  {
    // Monkey
    ground: "#b98422",
    shapes: [
      ["#6f3a20", oval(17, 3, 5) + oval(0, 2, 16)],
      ["#f7cfa4", oval(17.5, 3, 2.5) + oval(5.5, 1, 7) + oval(0, 10, 10, 7)],
      [INK, `${oval(5.5, 1, 1.8, 2.2) + oval(1.3, 7, 0.8)}M0 12q3 0 5-1.5Q4 14.5 0 14.5Z`],
    ],
  },
  {
    // Pig
    ground: "#17706f",
    shapes: [
      ["#e67f8c", "M5-10q7-7 14-5 1 7-4 13Z"],
      ["#f9b8b8", HEAD],
      ["#e67f8c", oval(0, 9, 7, 5)],
      [INK, oval(2.5, 9, 1.1, 1.7) + oval(8, 1, 1.8, 2.2)],
    ],
  },
  {
    // Ox
    ground: "#a8352b",
    shapes: [
      ["#f3d58c", "M7-9q9 0 8-11 8 11-3 17Z"],
      ["#4a3238", oval(16, 1, 6, 3) + oval(0, 3, 13, 14)],
      ["#e9b79a", oval(0, 13, 11, 7)],
      [CREAM, oval(6, 1, 2.8)],
      [INK, oval(6, 1, 1.6) + oval(4, 12, 1.4, 1.8)],
    ],
  },
  {
    // Cat
    ground: "#7a2f86",
    shapes: [
      [CREAM, `M3-9l13-8 1 19Z`],
      [CREAM, HEAD],
      [BLUSH, "M9-9l5-4 .5 8ZM-2 7h4l-2 2.5Z"],
      [INK, "M3.5 3Q7-2 11 3 7 .8 3.5 3ZM9 8l10-1.5v1ZM9 10l10 1.5v1Z"],
      ["#e8b23c", oval(0, 20, 3.4)],
    ],
  },
  {
    // Mouse
    ground: "#2c6a36",
    shapes: [
      ["#bdb4bd", oval(12, -8, 8.5)],
      [BLUSH, oval(12.5, -8.5, 5.2)],
      ["#d5ced4", "M-1-7C18-8 17 10 0 19h-1Z"],
      [INK, oval(5.5, 4, 1.8, 2.2)],
      ["#d9556b", oval(0, 16.5, 2.5)],
    ],
  },
  {
    // Owl
    ground: "#28346e",
    shapes: [
      ["#9a6238", "M-1-10q10 0 17-6 1 8 0 10 6 26-17 27Z"],
      [CREAM, oval(7, 1, 7.2)],
      ["#eeb033", `${oval(7, 1, 4.5)}M-3 7l3-2 3 2-3 6Z`],
      [INK, oval(7, 1, 2.6)],
    ],
  },
];

export const AVATARS = [...ANIMALS.keys()];
/** The animal that this browser's player has picked, or -1 to leave it to each table. */
export const chosenAvatar = stored("avatar", -1);

/** The player's own picture. */
export function OwnAvatar({ id }: { id: string }) {
  return <Avatar seed={AVATARS.includes(chosenAvatar.value) ? chosenAvatar.value : id} />;
}

function hash(text: string): number {
  let sum = 7;
  for (const letter of text) sum = (sum * 31 + (letter.codePointAt(0) ?? 0)) % 1_000_003;
  return sum;
}

interface Props {
  seed: string | number;
  /** An AI player's name settles its face, whatever the seed. */
  name?: Parameters<typeof faceOf>[0];
  class?: string;
}

/** A player's picture: the same animal for the same `seed`, and a different one for 0 to 9. */
export function Avatar({ seed, name = "", class: extra = "" }: Props) {
  const drawing =
    faceOf(name) ?? ANIMALS[(typeof seed === "number" ? seed : hash(seed)) % ANIMALS.length];
  return (
    <svg class={`portrait ${extra}`} viewBox="-25 -25 50 50" aria-hidden="true">
      <circle r="25" fill={drawing?.ground} />
      {drawing?.shapes.map(([fill, path]) => (
        <g key={path} fill={fill}>
          <path d={path} />
          <path d={path} transform="scale(-1 1)" />
        </g>
      ))}
    </svg>
  );
}

/** Each seed's own animal where it is free, else the next, so that no two at a table are alike. */
export function distinctAvatars(seeds: readonly string[]): Map<string, number> {
  const chosen = new Map<string, number>();
  for (const seed of seeds) {
    const taken = new Set(chosen.values());
    const wishes = ANIMALS.map((_, step) => (hash(seed) + step) % ANIMALS.length);
    chosen.set(seed, wishes.find((animal) => !taken.has(animal)) ?? 0);
  }
  return chosen;
}
