import { useEffect, useRef } from "preact/hooks";
import { t } from "../../../i18n";
import { navigate } from "../../../router";

export interface Stop {
  who: string;
  what?: string;
  address: string;
  isCurrent?: boolean;
}

/** Moves through a tree. Back undoes the step, and the grid stays where it is on the screen. */
export function walkTo(address: string): void {
  const top = scrollY;
  if (address !== location.pathname + location.search) navigate(address);
  scrollTo(0, top);
}

/** The moves so far. Each leads back to the point at which it was made. */
export function Line({ stops }: { stops: readonly Stop[] }) {
  const strip = useRef<HTMLElement>(null);
  const current = stops.findIndex(({ isCurrent }) => isCurrent);
  useEffect(() => {
    const box = strip.current;
    const stop = box?.children[current];
    if (box && stop instanceof HTMLElement) {
      box.scrollLeft = stop.offsetLeft - (box.clientWidth - stop.offsetWidth) / 2;
    }
  }, [current]);
  return (
    <nav ref={strip} class="strategy-line" aria-label={t("strategy.line")}>
      {stops.map(({ who, what, address, isCurrent }, n) => (
        <button
          key={n}
          type="button"
          class="btn"
          aria-current={isCurrent ? "step" : undefined}
          onClick={() => walkTo(address)}
        >
          {who} {what && <small>{what}</small>}
        </button>
      ))}
    </nav>
  );
}
