import type { ComponentChildren } from "preact";
import { t } from "../i18n";
import { Bloom, type Tone } from "./Peony";
import "./art.css";

/** The Peony Sisters, eldest first. Each is named after a classic variety of tree peony. */
export const SISTERS = ["yao", "wei", "zhao"] as const;

export type SisterId = (typeof SISTERS)[number];

const HAIR = "#1a1016";
const SHEEN = "#5b4054";
const SKIN = "#fde6d2";
const GOLD = "#f0c96e";

function Flower({ tone, at, size }: { tone: Tone; at: string; size: number }) {
  return (
    <g transform={`translate(${at}) scale(${size})`}>
      <Bloom tone={tone} />
    </g>
  );
}

function Beads({ path }: { path: string }) {
  return (
    <path
      d={path}
      fill="none"
      stroke={GOLD}
      stroke-width="1.9"
      stroke-dasharray="0 2.7"
      stroke-linecap="round"
    />
  );
}

interface Look {
  ground: string;
  moon: string;
  dress: string;
  jewel: string;
  tilt: number;
  /** The hair behind the head, then the hair and ornaments in front of it. */
  behind: ComponentChildren;
  before: ComponentChildren;
}

const LOOKS: Record<SisterId, Look> = {
  yao: {
    ground: "#7d1019",
    moon: "#c2452c",
    dress: "#d9a338",
    jewel: "#d3222e",
    tilt: -3,
    behind: (
      <>
        <path
          d="M-30-43 27-32M-27-31 26-47"
          stroke={GOLD}
          stroke-width="1.5"
          stroke-linecap="round"
        />
        <path
          d="M10-30C22-44 11-55 0-55s-22 11-10 25ZM0-36C-30-36-32-4-17 10h34C32-4 30-36 0-36Z"
          fill={HAIR}
        />
        <path d="M-9-41q-1-8 7-10M3-51q8 2 7 9" fill="none" stroke={SHEEN} stroke-linecap="round" />
      </>
    ),
    before: (
      <>
        <path d="M0-23C-4-15-14-12-19-1-27-20-15-33 0-33S27-20 19-1C14-12 4-15 0-23Z" fill={HAIR} />
        <path
          d="M-4-27q-10 2-15 13M4-27q10 2 15 13"
          fill="none"
          stroke={SHEEN}
          stroke-linecap="round"
        />
        <path d="M-11-33q11-5 22 0l1-5-6 .5L0-44l-6 6.5-6-.5Z" fill={GOLD} />
        <circle cy="-38" r="1.7" fill="#d3222e" />
        <path
          d="M0-16q2 2.5 0 5-2-2.5 0-5ZM-3.4-13.5q2.4.3 2.6 2.6-2.4-.3-2.6-2.6ZM3.4-13.5q-2.4.3-2.6 2.6 2.4-.3 2.6-2.6Z"
          fill="#d3222e"
        />
        <Beads path="M-30-42v20M-33-41v14" />
        <Flower tone="gold" at="22 -24" size={0.27} />
      </>
    ),
  },
  wei: {
    ground: "#2b1440",
    moon: "#694196",
    dress: "#7b35a0",
    jewel: "#4fd0a0",
    tilt: 5,
    behind: (
      <path
        d="M0-37C-30-37-30-5-22 12-18 22-12 24-6 22h14c4 10 4 22 12 38 14-10 13-26 8-42C25 6 36-37 0-37Z"
        fill={HAIR}
      />
    ),
    before: (
      <>
        <path
          d="M-8-22C-11-14-17-10-19 2-28-20-16-34 0-34S29-20 20 10C19-8 4-8-8-22Z"
          fill={HAIR}
        />
        <path d="M20 0c2 14-6 20-4 34 1 10 6 16 4 26 14-10 12-26 8-42Z" fill={HAIR} />
        <path
          d="M-4-27C6-18 20-20 22-4M0-31c9 3 18 4 22 14M24 16c-4 14 4 24 1 34"
          fill="none"
          stroke={SHEEN}
          stroke-linecap="round"
        />
        <circle cx="-11.5" cy="6" r=".55" fill={HAIR} />
        <Beads path="M-27-14v18M-30-16v13M-12-31Q2-40 17-31" />
        <Flower tone="purple" at="-21 -23" size={0.3} />
      </>
    ),
  },
  zhao: {
    ground: "#0f4a42",
    moon: "#2f8f78",
    dress: "#e8708f",
    jewel: "#fff4ee",
    tilt: -6,
    behind: (
      <>
        <path
          d="M0-35C-29-35-29-4-18 10h36C29-4 29-35 0-35ZM-22-44a12 12 0 1 0 .1 0M22-44a12 12 0 1 0 .1 0"
          fill={HAIR}
        />
        <path
          d="M-30-34q2-7 9-6M30-34q-2-7-9-6"
          fill="none"
          stroke={SHEEN}
          stroke-linecap="round"
        />
        <path
          d="M-26-22q-9 12-5 28l3-4 3 2q-4-12 1-26ZM26-22q9 12 5 28l-3-4-3 2q4-12-1-26Z"
          fill="#e0405f"
        />
      </>
    ),
    before: (
      <>
        <path
          d="M-16-9q-2 14 1 26C-27 0-27-33 0-33S27 0 15 17q3-12 1-26l-6-1.5-1.5-7-1 6.5h-12l-1.5-7-1.5 7.5Z"
          fill={HAIR}
        />
        <path
          d="M-15-22q15-9 30 0"
          fill="none"
          stroke={SHEEN}
          stroke-width="2"
          stroke-dasharray="3 1.5 6 1.5"
        />
        <Flower tone="pink" at="-20 -25" size={0.21} />
        <Flower tone="pink" at="20 -25" size={0.17} />
      </>
    ),
  },
};

