"""A finished hand as it is stored: complete in itself, so it opens without running the rules."""

import msgspec
from msgspec import Struct

from mudan.errors import MudanError
from mudan.games import Event, Game
from mudan.room.protocol.messages import DealtIn
from mudan.room.settings import FormatName, Kind

_VERSION = 1


class FinishedHand(Struct, frozen=True, kw_only=True):
    version: int = _VERSION
    table: str
    kind: Kind
    number: int
    """Counts the hands of this table, from 1."""
    ended_at: float
    chairs: int
    game: Game
    seats: tuple[DealtIn, ...]
    events: tuple[Event, ...]
    """Secrets too. The player in seat i is entitled to `visible(events, i)` and no more."""
    timed_out: tuple[int, ...] = ()
    """The indexes of the events that the clock caused."""
    format: FormatName | None = None
    """None in a hand that release 0.1.0 stored."""
    event: int | None = None
    """Which of the table's tournaments the hand belongs to."""

    def to_bytes(self) -> bytes:
        return msgspec.msgpack.encode(self)

    @staticmethod
    def from_bytes(data: bytes) -> "FinishedHand":
        check_version(data, _VERSION)
        return msgspec.msgpack.decode(data, type=FinishedHand)


class _Versioned(Struct):
    version: int


def check_version(data: bytes, known: int) -> int:
    """Refuse stored data that a newer Mudan wrote, before its shape can be misread."""
    version = msgspec.msgpack.decode(data, type=_Versioned).version
    if version > known:
        raise MudanError("stored_by_newer_version", version=version, known=known)
    return version
