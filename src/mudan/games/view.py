"""What one seat, or a spectator, knows of a hand."""

from typing import TYPE_CHECKING

import msgspec

from mudan.cards import Card
from mudan.games.events import Pot, Street, ViewEvent
from mudan.games.legal import Legal
from mudan.ranking import HandValue

if TYPE_CHECKING:
    from mudan.games.rules import Game


class View(msgspec.Struct, frozen=True, kw_only=True):
    """Public facts, and the cards that this viewer's own events have given."""

    game: "Game"
    seat: int | None
    cards: tuple[Card, ...]
    """The viewer's own. Empty for a spectator and a blind player."""
    hand: HandValue | None
    """What `cards` make with the board."""
    known: tuple[tuple[Card, ...], ...]
    """By seat, the cards that the viewer has seen; empty where there are none."""
    stacks: tuple[int, ...]
    paid: tuple[int, ...]
    """By seat, all that went into this hand."""
    in_hand: tuple[int, ...]
    """The seats that are still in."""
    pot: int
    """With this street's bets."""
    to_act: int | None
    is_over: bool
    legal: Legal
    events: tuple[ViewEvent, ...]

    # Hold'em and Short Deck.
    street: Street | None = None
    board: tuple[Card, ...] = ()
    bets: tuple[int, ...] = ()
    """By seat, on this street."""
    pots: tuple[Pot, ...] = ()
    """What was collected from earlier streets."""

    # Zhajinhua.
    round: int = 0
    unit: int = 0
    looked: tuple[bool, ...] = ()
