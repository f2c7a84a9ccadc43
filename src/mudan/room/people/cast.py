"""The AI players' names. A name alone settles its bearer's face and habits, wherever it is met.

The rivals play at the levels that have habits. The masks have none: they are the strong players,
the rest of a large field, and all the AI players that release 0.1.0 seated.
"""

from collections.abc import Iterator
from itertools import count
from zlib import crc32

from mudan.bots.rivals import HABITS, STYLED_LEVELS
from mudan.room.protocol.messages import Name
from mudan.room.settings import AiLevel
from mudan.text import Phrase

RIVALS = tuple(HABITS)
_MASKS = 16
_NUMBERED = "tournament.numbered_name"
_BY_KEY = {f"rival.{rival}": rival for rival in RIVALS}


def has_rivals(level: AiLevel | None) -> bool:
    return level in STYLED_LEVELS


def rival_named(name: Name) -> str | None:
    """A person's name is a string, so nobody can pass for a rival."""
    return _BY_KEY.get(name.key) if isinstance(name, Phrase) else None


def is_mask(name: Name) -> bool:
    return isinstance(name, Phrase) and name.key.startswith(("room.ai.", _NUMBERED))


def names(level: AiLevel, place: str, turn: int = 0) -> Iterator[Phrase]:
    """All different, without end. Each table or tournament starts at its own point in the cast."""
    first = crc32(place.encode()) + turn
    if has_rivals(level):
        for step in range(len(RIVALS)):
            yield Phrase(f"rival.{RIVALS[(first + step) % len(RIVALS)]}")
    masks = [Phrase(f"room.ai.{(first + step) % _MASKS}") for step in range(_MASKS)]
    yield from masks
    for number in count(2):
        for mask in masks:
            yield Phrase(_NUMBERED, {"name": mask, "number": number})
