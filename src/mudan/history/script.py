"""What a file says happened, in terms that are the same for every format."""

from collections.abc import Callable, Sequence
from enum import Enum, auto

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
    COVER = auto()
    """A raise to all that the others have. It stands for the least raise, if that is more."""
    SHOW = auto()
    MUCK = auto()
    LOOK = auto()
    COMPARE = auto()
    HELD = auto()
    """Says which cards a seat had, and is no move."""
    NOTHING = auto()


class Step(msgspec.Struct, frozen=True, gc=False):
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
    stacks: tuple[int, ...]
    posts: tuple[Post, ...]
    places: int
    steps: Sequence[Step]
    place_of: Callable[[int], Place]
    """Where the step of this index is written."""
    losers: Sequence[int] = ()
    """Who went out in each compare of Zhajinhua that unknown cards leave open."""
    runs: Sequence[tuple[Card, ...]] = ()
    """The whole board of each run after the first."""
    paid: Sequence[Amount] = ()
    """By seat, what the file says was won. It settles a showdown that unknown cards leave open."""
    rabbit: tuple[int, tuple[Card, ...]] | None = None
    """Who showed the rest of the board after the hand, and its cards."""


CARDS: dict[str, Card] = {card.value: card for card in Card}


def cards_of(text: str) -> tuple[Card, ...]:
    """Cards as a file writes them. The deck is where duplicates are found."""
    try:
        if len(text) == 2:
            return (CARDS[text],)
        return tuple([CARDS[text[place : place + 2]] for place in range(0, len(text), 2)])
    except KeyError:
        return parse_cards(text, unknown=True)
