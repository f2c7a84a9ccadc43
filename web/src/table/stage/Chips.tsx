import { useContext } from "preact/hooks";
import { CardBack, Chip, type ChipColour } from "../../art";
import { locale, t } from "../../i18n";
import { offset, useEntrance } from "../effects/motion";
import { formatTight, TableStake } from "../model/amounts";
import type { Contender } from "../model/picture";
import { type Place, type Point, standAt } from "./layout";

function colourOf(amount: number): ChipColour {
  if (amount < 500) return "red";
  if (amount < 2000) return "jade";
  return amount < 10_000 ? "black" : "gold";
}

/** A short marker moves toward its seat, so that it is as near to it as a long one. */
function standBefore({ x, bet }: Place) {
  return { ...standAt(bet), "--toward": Math.sign(x - bet.x) };
}

function Bet({ amount, place }: { amount: number; place: Place }) {
  const stake = useContext(TableStake);
  const sliding = useEntrance<HTMLParagraphElement>(
    [{ translate: offset(place.bet, place), opacity: 0 }, {}],
    260,
  );
  return (
    <p ref={sliding} class="marker bet" style={standBefore(place)}>
      <Chip colour={colourOf(amount)} />
      {formatTight(amount, stake)}
    </p>
  );
}

/** What lies before a player: their winnings, their chance when all in, or their bet. */
export function Marker({ contender, place }: { contender: Contender; place: Place }) {
  const stake = useContext(TableStake);
  const { won, chance, bet } = contender;
  if (won > 0) {
    return (
      <p key={won} class="marker won" style={standBefore(place)}>
        +{formatTight(won, stake)}
      </p>
    );
  }
  if (chance !== undefined) {
    // Only a hand that cannot lose reads 100%, and only one that cannot win reads 0%.
    const share = chance > 0 && chance < 1 ? Math.min(0.99, Math.max(0.01, chance)) : chance;
    return (
      <p class="marker chance" style={standBefore(place)}>
        <span class="visually-hidden">{t("table.chance")} </span>
        {share.toLocaleString(locale.value, { style: "percent" })}
      </p>
    );
  }
  return bet > 0 ? <Bet key={bet} amount={bet} place={place} /> : null;
}

function FlyingChip({ from, to, index }: { from: Point; to: Point; index: number }) {
  const flying = useEntrance<HTMLSpanElement>(
    [{ translate: offset(to, from), opacity: 1 }, { opacity: 1, offset: 0.9 }, {}],
    480,
    index * 55,
  );
  return (
    <span
      ref={flying}
      class="flying"
      style={standAt({ x: to.x + ((index * 7) % 11) - 5, y: to.y - index })}
    >
      <Chip colour={colourOf(index * 700)} />
    </span>
  );
}

/** A few chips that cross the felt and vanish. */
export function Flight({ from, to }: { from: Point; to: Point }) {
  return (
    <>
      {[0, 1, 2, 3].map((index) => (
        <FlyingChip key={index} from={from} to={to} index={index} />
      ))}
    </>
  );
}

const MOST_IN_HEAP = 36;

/** The pot as a scatter of chips that spreads as it grows. It is a picture, not a count. */
export function Heap({ chips }: { chips: number }) {
  return (
    <div class="heap">
      {Array.from({ length: Math.min(chips, MOST_IN_HEAP) }, (_, index) => {
        // The golden angle scatters evenly, and leaves each chip where it fell.
        const [reach, angle] = [Math.sqrt(index / MOST_IN_HEAP), index * 2.4];
        const translate = `${78 * reach * Math.cos(angle)}px ${5 * reach * Math.sin(angle)}px`;
        return (
          <span key={index} style={{ translate }}>
            <Chip colour={colourOf(((index * 7) % 5) ** 4 * 40)} />
          </span>
        );
      })}
    </div>
  );
}

/** The card that the dealer puts aside before each street. */
export function Burn({ from, to }: { from: Point; to: Point }) {
  const flying = useEntrance<HTMLSpanElement>(
    [
      { translate: offset(to, from), opacity: 1 },
      { translate: "0 0", rotate: "70deg", opacity: 1, offset: 0.5 },
      { rotate: "80deg" },
    ],
    800,
  );
  return (
    <span ref={flying} class="flying burn" style={standAt(to)}>
      <CardBack />
    </span>
  );
}
