"""The legal actions as buttons: each with its price, so that a client needs no rules."""

from mudan.games import Hand, Legal
from mudan.room.protocol.messages import Offer, Size, Turn

_POT_SHARES = (("third", 1, 3), ("half", 1, 2), ("two_thirds", 2, 3), ("pot", 1, 1))


def turn_of(
    hand: Hand,
    number: int = 1,
    wait_ms: int = 0,
    ms: int | None = None,
    full_ms: int | None = None,
    bank_ms: int = 0,
) -> Turn | None:
    """The turn that `hand` is waiting for, if any. All of it follows from public facts."""
    seat = hand.to_act
    if seat is None:
        return None
    stacks, in_hand = hand.stacks, hand.in_hand
    prices: list[int | None] = [None] * len(stacks)
    can_look: tuple[int, ...] = ()
    if hand.game.has_compare:
        can_look = tuple([other for other in in_hand if hand.legal_for(other).can_look])
        for other in in_hand:
            prices[other] = hand.call_price(other)
    elif not hand.legal.can_show:
        for other in in_hand:
            if stacks[other]:
                prices[other] = hand.call_price(other)
    offer = _offer(hand.legal, stacks[seat], hand.pot)
    return Turn(number, seat, offer, tuple(prices), can_look, wait_ms, ms, full_ms, bank_ms)


def _offer(legal: Legal, stack: int, pot: int) -> Offer:
    totals, paid = legal.raise_to, 0
    if totals and isinstance(totals, range):
        paid = totals[0] - legal.raise_prices[0]
        raise_range = totals[0], totals[-1]
        sizes = _pot_sizes(totals, paid, legal.call_price, stack, pot)
    else:
        raise_range = None
        steps = zip(totals, legal.raise_prices, strict=True)
        sizes = tuple([Size("unit", to, price) for to, price in steps])
    return Offer(
        fold=legal.can_fold,
        check=legal.can_check,
        call=legal.call_price if legal.can_call else None,
        all_in=legal.can_call and legal.call_price == stack,
        sizes=sizes,
        raise_range=raise_range,
        paid=paid,
        opens=raise_range is not None and not paid and legal.can_check,
        compare_with=legal.compare_with,
        compare_price=legal.compare_price,
        show=legal.can_show,
        muck=legal.can_muck,
    )


def _pot_sizes(totals: range, paid: int, owed: int, stack: int, pot: int) -> tuple[Size, ...]:
    """A share of the pot is a raise by that share of what the pot would be after a call."""
    least, most = totals[0], totals[-1]
    sizes = [Size("least", least, least - paid)] if least - paid < stack else []
    for label, parts, whole in _POT_SHARES:
        to = paid + owed + (pot + owed) * parts // whole
        if least <= to <= most and to - paid < stack:
            sizes.append(Size(label, to, to - paid))  # type: ignore[arg-type]
    if most - paid == stack:
        sizes.append(Size("all_in", most, stack))
    return tuple(sizes)
