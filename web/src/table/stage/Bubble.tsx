/** A speech bubble lies against its speaker's seat, wherever it hides least. */
import type { Bubble as Speech } from "../model/chatter";
import { type Layout, type Place, type Point, portraitAt, standAt } from "./layout";

/** By its centre. */
interface Box extends Point {
  width: number;
  height: number;
}

/** The largest that stage.css lets a bubble be. */
const SIZE = { width: 116, height: 34 };
const STEPS = [-1, -0.75, -0.5, -0.25, 0, 0.25, 0.5, 0.75, 1];

const clamp = (value: number, least: number, most: number) =>
  Math.min(Math.max(value, least), most);

function overlap(a: Box, b: Box): number {
  const along = (axis: "x" | "y", side: "width" | "height") =>
    clamp((a[side] + b[side]) / 2 - Math.abs(a[axis] - b[axis]), 0, Math.min(a[side], b[side]));
  return along("x", "width") * along("y", "height");
}

/** What is or may soon be on the stage, with the harm of hiding it. The sizes are seat.css's. */
function sights(layout: Layout, isSeated: boolean, speaker: Place): [Box, number][] {
  const { centre, centreScale } = layout;
  const middle: [Box, number][] = [
    [{ ...centre, width: 190 * centreScale, height: 52 * centreScale }, 20],
    [{ ...centre, width: 130 * centreScale, height: 116 * centreScale }, 3],
  ];
  const seats = layout.places.flatMap((place, index): [Box, number][] => {
    const isYours = isSeated && index === 0;
    const scale = isYours ? 1 : layout.seatScale;
    const part = (x: number, y: number, width: number, height: number) => ({
      x: place.x + x * scale,
      y: place.y + y * scale,
      width: width * scale,
      height: height * scale,
    });
    return [
      [{ ...place.bet, width: 60, height: 16 }, 40],
      [isYours ? part(-82, -13, 54, 54) : part(0, -15, 76, 48), 20],
      [isYours ? part(-82, 26, 76, 32) : part(0, 23, 76, 32), place === speaker ? 1 : 6],
      ...(isYours ? [[part(40, 0, 150, 84), 20] satisfies [Box, number]] : []),
    ];
  });
  return [...middle, ...seats];
}

function bestBox(layout: Layout, place: Place, isSeated: boolean, face: Point): Box {
  const { width, height } = SIZE;
  const seen = sights(layout, isSeated, place);
  const cost = (box: Box) =>
    seen.reduce((sum, [sight, harm]) => sum + harm * overlap(box, sight), 0) +
    20 * Math.hypot(box.x - face.x, box.y - face.y);
  const boxes = STEPS.flatMap((across) =>
    STEPS.map((down) => ({
      ...SIZE,
      x: clamp(face.x + 118 * across, width / 2, layout.width - width / 2),
      y: clamp(face.y + 60 * down - 1, height / 2, layout.height - height / 2),
    })),
  );
  const costs = boxes.map(cost);
  return boxes[costs.indexOf(Math.min(...costs))] as Box;
}

interface Props {
  speech: Speech;
  layout: Layout;
  place: Place;
  /** Whether the viewer has the wide seat at the bottom. */
  isSeated: boolean;
}

export function Bubble({ speech, layout, place, isSeated }: Props) {
  const face = portraitAt(place, isSeated && place === layout.places[0]);
  const { x, y, width, height } = bestBox(layout, place, isSeated, face);
  // A short line keeps to the part of the box that is nearest the face, and its tail points there.
  const across = clamp((face.x - x) / width, -0.5, 0.5);
  const down = clamp((face.y - y) / height, -0.5, 0.5);
  const tail = Math.abs(down) === 0.5 ? (down < 0 ? "up" : "down") : across < 0 ? "left" : "right";
  return (
    <p
      class="bubble"
      data-emoji={speech.isEmoji || undefined}
      data-tail={tail}
      style={{
        ...standAt({ x: x + across * width, y: y + down * height }),
        "--across": `${50 + 100 * across}%`,
        "--down": `${50 + 100 * down}%`,
      }}
    >
      <span>{speech.text}</span>
    </p>
  );
}
