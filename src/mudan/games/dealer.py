"""The dealer's steps. A hand takes each by itself, unless it was dealt with that kind `manual`."""

from collections.abc import Iterable
from typing import get_args

import msgspec

from mudan.errors import InvalidRules, quoted
from mudan.games.events import Street


class AskRuns(msgspec.Struct, frozen=True, gc=False):
    """Betting has ended before the river. `run_board` says how often the rest is dealt."""

    seats: tuple[int, ...]
    """Who is still in, and so must agree."""
    most: int
    """As many runs as the deck allows, up to three."""


class DealStreet(msgspec.Struct, frozen=True, gc=False):
    """A street is due. `deal_street` burns a card and deals it."""

    street: Street
    cards: int
    all_in: bool
    """No betting follows, and the hands are face up."""
    run: int = 0


class Judge(msgspec.Struct, frozen=True, gc=False):
    """Unknown cards leave a pot or a compare open. `judge` says who won it."""

    seats: tuple[int, ...]
    """Who may have won."""
    pot: int | None = 0
    """None for a compare or an all-in challenge, whose challenger comes first in `seats`."""
    run: int = 0


DealerStep = AskRuns | DealStreet | Judge
Manual = tuple[type[DealerStep], ...]

_KINDS = get_args(DealerStep)


def check_manual(kinds: Iterable[type[DealerStep]]) -> Manual:
    manual = tuple(kinds) if isinstance(kinds, Iterable) else None
    if manual is None or any(kind not in _KINDS for kind in manual):
        allowed = [kind.__name__ for kind in _KINDS]
        raise InvalidRules("bad_manual", value=quoted(kinds), allowed=allowed)
    return manual