/** Half a face: brow, shadow, eye, cheek and earring. */
function Side({ jewel }: { jewel: string }) {
  return (
    <>
      <path d="M3.8-6.2Q10-9.8 15-6 10-8.4 3.8-5.4Z" fill="#4a2a2a" />
      <ellipse cx="11" cy="7.5" rx="4.8" ry="3" fill="#f58c8c" opacity=".3" />
      <path d="M4 .8Q9-5.8 16-2.6L13 1Z" fill="#ee8f88" opacity=".55" />
      <path d="M4.2 1.2Q8.5-2.8 13.8-.6 10 4 4.2 1.2Z" fill="#fff" />
      <circle cx="8.7" cy=".4" r="2.050" fill="#3a1c1c" />
      <path
        d="M3.6 1.6C6-2.8 11-2.2 16-2.4 13.5.8 11-1.2 8.5-.9 6.5-.8 5 .2 3.6 1.6Z"
        fill={HAIR}
      />
      <path d="M18.5 6v7" stroke={GOLD} stroke-width=".6" />
      <path d="M18.5 11.5q3.6 5.5 0 6-3.6-.5 0-6Z" fill={jewel} />
    </>
  );
}

export function sisterName(sister: SisterId): string {
  return t(`art.sister.${sister}`);
}

/** A dealer's portrait in a round frame. */
export function Sister({ sister, class: extra = "" }: { sister: SisterId; class?: string }) {
  const { ground, moon, dress, jewel, tilt, behind, before } = LOOKS[sister];
  const head = `rotate(${tilt} 0 22)`;
  return (
    <svg
      class={`portrait ${extra}`}
      viewBox="-58 -59 116 116"
      role="img"
      aria-label={sisterName(sister)}
    >
      <circle cy="-1" r="58" fill={ground} />
      <circle cy="-8" r="43" fill={moon} stroke={GOLD} stroke-opacity=".5" stroke-width=".6" />
      <g transform={head}>{behind}</g>
      <path d="M-6.5 14h13v20h-13Z" fill="#efc4ab" />
      <g stroke={GOLD} stroke-width="1.1" stroke-linejoin="round">
        <path d="M-8 32C-14 39-34 36-39 60h78C34 36 14 39 8 32Z" fill={dress} />
        <path d="M0 37C-2 45-12 46-20 56" fill="none" />
        <path d="M-8.5 25.5Q-1 27 0 36q1-9 8.5-10.5l1.5 8Q5 38 0 37q-5 1-10-3.5Z" fill="#24121a" />
        <path d="M-7 42l5 4M-14 47l4.5 4.5" stroke-width="2" stroke-linecap="round" />
      </g>
      <circle cy="37.5" r="1.9" fill={jewel} />
      <g transform={head}>
        <path
          d="M0-28C-14-28-19-16-18.5-2-18 12-7 23 0 23S18 12 18.5-2C19-16 14-28 0-28Z"
          fill={SKIN}
        />
        <Side jewel={jewel} />
        <g transform="scale(-1 1)">
          <Side jewel={jewel} />
        </g>
        <path d="M9.4-.1h.01M-8-.1h.01" stroke="#fff" stroke-width="1.1" stroke-linecap="round" />
        <path
          d="M-1.2 9q1.2.9 2.4 0"
          fill="none"
          stroke="#d29a84"
          stroke-width=".8"
          stroke-linecap="round"
        />
        <path
          d="M-4.6 13.8Q-2 13.6-1.2 12.8L0 13.4l1.2-.6q.8.8 3.4 1Q2.5 17.2 0 17.2t-4.6-3.4Z"
          fill="#d3222e"
        />
        <path d="M-4.6 13.8Q0 15.8 4.6 13.8" fill="none" stroke="#8a0f1c" stroke-width=".5" />
        {before}
      </g>
    </svg>
  );
}
