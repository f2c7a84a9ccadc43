/** Drawing on a canvas: text that fits its place, plates, and the room's own art. */
import { type ComponentChild, render } from "preact";

export type Pen = CanvasRenderingContext2D;

export interface Lettering {
  size: number;
  colour: string;
  /** The text shrinks by up to a third to fit this, and is then cut short. */
  width: number;
  align?: CanvasTextAlign;
  weight?: number;
  /** The name of one of the theme's font variables. */
  font?: "--font" | "--font-display";
}

/** What is read as one character: a flag, or a letter or emoji with all that is joined to it. */
const CHARACTER = /\p{RI}{2}|.(?:\u200d.|\p{M}|\p{Emoji_Modifier}|[\u{e0020}-\u{e007f}])*/gsu;

export function shortened(text: string, fits: (text: string) => boolean): string {
  if (fits(text)) return text;
  const characters = [...(text.match(CHARACTER) ?? [])];
  while (characters.length > 1 && !fits(`${characters.join("")}…`)) characters.pop();
  return `${characters.join("")}…`;
}

/** Writes one line, with its middle at `y`, and returns its width. */
export function write(pen: Pen, text: string, x: number, y: number, style: Lettering): number {
  const { size, colour, width, align = "center", weight = 400, font = "--font" } = style;
  const family = getComputedStyle(document.documentElement).getPropertyValue(font);
  pen.save();
  pen.font = `${weight} ${size}px ${family}`;
  const scale = Math.min(1, Math.max(2 / 3, width / pen.measureText(text).width));
  pen.font = `${weight} ${scale < 1 ? Math.floor(size * scale) : size}px ${family}`;
  const shown = shortened(text, (some) => pen.measureText(some).width <= width + 1);
  // Stacked accents would otherwise spill over other people's lines.
  pen.beginPath();
  pen.rect(0, y - size * 0.75, pen.canvas.width, size * 1.5);
  pen.clip();
  Object.assign(pen, { fillStyle: colour, textAlign: align, textBaseline: "middle" });
  pen.fillText(shown, x, y);
  const taken = pen.measureText(shown).width;
  pen.restore();
  return taken;
}

export type Box = [left: number, top: number, width: number, height: number];

export function plate(
  pen: Pen,
  box: Box,
  { radius, fill, line, thickness = 3 }: Record<"radius", number> & Paint,
): void {
  pen.beginPath();
  pen.roundRect(...box, radius);
  Object.assign(pen, { fillStyle: fill, strokeStyle: line, lineWidth: thickness });
  if (fill) pen.fill();
  if (line) pen.stroke();
}

interface Paint {
  fill?: string;
  line?: string;
  thickness?: number;
}

/** Draws one of the components in `art/`. */
export async function paste(pen: Pen, art: ComponentChild, box: Box): Promise<void> {
  const holder = document.createElement("div");
  render(art, holder);
  const svg = holder.firstElementChild as SVGElement;
  svg.setAttribute("width", String(box[2]));
  svg.setAttribute("height", String(box[3]));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
  render(null, holder);
  await image.decode();
  pen.drawImage(image, ...box);
}
