/**
 * Where everything stands on the stage.
 *
 * Each plan is drawn for the smallest stage that holds it. A real stage is scaled until the plan
 * fits, and the places are then spread over what is left, so that the gaps can only grow.
 */

export interface Point {
  x: number;
  y: number;
}

export interface Place extends Point {
  bet: Point;
}

export interface Layout {
  isTall: boolean;
  scale: number;
  width: number;
  height: number;
  /** How much larger than at a full table the other players are drawn. */
  seatScale: number;
  centreScale: number;
  centre: Point;
  dealer: Point;
  /** Clockwise from the bottom of the screen. */
  places: Place[];
}

type Spot = readonly [x: number, y: number, betX: number, betY: number];

interface Plan {
  width: number;
  height: number;
  /** With four seats on each side, the middle makes way for the second one's bet. */
  centre: { y: number; crowdedY: number; size: number };
  bottom: Spot;
  top: Spot;
  /** The left side from the bottom up, by how many sit there. The right side mirrors it. */
  sides: Spot[][];
}

// biome-ignore format: one line for each arrangement
const TALL: Plan = {
  width: 360,
  height: 444,
  centre: { y: 201, crowdedY: 191, size: 1 },
  bottom: [180, 401, 180, 342],
  top: [180, 46, 180, 99],
  sides: [
    [],
    [[45, 88, 122, 126]],
    [[47, 308, 126, 306], [45, 88, 122, 126]],
    [[41, 308, 114, 306], [41, 158, 114, 133], [84, 48, 104, 97]],
    [[41, 318, 114, 318], [41, 237, 114, 263], [41, 146, 114, 124], [92, 42, 104, 91]],
  ],
};

// biome-ignore format: one line for each arrangement
const WIDE: Plan = {
  width: 620,
  height: 356,
  centre: { y: 181, crowdedY: 181, size: 1.03 },
  bottom: [310, 313, 310, 261],
  top: [310, 46, 310, 101],
  sides: [
    [],
    [[90, 78, 172, 101]],
    [[66, 240, 150, 230], [112, 62, 192, 101]],
    [[118, 290, 162, 238], [42, 166, 118, 178], [160, 46, 186, 101]],
    [[132, 302, 150, 252], [42, 218, 114, 208], [52, 112, 124, 130], [180, 44, 196, 95]],
  ],
};

/** Tables of up to this many have room for larger seats. */
const ROOMY = 6;

export function layOut(width: number, height: number, seats: number): Layout {
  const zoom = (plan: Plan) => Math.min(width / plan.width, height / plan.height);
  const plan = zoom(TALL) > zoom(WIDE) ? TALL : WIDE;
  // A large screen gets more felt as well as larger cards.
  const scale = Math.min(zoom(plan), 0.3 + 0.7 * zoom(plan));
  const at = (x: number, y: number) => ({
    x: (x * width) / scale / plan.width,
    y: (y * height) / scale / plan.height,
  });
  const seatScale = seats <= ROOMY ? 1.12 : 1;
  const left = plan.sides[Math.floor((seats - 1) / 2)] ?? [];
  const right = left.map(
    ([x, y, betX, betY]): Spot => [plan.width - x, y, plan.width - betX, betY],
  );
  const spots = [plan.bottom, ...left, ...(seats % 2 ? [] : [plan.top]), ...right.reverse()];
  return {
    isTall: plan === TALL,
    scale,
    width: width / scale,
    height: height / scale,
    seatScale,
    centreScale: (plan.centre.size * seatScale * zoom(plan)) / scale,
    centre: at(plan.width / 2, left.length < 4 ? plan.centre.y : plan.centre.crowdedY),
    dealer: at(plan.width / 2, -20),
    places: spots.map(([x, y, betX, betY]) => {
      // A bet stays beside its player on a wider stage, or it would drift toward a neighbour.
      const bet = { x: at(x, y).x + betX - x, y: at(betX, betY).y };
      return { ...at(x, y), bet };
    }),
  };
}

/** The middle of a seat's portrait. The viewer's own seat is wide, with its portrait at the left. */
export function portraitAt({ x, y }: Point, isYours: boolean): Point {
  return { x: x - (isYours ? 82 : 14), y: y - 14 };
}

/** The style that puts an element's centre on a point of the stage. */
export function standAt({ x, y }: Point): { left: string; top: string } {
  return { left: `${x}px`, top: `${y}px` };
}
