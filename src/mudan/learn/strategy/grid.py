"""How each kind of hand plays at one point, as a page draws it."""

from collections.abc import Iterable

from msgspec import Struct

from mudan.cards import RANKS
from mudan.games import Action
from mudan.ranking import Ranking


class GridMove(Struct, frozen=True):
    action: Action
    is_bet: bool = False
    """Nobody has bet, so a raise is called a bet."""
    is_all_in: bool = False


class HandMix(Struct, frozen=True):
    weight: float
    """How much of it gets here, from 0 to 1."""
    mix: list[float]
    """By move."""
    values: list[float] = []
    """By move, in big blinds or antes. The charts have none."""


class StrategyGrid(Struct, frozen=True):
    ranks: str
    """Of the rows and the columns, from the ace."""
    moves: list[GridMove]
    whole: HandMix | None
    """None where no hand gets here."""
    cells: dict[str, HandMix]
    """By names such as AKs. A cell that never gets here is left out."""
    hands: dict[str, HandMix] = {}
    """By names such as AsKs, where suits matter."""


def ranks_of(ranking: Ranking) -> str:
    return RANKS[ranking.deck[0].rank :][::-1]


def hand_mix(weight: float, mix: Iterable[float], values: Iterable[float] = ()) -> HandMix:
    """Rounded, since a page is sent a thousand of them."""
    return HandMix(round(weight, 4), [round(m, 3) for m in mix], [round(v, 2) for v in values])
