/** A range on a grid, with the moves that lead on from it and one cell's figures. */
import type { TargetedKeyboardEvent } from "preact";
import { useState } from "preact/hooks";
import { cellName } from "../../../games";
import { formatNumber, t } from "../../../i18n";
import type { GridMove, HandMix, StrategyGrid } from "../../../net/wire";
import { percent } from "../../../ui/coach";
import { Cards } from "../Cards";
import { colourOf, isSame, moveText } from "./moves";
import "./strategy.css";

interface Props {
  grid: StrategyGrid;
  /** Those that can be followed, where they are more than the strategy's own. */
  moves?: readonly GridMove[];
  stake?: number;
  firstCell?: string;
  onMove: (move: GridMove) => void;
}

export function cellOf(ranks: string, [one = "", other = ""]: readonly string[]): string {
  const [high = 0, low = 0] = [one, other]
    .map((card) => ranks.indexOf(card.charAt(0)))
    .sort((a, b) => a - b);
  return one[1] === other[1] ? cellName(ranks, high, low) : cellName(ranks, low, high);
}

export function Strategy({ grid, moves = grid.moves, stake, firstCell = "AA", onMove }: Props) {
  const [picked, pick] = useState(firstCell);
  const { ranks, cells, whole } = grid;
  const names = [...ranks].flatMap((_, row) => [...ranks].map((_, n) => cellName(ranks, row, n)));
  const cell = names.includes(picked) ? picked : "AA";
  const shareOf = (move: GridMove) => whole?.mix[grid.moves.findIndex((m) => isSame(m, move))] ?? 0;

  function step(event: TargetedKeyboardEvent<HTMLButtonElement>, from: number): void {
    const down = ranks.length;
    const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -down, ArrowDown: down }[event.key];
    if (by === undefined) return;
    event.preventDefault();
    event.currentTarget.parentElement?.querySelectorAll("button")[from + by]?.focus();
  }

  function paint({ mix, weight }: HandMix) {
    let reached = 0;
    const bands = grid.moves.map((move, n) => {
      const from = reached;
      reached += 100 * (mix[n] ?? 0);
      return `${colourOf(move, moves)} ${from}% ${reached}%`;
    });
    return {
      backgroundImage: `linear-gradient(270deg, ${bands.join()})`,
      backgroundSize: `100% ${Math.max(100 * weight, 8)}%`,
    };
  }

  return (
    <div class="strategy">
      <div class="strategy-moves">
        {moves.map((move) => (
          <button
            key={JSON.stringify(move.action)}
            type="button"
            class="btn"
            style={{ background: colourOf(move, moves) }}
            onClick={() => onMove(move)}
          >
            {moveText(move, stake)} {whole && <small>{percent(shareOf(move))}</small>}
          </button>
        ))}
      </div>
      <fieldset
        class="strategy-grid"
        aria-label={t("strategy.grid")}
        style={{ "--columns": ranks.length }}
      >
        {names.map((name, n) => {
          const mix = cells[name];
          return (
            <button
              key={name}
              type="button"
              class={mix ? undefined : "absent"}
              style={mix && paint(mix)}
              tabIndex={name === cell ? 0 : -1}
              aria-pressed={name === cell}
              onFocus={() => pick(name)}
              onClick={() => pick(name)}
              onKeyDown={(event) => step(event, n)}
            >
              {name}
            </button>
          );
        })}
      </fieldset>
      <div class="strategy-cell" aria-live="polite">
        <Cell grid={grid} name={cell} stake={stake} />
        <p class="hint">{t("strategy.legend")}</p>
      </div>
    </div>
  );
}

function Cell({ grid, name, stake }: { grid: StrategyGrid; name: string; stake?: number }) {
  const whole = grid.cells[name];
  if (!whole) return <p>{t("strategy.absent", { hand: name })}</p>;
  const suited = Object.entries(grid.hands)
    .map(([hand, mix]) => ({ cards: [hand.slice(0, 2), hand.slice(2)], mix }))
    .filter(({ cards }) => cellOf(grid.ranks, cards) === name);
  const figures = ({ mix, values }: HandMix) =>
    mix
      .map((share, n) => (
        <td key={n}>
          {percent(share)} {values.length > 0 && <small>{formatNumber(values[n] ?? 0)}</small>}
        </td>
      ))
      .reverse();
  return (
    <table>
      <thead>
        <tr>
          <td />
          {grid.moves
            .map((move, n) => (
              <th key={n} scope="col">
                {moveText(move, stake)}
              </th>
            ))
            .reverse()}
        </tr>
      </thead>
      <tbody>
        <tr>
          <th scope="row">{name}</th>
          {figures(whole)}
        </tr>
        {suited.map(({ cards, mix }) => (
          <tr key={cards.join()}>
            <th scope="row">
              <Cards cards={cards} />
            </th>
            {figures(mix)}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
