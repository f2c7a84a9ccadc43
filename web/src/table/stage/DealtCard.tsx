import { Card } from "../../art";
import { useEntrance } from "../effects/motion";

interface Props {
  card: string;
  /** The winning cards, once there are any: these are lifted and the rest are dimmed. */
  winning: readonly string[];
  /** Where the dealer stands, as a `translate` from here. Absent if the card was here before. */
  from: string | undefined;
  delay: number;
}

function Face({ card }: { card: string }) {
  const turning = useEntrance<HTMLSpanElement>([{ scale: "0 1" }, { scale: "1 1" }], 220);
  return (
    <span ref={turning}>
      <Card card={card} />
    </span>
  );
}

/** A card on the felt: it flies from the dealer, and turns over when it becomes known. */
export function DealtCard({ card, winning, from, delay }: Props) {
  const flying = useEntrance<HTMLSpanElement>(
    from === undefined
      ? []
      : [
          { translate: from, rotate: "-140deg", scale: 0.5, opacity: 0 },
          { opacity: 1, offset: 0.2 },
          {},
        ],
    340,
    delay,
  );
  const isKnown = card !== "??";
  const part = winning.includes(card) ? "lifted" : "dimmed";
  return (
    <span ref={flying} class={`dealt ${isKnown && winning.length > 0 ? part : ""}`}>
      {isKnown ? <Face card={card} /> : <Card card={card} />}
    </span>
  );
}
