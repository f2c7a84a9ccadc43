/** Red lacquer and gold round an ivory scroll. Flat colours keep the PNG small enough to save. */
import { Lantern, Peony } from "../../art";
import { formatSigned, language, t, word } from "../../i18n";
import type { PosterContent, PosterRow } from ".";
import { type Pen, paste, plate, write } from "./brush";

const WIDTH = 1080;
const MIDDLE = WIDTH / 2;
const MARGIN = 72;
const PADDING = 24;
const HEAD = 470;
const FOOT = 150;
const WINNER_LINE = 96;
const MOST_WINNERS = 3;
const MOST_IN_ONE_COLUMN = 20;
/** A phone refuses a canvas of more than 16 million pixels. */
const MOST_ROWS = 400;

const LACQUER = "#8d0f1a";
const DEEP = "#560a13";
const GOLD = "#e2b659";
const BRIGHT = "#ffe7a8";
const IVORY = "#fdf5e3";
const INK = "#32130a";
const FADED = "#7d6650";
const RED = "#c8141f";
const GREEN = "#13794a";
const MEDALS = ["#f0c352", "#d3d3d6", "#e2ae84"];

export async function drawPoster(content: PosterContent) {
  const { title, subtitle, honour } = content;
  const rows = content.rows.slice(0, MOST_ROWS);
  const winners = honour ? rows.filter(({ place }) => place === 1) : [];
  const columns = rows.length > MOST_IN_ONE_COLUMN ? 2 : 1;
  const [lines, rowHeight] = [Math.ceil(rows.length / columns), columns > 1 ? 60 : 100];
  const plaque = winners.length && 150 + Math.min(winners.length, MOST_WINNERS) * WINNER_LINE;
  const [top, listHeight] = [HEAD + plaque, lines * rowHeight + 2 * PADDING];

  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: WIDTH, height: top + listHeight + FOOT });
  const pen = canvas.getContext("2d") as Pen;
  await drawFrame(pen);
  const heading = { width: WIDTH - 2 * MARGIN, colour: BRIGHT, weight: 700 };
  write(pen, title, MIDDLE, 334, { ...heading, size: 80, font: "--font-display" });
  write(pen, subtitle, MIDDLE, 416, { ...heading, size: 36, colour: "#f6d9b8", weight: 400 });
  if (honour && plaque) drawWinners(pen, honour, winners, plaque);

  plate(pen, [MARGIN, top, WIDTH - 2 * MARGIN, listHeight], {
    radius: 26,
    fill: IVORY,
    line: GOLD,
  });
  const width = (WIDTH - 2 * MARGIN - PADDING) / columns;
  rows.forEach((row, index) => {
    const [column, line] = [Math.floor(index / lines), index % lines];
    const [x, y] = [MARGIN + PADDING + column * width, top + PADDING + line * rowHeight];
    if (line % 2) plate(pen, [x, y, width - PADDING, rowHeight], { radius: 14, fill: "#f5e8cc" });
    drawRow(pen, row, x, y + rowHeight / 2, width - PADDING, rowHeight);
  });
  const left = content.rows.length - rows.length;
  const foot = left ? t("poster.more", { count: left }) : t("poster.foot");
  write(pen, foot, MIDDLE, canvas.height - 92, { size: 30, colour: GOLD, width: 800 });

  const url = canvas.toDataURL("image/png");
  const file = Uint8Array.from(atob(url.slice(url.indexOf(",") + 1)), (byte) => byte.charCodeAt(0));
  const listed = rows.map((row) => `${row.place}. ${row.name} ${figureText(row)}`);
  return { url, file, text: [title, subtitle, ...listed].join("\n") };
}

function figureText({ figure = "" }: PosterRow): string {
  return typeof figure === "number" ? formatSigned(figure) : figure;
}

/** In China red is the colour of a gain, and green that of a loss. */
function figureColour({ figure }: PosterRow): string {
  if (typeof figure !== "number") return INK;
  if (figure === 0) return FADED;
  return figure > 0 === (language.value === "zh") ? RED : GREEN;
}

async function drawFrame(pen: Pen): Promise<void> {
  const { height } = pen.canvas;
  plate(pen, [0, 0, WIDTH, height], { radius: 0, fill: LACQUER });
  // Linked coins, as on the felt.
  for (let y = -40; y < height; y += 80) {
    for (let x = -60; x < WIDTH; x += 80) {
      plate(pen, [x, y, 80, 80], { radius: 40, line: "#991823", thickness: 2 });
      plate(pen, [x + 40, y + 40, 80, 80], { radius: 40, line: "#991823", thickness: 2 });
    }
  }
  plate(pen, [22, 22, WIDTH - 44, height - 44], { radius: 30, line: GOLD, thickness: 5 });
  plate(pen, [36, 36, WIDTH - 72, height - 72], { radius: 20, line: GOLD, thickness: 1.5 });
  await Promise.all([
    paste(pen, <Lantern />, [90, 36, 108, 253]),
    paste(pen, <Lantern />, [WIDTH - 198, 36, 108, 253]),
    paste(pen, <Peony tone="gold" leaves />, [MIDDLE - 154, 58, 308, 224]),
  ]);
}

function drawWinners(pen: Pen, honour: string, winners: PosterRow[], height: number): void {
  const [top, width] = [HEAD + 44, WIDTH - 2 * MARGIN];
  plate(pen, [MARGIN, top, width, height - 74], { radius: 26, fill: DEEP, line: GOLD });
  plate(pen, [MIDDLE - 190, top - 38, 380, 76], { radius: 38, fill: GOLD, line: BRIGHT });
  const display = { weight: 700, font: "--font-display" } as const;
  write(pen, honour, MIDDLE, top + 2, { ...display, size: 46, colour: DEEP, width: 330 });
  const names = winners.map(({ name }) => name);
  const lines = [...names.slice(0, MOST_WINNERS - 1), word(names.slice(MOST_WINNERS - 1))];
  lines.filter(Boolean).forEach((name, line) => {
    const y = top + 52 + (line + 0.5) * WINNER_LINE;
    write(pen, name, MIDDLE, y, { weight: 700, size: 70, colour: BRIGHT, width: width - 60 });
  });
}

function drawRow(pen: Pen, row: PosterRow, x: number, y: number, width: number, height: number) {
  const [size, disc] = [height * 0.45, height * 0.64];
  const medal = MEDALS[row.place - 1];
  const centre = x + height * 0.52;
  plate(pen, [centre - disc / 2, y - disc / 2, disc, disc], { radius: disc / 2, fill: medal });
  write(pen, String(row.place), centre, y + 2, {
    size: size * 0.82,
    colour: medal ? INK : FADED,
    width: height,
    weight: 700,
  });
  const taken = write(pen, figureText(row), x + width - size / 2, y + 2, {
    size,
    colour: figureColour(row),
    width: width * 0.42,
    align: "right",
    weight: 700,
  });
  write(pen, row.name, x + height * 1.1, y + 2, {
    size,
    colour: INK,
    width: width - height * 1.1 - taken - size,
    align: "left",
    weight: row.place === 1 ? 700 : 400,
  });
}
