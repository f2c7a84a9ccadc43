import { useLayoutEffect, useRef } from "preact/hooks";
import { cardName, Suit } from "../../art";
import { t, word } from "../../i18n";
import type { Line } from "../model/picture";

function LogCard({ card }: { card: string }) {
  const [rank, suit = ""] = card;
  return (
    <span class={`log-card suit-${suit}`} role="img" aria-label={cardName(card)}>
      {rank === "T" ? "10" : rank}
      <Suit suit={suit} />
    </span>
  );
}

function Lines({ lines }: { lines: readonly Line[] }) {
  return (
    <>
      {lines.map(({ text, cards, weight }, index) => (
        <p key={index} class={weight}>
          {word(text)} {cards?.map((card) => card !== "??" && <LogCard key={card} card={card} />)}
        </p>
      ))}
    </>
  );
}

interface Props {
  /** The hand before, which stays readable but is no part of this hand's story. */
  earlier: readonly Line[];
  lines: readonly Line[];
  isOpen: boolean;
}

/** The hand's story. On a phone it is one line high until it is opened. */
export function Log({ earlier, lines, isOpen }: Props) {
  const scroller = useRef<HTMLElement>(null);
  // The box is laid out from its foot, so at 0 it follows the newest line by itself.
  useLayoutEffect(() => {
    scroller.current?.scrollTo(0, 0);
  }, [isOpen, earlier]);

  return (
    <section
      ref={scroller}
      class={isOpen ? "log open" : "log"}
      aria-label={t("table.log")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the keyboard
      tabIndex={0}
    >
      <div class="log-lines">
        <div class="earlier">
          <Lines lines={earlier} />
        </div>
        <div role="log" aria-label={t("table.log")}>
          <Lines lines={lines} />
        </div>
      </div>
    </section>
  );
}
