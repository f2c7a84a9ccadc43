import { Chip } from "../art";
import { formatShort, t, word } from "../i18n";
import { Heap } from "./Chips";
import { DealtCard } from "./DealtCard";
import { type Picture, potName } from "./picture";
import { fitText, formatChips } from "./words";

const BOARD_SLOTS = [0, 1, 2, 3, 4];

/** The pot, and once it is won, the name of the hand that took it. */
function Headline({ hand }: { hand: Picture }) {
  if (hand.headline) {
    const text = word(hand.headline);
    return (
      <p class="headline" style={fitText(text, 190, 13)}>
        <span>{text}</span>
      </p>
    );
  }
  return (
    <p class="pot">
      <Chip />
      <span>{t("table.pot")}</span> <b>{formatChips(hand.pot)}</b>
    </p>
  );
}

function Poker({ hand, dealer }: { hand: Picture; dealer: string }) {
  return (
    <>
      <div class="board">
        {BOARD_SLOTS.map((slot) => {
          const card = hand.board[slot];
          // The flop follows its burn a card at a time.
          const delay = 160 + (slot < 3 ? slot * 130 : 0);
          return (
            <span key={slot} class="slot">
              {card && <DealtCard card={card} winning={hand.winning} from={dealer} delay={delay} />}
            </span>
          );
        })}
      </div>
      {hand.pots.length > 1 && (
        <ul class="pots" data-many={hand.pots.length > 4 || undefined}>
          {hand.pots.map((amount, index) => (
            <li key={index} aria-current={index === hand.potWon}>
              {word(potName(index, hand.pots.length > 3))} <b>{formatShort(amount)}</b>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

function Zhajinhua({ hand }: { hand: Picture }) {
  if (hand.game.name !== "zhajinhua") return null;
  const { cap, ante, max_rounds } = hand.game;
  const most = Math.max(...hand.seats.map((seat) => seat.paid));
  return (
    <>
      <div class="gauges">
        <p>
          {t("table.unit")} <b>{formatShort(hand.unit ?? ante)}</b>
        </p>
        <p>
          {t("table.round")}{" "}
          <b>
            {hand.round}/{max_rounds}
          </b>
        </p>
        <label class="cap">
          <span>
            {t("table.cap")} {formatShort(most)}/{formatShort(cap * ante)}
          </span>
          <progress value={most} max={cap * ante} />
        </label>
      </div>
      <Heap chips={Math.round(3 * Math.sqrt(hand.pot / ante))} />
    </>
  );
}

export function Centre({ hand, dealer }: { hand: Picture; dealer: string }) {
  return (
    <div key={hand.number} class="centre">
      <Headline hand={hand} />
      {hand.game.name === "zhajinhua" ? (
        <Zhajinhua hand={hand} />
      ) : (
        <Poker hand={hand} dealer={dealer} />
      )}
    </div>
  );
}
