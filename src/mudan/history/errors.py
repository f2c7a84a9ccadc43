"""Errors that say where in a file they are."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from mudan.errors import MudanError
from mudan.history.amounts import grouped
from mudan.text import Phrase

# The parameters of the engine's errors that are amounts of chips.
_AMOUNTS = frozenset({"to", "least", "most", "owed", "price", "sizes", "unit"})
_QUOTED_LENGTH = 80


class Place(NamedTuple):
    line: int | None = None
    action: int | None = None
    text: str = ""


class HistoryError(MudanError):
    """A hand that cannot be read or written. `code` is that of the cause.

    `file` is the path, also within a folder or a zip, and `hand` counts its hands from 1. `line`
    is the line at fault, or the hand's first in PHH and Open Hand History, where `action` counts
    the hand's actions from 1.

    >>> from mudan import history
    >>> try:
    ...     history.loads('variant = "PO"')
    ... except history.HistoryError as error:
    ...     print(error.hand, error.code)
    1 unsupported_game
    """

    file: str = ""
    hand: int = 1
    line: int | None = None
    action: int | None = None
    text: str = ""
    also: Phrase | None = None
    """A second reason, as for a hand of another game that was also cancelled."""

    @property
    def cause(self) -> Phrase:
        """The reason, without the place."""
        if self.also:
            return Phrase("history.both", {"first": super().phrase, "second": self.also})
        return super().phrase

    @property
    def phrase(self) -> Phrase:
        if self.code == "no_such_hero":  # No one hand is at fault.
            return self.cause
        text = self.text[:_QUOTED_LENGTH] + "…" * (len(self.text) > _QUOTED_LENGTH)
        place = "action" if self.action else "text" if text else "line" if self.line else "hand"
        params = {
            "hand": str(self.hand),
            "line": str(self.line),
            "action": str(self.action),
            "text": printable(text),
            "cause": self.cause,
        }
        return Phrase(f"history.at.{place}", params)


def blamed(error: MudanError, place: Place) -> HistoryError:
    """`error` at a place, unless it has one already."""
    if isinstance(error, HistoryError):
        return error
    placed = HistoryError(error.code, **error.params)
    placed.line, placed.action, placed.text = place
    return placed


def in_file_terms(error: MudanError, players: Sequence[str], places: int) -> MudanError:
    """An engine's error with the file's names for seats and its units for chips."""

    def reworded(name: str, value: Any) -> Any:
        match value:
            case Phrase("seat", {"seat": int(seat)}) if seat < len(players):
                return printable(players[seat])
            case Phrase(key, params):
                return Phrase(key, {name: reworded(name, inner) for name, inner in params.items()})
            case list():
                return [reworded(name, item) for item in value]
            case int() if name in _AMOUNTS:
                return grouped(value, places)
        return value

    return MudanError(error.code, **{name: reworded(name, v) for name, v in error.params.items()})


def printable(text: str) -> str:
    """A file's text with what would steer a terminal written out as an escape."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or c == "\u3000" else ascii(c)[1:-1] for c in text)
