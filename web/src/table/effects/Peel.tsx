/** Peeling (搓牌): after a look, the player slides each card's back away at their own pace. */
import { useEffect, useRef, useState } from "preact/hooks";
import { Card } from "../../art";
import { t } from "../../i18n";
import type { Scene } from "../model/scene";
import { peels } from "./peels";

/** How far a back must be slid, as a share of its width, to come off. */
const FAR_ENOUGH = 0.75;
const TAP_PIXELS = 6;
const ADMIRING_MS = 900;

/** The viewer's cards while they are being peeled, and the way to stop. */
export function usePeel({ hand, you, isPlayed }: Scene) {
  const own = hand?.seats.find(({ player }) => player === you);
  const hasSeen = own?.hasLooked === true && hand?.unit !== undefined;
  const [seenIn, setSeenIn] = useState<number>();
  const finish = () => setSeenIn(hand?.number);
  // Cards that were looked at before the page opened, or before the switch was set, stay seen.
  const isPeeling = hasSeen && peels.value && isPlayed && !own.isOut && !hand.isOver;
  useEffect(() => {
    if (hasSeen && !isPeeling) setSeenIn(hand.number);
  });
  return isPeeling && seenIn !== hand.number ? { cards: own.cards, finish } : undefined;
}

export function Peel({ cards, finish }: { cards: readonly string[]; finish: () => void }) {
  const [open, setOpen] = useState<number[]>([]);
  const isDone = open.length === cards.length;
  useEffect(() => {
    const timer = isDone ? setTimeout(finish, ADMIRING_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isDone]);
  return (
    <div class="peel">
      <p>{t("table.peel")}</p>
      <div>
        {cards.map((card, index) => (
          <span key={index} class="peel-card">
            <span aria-hidden={!open.includes(index)}>
              <Card card={card} />
            </span>
            {!open.includes(index) && (
              <Back number={index + 1} onOff={() => setOpen([...open, index])} />
            )}
          </span>
        ))}
      </div>
      <button type="button" class="btn" onClick={finish}>
        {t("table.peel.all")}
      </button>
    </div>
  );
}

/** It follows a finger and stays where it is left. A tap takes it off at once. */
function Back({ number, onOff }: { number: number; onOff: () => void }) {
  const [at, setAt] = useState({ x: 0, y: 0 });
  const grip = useRef<{ x: number; y: number; from: typeof at }>(undefined);
  const wasSlid = useRef(false);
  return (
    <button
      type="button"
      aria-label={t("table.peel.card", { number })}
      style={{ transform: `translate(${at.x}px, ${at.y}px) rotate(${at.x / 8}deg)` }}
      onPointerDown={({ currentTarget, pointerId, clientX: x, clientY: y }) => {
        currentTarget.setPointerCapture(pointerId);
        grip.current = { x, y, from: at };
        wasSlid.current = false;
      }}
      onPointerMove={({ clientX, clientY }) => {
        if (!grip.current) return;
        const { x, y, from } = grip.current;
        wasSlid.current ||= Math.hypot(clientX - x, clientY - y) > TAP_PIXELS;
        setAt({ x: from.x + clientX - x, y: from.y + clientY - y });
      }}
      onLostPointerCapture={({ currentTarget }) => {
        grip.current = undefined;
        if (Math.hypot(at.x, at.y) > currentTarget.offsetWidth * FAR_ENOUGH) onOff();
      }}
      onClick={({ detail }) => (detail === 0 || !wasSlid.current) && onOff()}
    >
      <Card card="??" />
    </button>
  );
}
