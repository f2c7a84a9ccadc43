/** What portraits are drawn with. */

export type Shape = [fill: string, path: string];

/** A portrait's right half, in drawing order. The left half is its mirror image. */
export interface Drawing {
  ground: string;
  shapes: Shape[];
}

export const INK = "#26161a";
export const CREAM = "#fff4e0";
export const BLUSH = "#f29a9a";

export function oval(x: number, y: number, rx: number, ry = rx): string {
  return `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0`;
}
