"""Files write decimal amounts; the engine counts whole chips of the finest place written."""

from collections.abc import Sequence
from decimal import MAX_EMAX, MAX_PREC, MIN_EMIN, Context, Decimal

from mudan.errors import MudanError

Amount = int | Decimal

MAX_PLACES = 8
MAX_DIGITS = 15
MOST_RAKE = 1 / 4
"""Where only the sums say that a shortfall is a rake, a larger share of the pot is a mistake."""


def places_of(amount: Amount) -> int:
    """How many decimal places are written: 2 for 1.50. Refuses what is too fine or too large."""
    if isinstance(amount, int):
        if -(10**MAX_DIGITS) < amount < 10**MAX_DIGITS:
            return 0
    elif amount.is_finite() and amount.adjusted() < MAX_DIGITS:
        places = max(0, -int(amount.as_tuple().exponent))
        if places <= MAX_PLACES:
            return places
    raise MudanError("amount_out_of_range", digits=MAX_DIGITS, places=MAX_PLACES)


def places_needed(amount: Amount) -> int:
    """Like `places_of`, without the zeros at the end: 1 for 1.50."""
    exact = Context(prec=MAX_PREC, Emax=MAX_EMAX, Emin=MIN_EMIN)
    return places_of(amount if isinstance(amount, int) else amount.normalize(exact))


def to_chips(amount: Amount, places: int) -> int:
    return int(amount * 10**places)


def from_chips(chips: int, places: int) -> Amount:
    return Decimal(chips).scaleb(-places) if places else chips


def all_from_chips(chips: tuple[int, ...], places: int) -> tuple[Amount, ...]:
    return tuple([from_chips(amount, places) for amount in chips]) if places else chips


def shares(chips: int, weights: Sequence[int]) -> list[int]:
    """`chips` in whole shares by weight. Nothing is shared if there is no weight."""
    parts, left = [], sum(weights)
    for weight in weights:
        parts.append(chips * weight // left if weight else 0)
        chips, left = chips - parts[-1], left - weight
    return parts


def written(chips: int, places: int) -> str:
    """An amount with all its places, so that a reader counts as finely as the writer did."""
    return f"{from_chips(chips, places):f}" if places else str(chips)


def grouped(chips: int, places: int) -> str:
    """An amount for people to read: 1,200 or 0.50."""
    amount = from_chips(chips, places)
    return f"{amount:,f}" if amount % 1 else f"{int(amount):,}"
