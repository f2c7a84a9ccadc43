import type { Picture, Spot } from "../model/picture";
import { Burn, Flight } from "../stage/Chips";
import { type Layout, type Place, portraitAt } from "../stage/layout";
import { Duel } from "./Duel";

interface Props {
  hand: Picture;
  layout: Layout;
  placeOf: (seat: number) => Place;
  yourSeat: number | undefined;
}

/** Everything that crosses the felt. */
export function FeltEffects({ hand, layout, placeOf, yourSeat }: Props) {
  const { clash } = hand;
  const pot = { x: layout.centre.x, y: layout.centre.y - 46 * layout.centreScale };
  const portraitOf = (seat: number) => portraitAt(placeOf(seat), seat === yourSeat);
  const pointOf = (spot: Spot) => {
    if (spot === "pot") return pot;
    return "bet" in spot ? placeOf(spot.bet).bet : portraitOf(spot.seat);
  };
  return (
    <>
      {hand.flights.map(({ id, from, to }) => (
        <Flight key={id} from={pointOf(from)} to={pointOf(to)} />
      ))}
      {hand.burnt > 0 && (
        <Burn key={hand.burnt} from={layout.dealer} to={{ x: pot.x - 74, y: pot.y - 8 }} />
      )}
      {clash?.others.map((other) => (
        <Duel key={other} from={portraitOf(clash.seat)} to={portraitOf(other)} />
      ))}
    </>
  );
}
