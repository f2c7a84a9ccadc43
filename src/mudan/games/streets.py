"""A poker hand's streets, as data."""

from typing import NamedTuple

from mudan.games.events import Street


class BettingRound(NamedTuple):
    street: Street
    cards: int
    """How many are dealt to the board before it, after one burnt card."""


STREETS = (
    BettingRound("preflop", 0),
    BettingRound("flop", 3),
    BettingRound("turn", 1),
    BettingRound("river", 1),
)
RIVER = len(STREETS) - 1
MOST_RUNS = 3


def cards_after(street: int) -> int:
    """How many cards, burnt ones too, the board still needs after the street of this index."""
    return sum(1 + later.cards for later in STREETS[street + 1 :])


BOARD_AND_BURNS = cards_after(0)
