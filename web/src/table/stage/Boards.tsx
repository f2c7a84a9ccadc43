import { t } from "../../i18n";
import type { Picture } from "../model/picture";
import { DealtCard } from "./DealtCard";

const SLOTS = [0, 1, 2, 3, 4];

interface BoardProps {
  board: readonly string[];
  winning: readonly string[];
  /** The cards that would have come, which are drawn faintly. */
  rabbit?: readonly string[];
  /** How many of the cards were out before this board was drawn. */
  shared?: number;
  dealer: string;
}

function Board({ board, winning, rabbit = [], shared = 0, dealer }: BoardProps) {
  const cards = [...board, ...rabbit];
  return (
    <div class="board">
      {SLOTS.map((slot) => {
        const card = cards[slot];
        // The flop follows its burn a card at a time.
        const delay = 160 + (slot < 3 ? slot * 130 : 0);
        const from = slot < shared ? undefined : dealer;
        return (
          <span key={slot} class={card && slot >= board.length ? "slot rabbit" : "slot"}>
            {card && <DealtCard card={card} winning={winning} from={from} delay={delay} />}
          </span>
        );
      })}
    </div>
  );
}

/** The board, or a numbered row for each time that it is run. */
export function Boards({ hand, dealer }: { hand: Picture; dealer: string }) {
  const { board, winning, rabbit, runs, shared } = hand;
  if (runs.length === 0) return <Board {...{ board, winning, rabbit, dealer }} />;
  return (
    <ol class="runs" style={{ "--runs": runs.length }}>
      {runs.map((run, index) => (
        <li
          key={index}
          aria-label={t("table.runs.run", { n: index + 1 })}
          aria-current={index === hand.run}
        >
          <b aria-hidden="true">{index + 1}</b>
          <Board board={run.board} winning={run.winning} shared={shared} dealer={dealer} />
        </li>
      ))}
    </ol>
  );
}
