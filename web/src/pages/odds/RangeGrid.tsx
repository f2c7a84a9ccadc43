import type { TargetedKeyboardEvent, TargetedPointerEvent } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { GameName } from "../../games";
import { cellName } from "../../games";
import { errorText, t } from "../../i18n";
import { ApiError, post } from "../../net/http";
import type { GridAnswer } from "../../net/wire";
import { Choice } from "../../ui/forms/Choice";
import { Spinner } from "../../ui/Spinner";
import { type Cells, handsIn, simplified, textFor, weightOf } from "./grid";
import { percent } from "./percent";
import { handIn, LAYOUTS } from "./spot";

const WEIGHTS = [1, 0.75, 0.5, 0.25];

interface Props {
  game: GameName;
  text: string;
  onChange: (text: string) => void;
}

/** The cells of `text` as it was when the grid opened. A single hand, or none, starts it blank. */
function useCells(game: GameName, text: string) {
  const isBlank = !text.trim() || handIn(text, game).length > 0;
  const [cells, setCells] = useState<Cells | null>(isBlank ? {} : null);
  const [error, setError] = useState<unknown>();
  const isWanted = cells === null;
  useEffect(() => {
    if (!isWanted) return;
    post<GridAnswer>("/api/odds/grid", { game: { name: game }, range: text }).then((answer) => {
      const found = Object.entries(answer.cells);
      setCells(Object.fromEntries(found.map(([name, hands]) => [name, simplified(hands)])));
    }, setError);
  }, [game, text, isWanted]);
  return [cells, setCells, error] as const;
}

/** Tap a cell or drag across several. It is one stop for Tab, and the arrow keys move within it. */
export function RangeGrid({ game, text, onChange }: Props) {
  const { ranks } = LAYOUTS[game];
  const names = [...ranks].flatMap((_, row) =>
    [...ranks].map((_, column) => cellName(ranks, row, column)),
  );
  const [cells, setCells, error] = useCells(game, text);
  const [weight, setWeight] = useState(1);
  const [focused, setFocused] = useState("AA");
  const brush = useRef<number | null>(null);
  // A blank grid in its place would write over the whole range at the first tap.
  if (error !== undefined) {
    return (
      <p class="odds-fault" role="alert">
        {errorText(error)}{" "}
        {error instanceof ApiError && error.status === 400 && t("odds.mend_first")}
      </p>
    );
  }
  if (!cells) return <Spinner />;

  const flipped = (name: string) => (cells[name] === weight ? 0 : weight);

  const paint = (name: string, value: number) => {
    if ((cells[name] ?? 0) === value) return;
    const next = { ...cells, [name]: value };
    setCells(next);
    onChange(textFor(ranks, next));
  };

  const drag = (event: TargetedPointerEvent<HTMLElement>) => {
    // A finger's events all go to the cell where it landed, so ask what is under it now.
    const under = document.elementFromPoint(event.clientX, event.clientY);
    const name = under instanceof HTMLElement ? under.dataset.cell : undefined;
    if (event.type === "pointerdown") brush.current = name ? flipped(name) : null;
    if (event.buttons !== 1) brush.current = null;
    if (name && brush.current !== null) paint(name, brush.current);
  };

  const move = (event: TargetedKeyboardEvent<HTMLButtonElement>, from: number) => {
    const down = ranks.length;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -down, ArrowDown: down }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    event.currentTarget.parentElement?.querySelectorAll("button")[from + step]?.focus();
  };

  const count = names.reduce((sum, name) => sum + handsIn(name) * weightOf(cells[name]), 0);
  const all = names.reduce((sum, name) => sum + handsIn(name), 0);
  return (
    <div class="odds-range">
      <fieldset
        class="odds-grid"
        aria-label={t("odds.range")}
        style={{ "--columns": ranks.length }}
        onPointerDown={drag}
        onPointerMove={drag}
      >
        {names.map((name, index) => (
          <button
            key={name}
            type="button"
            data-cell={name}
            tabIndex={name === focused ? 0 : -1}
            aria-pressed={cells[name] === 1 || (weightOf(cells[name]) > 0 && "mixed")}
            style={{ "--fill": `${100 * weightOf(cells[name])}%` }}
            onFocus={() => setFocused(name)}
            onKeyDown={(event) => move(event, index)}
            // A pointer has painted already. Only the keyboard's clicks have no count.
            onClick={(event) => event.detail === 0 && paint(name, flipped(name))}
          >
            {name}
          </button>
        ))}
      </fieldset>
      <div>
        <Choice
          label={t("odds.weight")}
          value={weight}
          options={WEIGHTS.map((value) => ({ value, label: percent(value, 0) }))}
          onChange={setWeight}
        />
        <p role="status">{t("odds.combos", { count, share: percent(count / all, 1) })}</p>
        <p class="hint">{t("odds.grid_hint")}</p>
      </div>
    </div>
  );
}
