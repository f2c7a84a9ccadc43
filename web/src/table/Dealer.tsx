import { SISTERS, Sister, sisterName } from "../art";
import { type Phrase, word } from "../i18n";
import type { Picture } from "./picture";
import { fitText, phrase } from "./words";

const PHONE_WIDTH = 330;

/** The sister who deals this hand, and what she last said. A result outranks the room's notices. */
export function Dealer({
  hand,
  notice,
}: {
  hand: Picture | undefined;
  notice: Phrase | undefined;
}) {
  const sister = SISTERS[(hand?.number ?? 0) % SISTERS.length] ?? SISTERS[0];
  const greeting = phrase(hand ? `dealer.${sister}` : "dealer.welcome");
  const words = hand?.headline ? hand.announcement : (notice ?? hand?.announcement);
  const [name, text] = [sisterName(sister), word(words ?? greeting)];
  return (
    <>
      <div key={sister} class="dealer">
        <Sister sister={sister} />
      </div>
      <p
        class="speech"
        style={{ "--fitted": fitText(`${name} ${text}`, PHONE_WIDTH, 12).fontSize }}
      >
        <b>{name}</b> <span>{text}</span>
      </p>
      <p class="visually-hidden" aria-live="polite">
        {word(notice)}
      </p>
    </>
  );
}
