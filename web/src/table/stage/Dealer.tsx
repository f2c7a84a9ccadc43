import { SISTERS, Sister, sisterName } from "../../art";
import { type Phrase, word } from "../../i18n";
import type { Picture } from "../model/picture";
import { phrase, politely } from "../model/words";

interface Props {
  hand: Picture | undefined;
  notices: readonly Phrase[];
}

/** The sister who deals, and what she last said. Notices follow a result, and replace the rest. */
export function Dealer({ hand, notices }: Props) {
  const sister = SISTERS[(hand?.number ?? 0) % SISTERS.length] ?? SISTERS[0];
  const greeting = phrase(hand ? `dealer.${sister}` : "dealer.welcome");
  const reasons = hand?.reasons.flatMap(({ words }) => words) ?? [];
  const latest = [hand?.announcement ?? greeting, ...reasons];
  const words = hand?.headline || notices.length === 0 ? [...latest, ...notices] : notices;
  return (
    <>
      <div key={sister} class="dealer">
        <Sister sister={sister} />
      </div>
      <p class="speech">
        <span>
          <b>{sisterName(sister)}</b> {words.map(politely).map(word).join(" ")}
        </span>
      </p>
      <p class="visually-hidden" aria-live="polite">
        {word(notices.at(-1))}
      </p>
    </>
  );
}
