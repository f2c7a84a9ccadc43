"""What is stored of the latest hand: enough to play it again, move by move."""

from typing import Literal

from msgspec import Struct

from mudan.cards import Card
from mudan.games import Action, Game, Post
from mudan.room.protocol.commands import Choice
from mudan.room.protocol.messages import DealtIn, Runs
from mudan.room.settings import FormatName, HomeOption

Stage = Literal["playing", "asking", "figuring", "showing", "over"]
"""An all-in board waits for the answer about runs and then for its chances, and the payout waits
while cards are shown."""


class Deal(Struct, omit_defaults=True):
    number: int
    game: Game
    seats: tuple[DealtIn, ...]
    stacks: tuple[int, ...]
    posts: tuple[Post, ...]
    deck: tuple[Card, ...]
    turn: int
    """The number that an action must quote. It counts on from the hand before."""
    first_turn: int
    street_turn: int
    format: FormatName | None = None
    event: int | None = None
    moves: list[tuple[int, Action, bool]] = []
    """Seat, action, and whether the clock made it."""
    ahead: dict[int, tuple[Choice, int]] = {}
    """By seat, what was chosen before its turn, and the price of a call then."""
    stage: Stage = "playing"
    chances: dict[int, tuple[float | None, ...]] = {}
    """By how many cards have been dealt to the boards of all runs."""
    options: tuple[HomeOption, ...] = ()
    """Those that were on when the hand was dealt."""
    agreed: tuple[int, ...] = ()
    """The seats that want to run it twice."""
    runs: Runs | None = None
    rabbit: tuple[int, int] | None = None
    """The seat that hunted, and how many moves had been made by then."""
    ended_at: float = 0.0
    skipped: bool = False
    """Its one person has asked to go straight to the result."""
    revealed: bool = False
    dismissed: bool = False
    """The learner has called for the next hand."""
