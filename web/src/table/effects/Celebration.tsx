import { useEffect, useRef, useState } from "preact/hooks";
import { Card, Peony } from "../../art";
import { t, word } from "../../i18n";
import type { Highlight } from "../model/picture";
import { wantsMotion } from "./motion";
import { play } from "./sound";

const SHOW_MS = 3000;
const BURST_MS = 240;
const COLOURS = {
  trips: ["#ffe7a8", "#ffb83c", "#ff4b3e", "#ffffff"],
  upset: ["#ffe7a8", "#5fd6a4", "#58b8ff", "#ffffff"],
};

function Glitter({ colours }: { colours: string[] }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const loading = import("canvas-confetti").then(({ default: confetti }) =>
      canvas.current ? confetti.create(canvas.current, { resize: true }) : undefined,
    );
    // Without the library, as on a dropped connection, the stamp stands alone.
    const cannon = loading.catch(() => undefined);
    let bursts = 0;
    const timer = setInterval(async () => {
      const side = bursts++ % 2 ? 0.6 : 0.08;
      (await cannon)?.({
        origin: { x: side + 0.32 * Math.random(), y: 0.1 + 0.6 * Math.random() },
        colors: colours,
        shapes: ["circle", "circle", "star"],
        particleCount: 36,
        spread: 360,
        startVelocity: 17,
        gravity: 0.35,
        scalar: 0.5,
        ticks: 65,
        flat: true,
      });
    }, BURST_MS);
    return () => {
      clearInterval(timer);
      void cannon.then((fire) => fire?.reset());
    };
  }, [colours]);
  return <canvas ref={canvas} class="glitter" />;
}

/** Where each shell bursts, in hundredths of the screen. */
const SHELLS = [
  [16, 16],
  [84, 22],
  [10, 62],
  [90, 70],
  [56, 8],
  [36, 90],
  [72, 92],
] as const;
const RAYS = Array.from({ length: 24 }, (_, ray) => {
  const [angle, reach] = [(ray * Math.PI) / 12, ray % 2 ? 36 : 48];
  return { x2: reach * Math.cos(angle), y2: reach * Math.sin(angle) };
});

function Shells({ colours }: { colours: string[] }) {
  return SHELLS.map(([x, y], index) => (
    <svg
      key={index}
      class="shell"
      viewBox="-50 -50 100 100"
      aria-hidden="true"
      style={{
        left: `${x}%`,
        top: `${y}%`,
        stroke: colours[index % 3],
        "--late": `${300 + index * 170}ms`,
      }}
    >
      {RAYS.map((ray, number) => (
        <line key={number} {...ray} pathLength="10" />
      ))}
    </svg>
  ));
}

function Fan({ cards, class: kind }: { cards: readonly string[]; class: string }) {
  return (
    <div class={`fan ${kind}`}>
      {cards.map((card) => (
        <Card key={card} card={card} />
      ))}
    </div>
  );
}

/** The full-screen stamp for trips, or for 2-3-5 beating them. A tap sends it away. */
export function Celebration({ highlight }: { highlight: Highlight }) {
  const { kind, name, cards, beaten } = highlight;
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    play("gong");
    play("fireworks");
    const end = () => setOver(true);
    const timer = setTimeout(end, SHOW_MS);
    addEventListener("pointerdown", end);
    return () => {
      clearTimeout(timer);
      removeEventListener("pointerdown", end);
    };
  }, []);
  if (isOver) return null;
  return (
    <div class={`moment ${kind}`} aria-hidden="true">
      <Shells colours={COLOURS[kind]} />
      {wantsMotion() && <Glitter colours={COLOURS[kind]} />}
      <div class="stamp">
        <Peony tone={kind === "trips" ? "gold" : "red"} leaves />
        <b lang="zh">{kind === "trips" ? "豹子" : "235"}</b>
      </div>
      <div class="moment-words">
        <strong>{t(`table.moment.${kind}`)}</strong>
        <bdi>{word(name)}</bdi>
        <div class="fans">
          <Fan cards={cards} class="victor" />
          {beaten && <Fan cards={beaten} class="toppled" />}
        </div>
      </div>
    </div>
  );
}
