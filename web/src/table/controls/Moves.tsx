import type { ComponentChildren } from "preact";

/** What stands in each place of the row of large buttons. A place may be empty. */
interface Places {
  /** Fold or muck. */
  giveUp?: ComponentChildren;
  /** Check, call or show. */
  stayIn?: ComponentChildren;
  raise?: ComponentChildren;
  compare?: ComponentChildren;
}

/**
 * The row of large buttons. Each action keeps its place before and on the player's turn, whatever
 * else is on offer, so that a finger on its way lands on what it was aimed at.
 */
export function Moves({
  hasCompare,
  label,
  giveUp,
  stayIn,
  raise,
  compare,
}: Places & { hasCompare: boolean; label?: string }) {
  const places = hasCompare ? [giveUp, stayIn, raise, compare] : [giveUp, stayIn, raise];
  return (
    <fieldset class="moves" aria-label={label}>
      {places.map((control, index) => (
        <div key={index} class="move-place">
          {control}
        </div>
      ))}
    </fieldset>
  );
}
