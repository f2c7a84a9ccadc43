"""What one seat, or a spectator, knows of a hand."""

import msgspec

from mudan import (
    drawing,
    games,  # a game deals hands, so its type is looked up late
)
from mudan.cards import UNKNOWN, Card
from mudan.games.events import Pot, Street, ViewEvent
from mudan.games.legal import Legal
from mudan.ranking import HandValue


class View(msgspec.Struct, frozen=True, kw_only=True):
    """Public facts, and the cards that this viewer's own events have given.

    >>> from mudan import Holdem
    >>> hand = Holdem().deal([10_000] * 2, deck="As 7c Ah 2d")
    >>> hand.view(0).known
    ((Card('As'), Card('Ah')), ())
    """

    game: "games.Game"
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
    """Of the first run, where there are several."""
    bets: tuple[int, ...] = ()
    """By seat, on this street."""
    pots: tuple[Pot, ...] = ()
    """What was collected from earlier streets."""

    # Zhajinhua.
    round: int = 0
    unit: int = 0
    looked: tuple[bool, ...] = ()

    def _repr_html_(self) -> str:
        hidden = (UNKNOWN,) * self.game.hole_cards
        rows = [
            (
                seat,
                drawing.cards(cards or hidden),
                self.stacks[seat],
                self.paid[seat],
                self._standing(seat),
            )
            for seat, cards in enumerate(self.known)
        ]
        heading = drawing.line(drawing.cards(self.board), "Pot", self.pot)
        return heading + drawing.table(("Seat", "Cards", "Stack", "Paid", ""), rows)

    def _standing(self, seat: int) -> str:
        return "to act" if seat == self.to_act else "" if seat in self.in_hand else "out"
