"""What one hand adds to a summary. It is small, so that thousands can be kept and added up."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from mudan.errors import MudanError
from mudan.games import GameName
from mudan.history import History
from mudan.history.record import began, final_chips
from mudan.review.results import Decision, Grade, Position, Stage
from mudan.review.summary.habits import Chance, chances
from mudan.review.summary.luck import all_in_luck

TALLY_VERSION = 1
"""Rises whenever the same hand and grades may get another tally."""


class Mark(NamedTuple):
    move: int
    street: Stage
    position: Position
    grade: Grade | None
    loss: float

    @property
    def is_sound(self) -> bool:
        return self.grade in ("best", "good")

    @property
    def is_fault(self) -> bool:
        return self.grade is not None and not self.is_sound

    @property
    def is_mistake(self) -> bool:
        return self.grade in ("mistake", "blunder")


class Tally(Struct, frozen=True, array_like=True):
    """Amounts are in big blinds, or in antes where the game counts in those."""

    game: GameName
    net: float | None
    """None if the hand has no result."""
    luck: float | None
    """What an all-in won, less its equity. None if there was none that can be measured."""
    marks: tuple[Mark, ...]
    chances: tuple[Chance, ...]


def tally(history: History, decisions: Sequence[Decision], seat: int | None = None) -> Tally:
    """`decisions` are `review`'s for the same seat, which is by default the history's hero."""
    seat = history.hero if seat is None else seat
    if seat is None:
        raise MudanError("who_were_you")
    seen, stake = history.seen_by(seat), history.game.stake
    final, luck = final_chips(history), all_in_luck(seen, seat)
    return Tally(
        game=history.game.name,
        net=None if final is None else (final[seat] - began(history).stacks[seat]) / stake,
        luck=None if luck is None else luck / stake,
        marks=tuple(Mark(d.move, d.street, d.position, d.grade, d.loss or 0) for d in decisions),
        chances=tuple(chances(seen, seat, decisions)),
    )
