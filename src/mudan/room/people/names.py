"""Keeping the names at one table apart."""

import unicodedata
from collections.abc import Iterable
from itertools import count

from mudan.room.protocol.messages import Name
from mudan.text import Phrase

NOBODY = Phrase("room.deleted_player")
"""What stands in place of a deleted player's name."""

# Cyrillic and Greek letters, and digits, that are drawn like Latin ones.
_LOOK_ALIKE = str.maketrans(
    "авекмнорстухіјѕԁαβεζηικμνορτυχ01",
    "abekmhopctyxijsdabezhikmnoptyxol",
)
_BLANKS = frozenset("\u034f\u115f\u1160\u2800")


def _readings(name: str) -> set[str]:
    """Names that differ only in case, width, spacing or letters that look alike share one."""
    drawn = "".join(filter(_is_drawn, unicodedata.normalize("NFKC", name)))
    return {each.casefold().translate(_LOOK_ALIKE) for each in (drawn, drawn.replace("I", "l"))}


def _is_drawn(letter: str) -> bool:
    is_blank = letter.isspace() or letter in _BLANKS or unicodedata.category(letter) == "Cf"
    return not is_blank and "VARIATION SELECTOR" not in unicodedata.name(letter, "")


def distinct(name: Name, others: Iterable[Name]) -> Name:
    """A second Ann is "Ann 2". Refusing her instead would keep a friend out of the room."""
    if not isinstance(name, str):
        return name
    taken = {each for other in others if isinstance(other, str) for each in _readings(other)}
    numbered = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(choice for choice in numbered if taken.isdisjoint(_readings(choice)))
