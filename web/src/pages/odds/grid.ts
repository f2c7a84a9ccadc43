/** A poker range as a grid of cells such as AA, AKs and AKo, and back to text. */
import { cellName } from "../../games";

/** One weight for the whole cell, or else a weight for each of its hands. */
export type Cell = number | Record<string, number>;
export type Cells = Record<string, Cell>;

export function simplified(hands: Record<string, number>): Cell {
  const [first = 0, ...others] = Object.values(hands);
  return others.every((weight) => weight === first) ? first : hands;
}

export function weightOf(cell: Cell = 0): number {
  if (typeof cell === "number") return cell;
  const weights = Object.values(cell);
  return weights.reduce((sum, weight) => sum + weight, 0) / weights.length;
}

export function handsIn(name: string): number {
  return name.endsWith("s") ? 4 : name.endsWith("o") ? 12 : 6;
}

export function textFor(ranks: string, cells: Cells): string {
  const indexes = [...ranks].map((_, index) => index);
  const lines = [
    indexes.map((rank) => cellName(ranks, rank, rank)),
    ...indexes.map((high) => indexes.slice(high + 1).map((low) => cellName(ranks, high, low))),
    ...indexes.map((high) => indexes.slice(high + 1).map((low) => cellName(ranks, low, high))),
  ];
  return lines.flatMap((line) => termsFor(line, cells)).join(",");
}

/** Joins neighbours of equal weight along one line of cells, best first, into runs. */
function termsFor(line: string[], cells: Cells): string[] {
  const terms: string[] = [];
  let start = 0;
  for (const [index, name] of line.entries()) {
    const cell = cells[name] ?? 0;
    if (cell === (cells[line[index + 1] ?? ""] ?? 0) && cell !== 0) continue;
    const run = start === index ? name : start === 0 ? `${name}+` : `${line[start]}-${name}`;
    const parts = typeof cell === "number" ? { [run]: cell } : cell;
    for (const [part, weight] of Object.entries(parts)) {
      const shown = Number(weight.toFixed(6));
      if (shown > 0) terms.push(shown === 1 ? part : `${part}:${shown}`);
    }
    start = index + 1;
  }
  return terms;
}
