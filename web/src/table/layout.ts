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
  centre: { y: number; size: number };
  bottom: Spot;
  top: Spot;
  /** The left side from the bottom up, by how many sit there. The right side mirrors it. */
  sides: Spot[][];
}

// biome-ignore format: one line for each arrangement
const TALL: Plan = {
  width: 360,
  height: 444,
  centre: { y: 201, size: 1 },
  bottom: [180, 401, 180, 342],
  top: [180, 46, 180, 101],
  sides: [
    [],
    [[50, 85, 128, 119]],
    [[47, 308, 126, 306], [50, 85, 128, 119]],
    [[41, 308, 118, 306], [41, 158, 118, 129], [80, 54, 104, 105]],
    [[41, 318, 118, 318], [41, 237, 118, 282], [41, 131, 118, 127], [88, 48, 112, 101]],
  ],
};

// biome-ignore format: one line for each arrangement
const WIDE: Plan = {
  width: 620,
  height: 356,
  centre: { y: 181, size: 1.03 },
  bottom: [310, 313, 310, 261],
  top: [310, 46, 310, 101],
  sides: [
    [],
    [[90, 78, 172, 101]],
    [[66, 240, 150, 230], [112, 62, 192, 101]],
    [[118, 290, 162, 238], [42, 166, 118, 178], [160, 46, 186, 101]],
    [[132, 302, 164, 250], [42, 218, 118, 208], [52, 112, 128, 136], [180, 44, 196, 99]],
  ],
};

/** Tables of up to this many have room for larger seats. */
const ROOMY = 6;

export function layOut(width: number, height: number, seats: number): Layout {
  const fit = (plan: Plan) => Math.min(width / plan.width, height / plan.height);
  const plan = fit(TALL) > fit(WIDE) ? TALL : WIDE;
  // A large screen gets more felt as well as larger cards.
  const scale = Math.min(fit(plan), 0.3 + 0.7 * fit(plan));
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
    centreScale: (plan.centre.size * seatScale * fit(plan)) / scale,
    centre: at(plan.width / 2, plan.centre.y),
    dealer: at(plan.width / 2, -20),
    places: spots.map(([x, y, betX, betY]) => ({ ...at(x, y), bet: at(betX, betY) })),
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
