"""Finding the hands in a file of PokerStars' layout."""

import re
from collections.abc import Iterable, Iterator

from mudan.history.pokerstars.heading import HAND_START
from mudan.history.source import MAX_HAND_LENGTH, Passage, lines_in

HAND_LINE = re.compile(
    r"^\s*(?:\w*Poker.{0,40}#|Seat\s\d+:\s|\*\*\*\s[A-Z ]+\s\*\*\*|Total\spot\b|Table\s')"
    r"|:\s(?:posts|folds|checks|calls|bets|raises|shows)\b"
)
"""A line that can only be part of a hand, unlike a mail's greeting or a row of stars."""

_SUMMARY = re.compile(r"\s*\*+\s*SUMMARY\s*\*+\s*$", re.IGNORECASE)
_SUMMARY_LINE = re.compile(
    r"\s*(?:$|(?:Seat|Total|Rake|Board|Hand|Game|FIRST|SECOND|THIRD|Mudan)[\s:])", re.IGNORECASE
)
_JOINED_ON = re.compile(r"(?:PokerStars\s(?:[A-Za-z]+\s){0,3}|Poker\s)(?:Hand|Game)\s#[A-Z]*\d+:")


def starts_hand(line: str) -> bool:
    return "#" in line and HAND_START.match(line.lstrip(" \t\ufeff")) is not None


def passages(blocks: Iterable[str]) -> Iterator[Passage]:
    """Yield each hand, and each stretch of hand-like text that has lost its first line."""
    start, length = 1, 0
    held: list[str] = []
    summed_up = False
    for number, line in _numbered(lines_in(blocks)):
        if starts_hand(line) or (summed_up and not _SUMMARY_LINE.match(line)):
            if any(map(HAND_LINE.search, held)):
                yield Passage(start, "".join(held))
            start, length, held, summed_up = number, 0, [], False
        if length <= MAX_HAND_LENGTH:
            length += len(line)
            held.append(line)
            summed_up = summed_up or _SUMMARY.match(line) is not None
            if length > MAX_HAND_LENGTH:
                yield Passage(start, "", too_long=True)
                held, summed_up = [], False
    if any(map(HAND_LINE.search, held)):
        yield Passage(start, "".join(held))


def _numbered(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """Number the lines, and part those where two files were joined without a line break."""
    for number, line in enumerate(lines, 1):
        line = line.replace("\ufeff", "")
        start = _JOINED_ON.search(line) if "Poker" in line else None
        before = line[: start.start()] if start else ""
        # A room's own name may end in "Poker".
        if start and re.search(r"[^\w\s.]", before) and ' said, "' not in before:
            yield number, before + "\n"
            line = line[start.start() :]
        yield number, line
