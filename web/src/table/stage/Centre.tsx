import { Chip } from "../../art";
import { t, word } from "../../i18n";
import { formatStack, formatTight, stakeOf } from "../model/amounts";
import { type Picture, potName } from "../model/picture";
import { fitText } from "../model/words";
import { Boards } from "./Boards";
import { Heap } from "./Chips";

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
      <span>{t(hand.isBombPot ? "table.bomb_pot" : "table.pot")}</span>{" "}
      <b>{formatStack(hand.pot, stakeOf(hand.game))}</b>
    </p>
  );
}

function Poker({ hand, dealer }: { hand: Picture; dealer: string }) {
  return (
    <>
      <Boards hand={hand} dealer={dealer} />
      {hand.pots.length > 1 && (
        <ul class="pots">
          {hand.pots.map((amount, index) => (
            <li key={index} aria-current={index === hand.potWon}>
              {word(potName(index, hand.pots.length > (hand.runs.length > 0 ? 2 : 3)))}{" "}
              <b>{formatTight(amount, stakeOf(hand.game))}</b>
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
  const tight = (chips: number) => formatTight(chips, stakeOf(hand.game));
  const most = Math.max(...hand.seats.map((seat) => seat.paid));
  return (
    <>
      <div class="gauges">
        <p>
          {t("table.unit")} <b>{tight(hand.unit ?? ante)}</b>
        </p>
        <p>
          {t("table.round")}{" "}
          <b>
            {hand.round}/{max_rounds}
          </b>
        </p>
        <label class="cap">
          <span>
            {t("table.cap")} {tight(most)}/{tight(cap * ante)}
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
    <div
      key={hand.number}
      class="centre"
      data-runs={hand.runs.length || undefined}
      data-many-pots={hand.pots.length > 4 || undefined}
    >
      <Headline hand={hand} />
      {hand.game.name === "zhajinhua" ? (
        <Zhajinhua hand={hand} />
      ) : (
        <Poker hand={hand} dealer={dealer} />
      )}
    </div>
  );
}
