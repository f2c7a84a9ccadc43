import { word } from "../../i18n";
import type { Bubble } from "../model/chatter";
import { type Scene, seating } from "../model/scene";

const MOST_SHOWN = 3;

/** What is said by those who have no seat for a bubble to stand on. */
export function Watchers({ scene, bubbles }: { scene: Scene; bubbles: readonly Bubble[] }) {
  const seated = seating(scene).map((sitter) => sitter?.id);
  const theirs = bubbles.filter(({ player }) => !seated.includes(player));
  return (
    <div class="watchers">
      {theirs.slice(-MOST_SHOWN).map((bubble) => (
        <p key={bubble} data-emoji={bubble.isEmoji || undefined}>
          <bdi>{word(bubble.name)}</bdi> <bdi>{bubble.text}</bdi>
        </p>
      ))}
    </div>
  );
}
