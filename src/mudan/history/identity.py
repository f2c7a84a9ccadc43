"""Telling whether two files hold the same hand, even in different formats."""

import datetime
import hashlib
from contextlib import suppress
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from mudan.games import Muck, Raise, Show
from mudan.history.record import History, began

_EASTERN = ("ET", "EST", "EDT")
_FIRST_YEAR = 1971  # A format that needs a date is given 1970 for a hand that has none.


class Identity(NamedTuple):
    play: str
    """A digest of the stacks, the hero's cards, the board and the moves. Names vary by format."""
    number: str | None
    played_at: float | None

    def matches(self, other: "Identity") -> bool:
        """Two hands can be played alike, and then only their numbers or times tell them apart.

        Either is enough to match them, since converters renumber hands and misread time zones.
        """
        marks = (self.number, other.number), (self.played_at, other.played_at)
        agreements = [mine == theirs for mine, theirs in marks if None not in (mine, theirs)]
        return self.play == other.play and (any(agreements) or not agreements)


def identity(history: History) -> Identity:
    scale = 10**history.places
    moves = [
        (seat, type(action).__name__, action.to / scale)
        if type(action) is Raise
        else (seat, action)
        for seat, action in history.actions
        if not isinstance(action, Show | Muck)
    ]
    play = (
        history.game.name,
        [stack / scale for stack in began(history).stacks],
        history.hero,
        sorted(() if history.hero is None else map(str, history.cards[history.hero])),
        sorted(map(str, history.board)),
        moves,
    )
    number = history.fields.get("hand")
    return Identity(
        hashlib.blake2b(repr(play).encode(), digest_size=12).hexdigest(),
        None if number is None else ascii(str(number))[1:-1][:40],
        played_at(history.fields),
    )


def played_at(fields: dict[str, Any]) -> float | None:
    """Seconds since 1970, from PHH's fields. A time whose zone is not known is taken for UTC."""
    zone: datetime.tzinfo = datetime.UTC
    is_eastern = fields.get("time_zone_abbreviation") in _EASTERN
    with suppress(TypeError, ValueError, KeyError, OSError):
        zone = ZoneInfo("America/New_York" if is_eastern else fields["time_zone"])
    try:
        day = datetime.date(fields["year"], fields["month"], fields["day"])
        moment = datetime.datetime.combine(day, fields.get("time", datetime.time()), zone)
        return moment.timestamp() if day.year >= _FIRST_YEAR else None
    except (TypeError, ValueError, KeyError, OverflowError):
        return None
