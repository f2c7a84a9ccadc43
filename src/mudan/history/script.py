"""What a file says happened, in terms that are the same for every format."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

import msgspec

from mudan.cards import Card, parse_cards
from mudan.games import Game, Post
from mudan.history.amounts import Amount
from mudan.history.errors import Place


class Verb(Enum):
    HOLE = auto()
    BOARD = auto()
    FOLD = auto()
    CHECK = auto()
    CALL = auto()
    CHECK_OR_CALL = auto()
    RAISE = auto()
    SHOW = auto()
    MUCK = auto()
    LOOK = auto()
    COMPARE = auto()
    HELD = auto()
    """Says which cards a seat had, and is no move."""
    NOTHING = auto()


class Step(NamedTuple):
    """One written action. `amount` is in the file's units."""

    verb: Verb
    seat: int = 0
    cards: tuple[Card, ...] = ()
    amount: Amount = 0
    target: int = 0


class Script(msgspec.Struct):
    """A hand that has been read and not yet checked. Stacks and posts are in chips."""

    game: Game
    players: tuple[str, ...]
    stacks: Sequence[int]
    posts: tuple[Post, ...]
    places: int
    steps: Sequence[Step]
    place_of: Callable[[int], Place]
    """Where the step of this index is written."""
    losers: Sequence[int] = ()
    """Who went out in each compare of Zhajinhua, where the file says."""


@lru_cache(maxsize=4096)
def cards_of(text: str) -> tuple[Card, ...]:
    return parse_cards(text, unknown=True)
