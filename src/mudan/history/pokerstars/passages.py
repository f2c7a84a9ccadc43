"""Finding the hands in a PokerStars file."""

import re
from collections.abc import Iterable, Iterator

from mudan.history.source import MAX_HAND_LENGTH, Passage, lines_in

HAND_START = re.compile(r"PokerStars\s(?:[A-Za-z]+\s){0,3}(?:Hand|Game)\s#\d+:")
HAND_LINE = re.compile(
    r"^\s*(?:PokerStars\s.{0,40}#|Seat\s\d+:\s|\*\*\*\s[A-Z ]+\s\*\*\*|Total\spot\s|Table\s')"
    r"|:\s(?:posts|folds|checks|calls|bets|raises|shows)\b"
)
"""A line that can only be part of a hand, unlike a mail's greeting or a row of stars."""

_SUMMARY = "*** SUMMARY ***"
_SUMMARY_LINE = re.compile(r"\s*(?:$|Seat\s|Total\s|Board\s|Hand\s|FIRST\s|SECOND\s|Mudan\s)")


def passages(blocks: Iterable[str]) -> Iterator[Passage]:
    """Yield each hand, and each stretch of hand-like text that has lost its first line."""
    start, length = 1, 0
    held: list[str] = []
    summed_up = False
    for number, line in _numbered(lines_in(blocks)):
        if HAND_START.match(line.lstrip()) or (summed_up and not _SUMMARY_LINE.match(line)):
            if any(map(HAND_LINE.search, held)):
                yield Passage(start, "".join(held))
            start, length, held, summed_up = number, 0, [], False
        if length <= MAX_HAND_LENGTH:
            length += len(line)
            held.append(line)
            summed_up = summed_up or " ".join(line.split()) == _SUMMARY
            if length > MAX_HAND_LENGTH:
                yield Passage(start, "", too_long=True)
                held, summed_up = [], False
    if any(map(HAND_LINE.search, held)):
        yield Passage(start, "".join(held))


def _numbered(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """Number the lines, and part those where two files were joined without a line break."""
    for number, line in enumerate(lines, 1):
        line = line.replace("\ufeff", "")
        start = HAND_START.search(line) if "PokerStars" in line else None
        if start and (before := line[: start.start()]).strip() and ' said, "' not in before:
            yield number, before + "\n"
            line = line[start.start() :]
        yield number, line
