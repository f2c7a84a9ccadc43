import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { distinctAvatars, Icon, Lantern, Peony } from "../../art";
import { t } from "../../i18n";
import { FeltEffects } from "../effects/FeltEffects";
import { offset } from "../effects/motion";
import type { Feed } from "../model/feed";
import type { Contender } from "../model/picture";
import { undecided } from "../model/runs";
import { type Scene, seating } from "../model/scene";
import { Bubble } from "./Bubble";
import { Centre } from "./Centre";
import { Marker } from "./Chips";
import { layOut, type Place, standAt } from "./layout";
import { Seat } from "./Seat";
import { useSize } from "./useSize";

interface Props {
  feed: Feed;
  scene: Scene;
  onSit?: (chair: number) => void;
  /** The control that lies over the viewer's own cards. */
  onCards?: ComponentChildren;
  /** The control that lies over another player's seat. */
  onSeat: (contender: Contender) => ComponentChildren;
}

/** With no more than this, nobody sits beside the lower half of the middle. */
const FEW_CHAIRS = 4;

export function Stage({ feed, scene, onSit, onCards, onSeat }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(box);
  const { hand } = scene;
  const sitters = seating(scene);
  const yours = sitters.findIndex((sitter) => sitter?.id === scene.you);
  const layout = layOut(width, height, sitters.length);
  const [turn, question] = [feed.turn.value, feed.question.value];
  const clockOf = (seat: number) => {
    if (question && undecided(question).includes(seat)) return { ...question, bank_ms: 0 };
    return turn?.seat === seat ? turn : undefined;
  };
  // The table gives each player an avatar. Hands that were imported or kept by 0.1.0 have none.
  const spares = distinctAvatars(sitters.flatMap((sitter) => (sitter ? [sitter.id] : [])));

  const placeAt = (chair: number) =>
    layout.places[(chair - Math.max(0, yours) + sitters.length) % sitters.length] as Place;
  const placeOf = (seat: number) => placeAt(hand?.seats[seat]?.chair ?? 0);

  const chairs = sitters.map((sitter, chair) => {
    const place = placeAt(chair);
    const contender = sitter?.contender;
    const isYou = chair === yours;
    const bubble = sitter && feed.bubbles.value.find(({ player }) => player === sitter.id);
    return (
      <div key={chair} class="chair">
        <div class="standing" style={{ ...standAt(place), "--size": isYou ? 1 : layout.seatScale }}>
          {sitter ? (
            <Seat
              chair={chair}
              sitter={sitter}
              avatar={sitter.player?.avatar ?? contender?.avatar ?? spares.get(sitter.id) ?? 0}
              hand={hand}
              turn={contender && clockOf(contender.seat)}
              isYou={isYou}
              dealer={offset(place, layout.dealer)}
            >
              {isYou && onCards}
            </Seat>
          ) : (
            <EmptyChair chair={chair} onSit={yours < 0 ? onSit : undefined} />
          )}
          {contender && onSeat(contender)}
        </div>
        {contender && <Marker contender={contender} place={place} />}
        {bubble && (
          <Bubble
            key={bubble}
            speech={bubble}
            layout={layout}
            place={place}
            isSeated={yours >= 0}
          />
        )}
      </div>
    );
  });

  return (
    <div ref={box} class="stage-box">
      {width > 0 && height > 0 && (
        <div
          class={layout.isTall ? "stage tall" : "stage wide"}
          data-roomy={sitters.length <= FEW_CHAIRS || undefined}
          style={{
            width: `${layout.width}px`,
            height: `${layout.height}px`,
            "--scale": layout.scale,
          }}
        >
          {!layout.isTall && ["left", "right"].map((side) => <Lantern key={side} class={side} />)}
          <div class="felt">
            <Peony tone="line" leaves />
          </div>
          {hand && (
            <div
              class="standing"
              style={{ ...standAt(layout.centre), "--size": layout.centreScale }}
            >
              <Centre hand={hand} dealer={offset(layout.centre, layout.dealer)} />
            </div>
          )}
          {chairs}
          {hand && (
            <FeltEffects
              key={hand.number}
              hand={hand}
              layout={layout}
              placeOf={placeOf}
              yourSeat={sitters[yours]?.contender?.seat}
            />
          )}
        </div>
      )}
    </div>
  );
}

function EmptyChair({ chair, onSit }: { chair: number; onSit?: (chair: number) => void }) {
  if (!onSit) return <div class="empty-chair" />;
  return (
    <button
      type="button"
      class="empty-chair"
      aria-label={t("table.sit_at", { chair: chair + 1 })}
      onClick={() => onSit(chair)}
    >
      <Icon name="plus" />
    </button>
  );
}
