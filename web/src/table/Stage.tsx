import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { distinctAvatars, Icon, Lantern, Peony } from "../art";
import { t } from "../i18n";
import { Centre } from "./Centre";
import { Marker } from "./Chips";
import type { Feed } from "./feed";
import { useSize } from "./hooks";
import { layOut, type Place, portraitAt, standAt } from "./layout";
import { offset } from "./motion";
import type { Contender } from "./picture";
import { Seat } from "./Seat";
import { type Scene, seating } from "./scene";
import { Theatre } from "./Theatre";

interface Props {
  feed: Feed;
  scene: Scene;
  onSit?: (chair: number) => void;
  /** The control that lies over the viewer's own cards. */
  onCards?: ComponentChildren;
  /** The control that lies over another player's seat. */
  onSeat: (contender: Contender) => ComponentChildren;
}

const HALF_BUBBLE = 62;

export function Stage({ feed, scene, onSit, onCards, onSeat }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(box);
  const { hand } = scene;
  const sitters = seating(scene);
  const yours = sitters.findIndex((sitter) => sitter?.id === scene.you);
  const layout = layOut(width, height, sitters.length);
  const turn = feed.turn.value;
  // People choose before AI players, so that theirs stay the same from table to table.
  const people = scene.room.players.filter((player) => player.chair !== null && !player.ai);
  const ids = [...people, ...sitters].flatMap((sitter) => (sitter ? [sitter.id] : []));
  const avatars = distinctAvatars([...new Set(ids)]);

  const placeAt = (chair: number) =>
    layout.places[(chair - Math.max(0, yours) + sitters.length) % sitters.length] as Place;
  const placeOf = (seat: number) => placeAt(hand?.seats[seat]?.chair ?? 0);

  const chairs = sitters.map((sitter, chair) => {
    const place = placeAt(chair);
    const contender = sitter?.contender;
    const isYou = chair === yours;
    const bubble = sitter && feed.bubbles.value[sitter.id];
    const { x, y } = portraitAt(place, isYou);
    const mouth = { x: Math.min(Math.max(x, HALF_BUBBLE), layout.width - HALF_BUBBLE), y };
    return (
      <div key={chair} class="chair">
        <div class="standing" style={{ ...standAt(place), "--size": isYou ? 1 : layout.seatScale }}>
          {sitter ? (
            <Seat
              chair={chair}
              sitter={sitter}
              avatar={avatars.get(sitter.id) ?? 0}
              hand={hand}
              turn={contender && turn?.seat === contender.seat ? turn : undefined}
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
          <p
            key={bubble}
            class="bubble"
            data-emoji={bubble.isEmoji || undefined}
            style={standAt(mouth)}
          >
            {bubble.text}
          </p>
        )}
      </div>
    );
  });

  return (
    <div ref={box} class="stage-box">
      {width > 0 && height > 0 && (
        <div
          class={layout.isTall ? "stage tall" : "stage wide"}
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
            <Theatre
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
