"""Cuts a file at each hand's object, so that a bad hand spoils no other."""

import re
from collections.abc import Iterable, Iterator

from mudan.history.source import MAX_HAND_LENGTH, Passage

KEY = re.compile(r'[\s\[{\ufeff]*"ohh"\s*:')

# Quotes inside a JSON string are escaped, so no name can look like this.
_HAND_START = re.compile(r'\{\s{0,999}"ohh"\s{0,999}:')
_LONGEST_START = 2100


def passages(blocks: Iterable[str]) -> Iterator[Passage]:
    """Hands may follow one another or stand in an array. What follows each is left on it."""
    line, held = 1, ""
    is_first, too_long = True, False
    for block in blocks:
        held += block
        begin = 0
        for start in _HAND_START.finditer(held, 0 if is_first else 1):
            text = held[begin : start.start()]
            if not is_first or '"' in text:
                yield Passage(line, text, too_long or len(text) > MAX_HAND_LENGTH)
            line += text.count("\n")
            begin, is_first, too_long = start.start(), False, False
        held = held[begin:]
        if len(held) > MAX_HAND_LENGTH:
            line += held.count("\n", 0, -_LONGEST_START)
            held, is_first, too_long = held[-_LONGEST_START:], False, True
    yield Passage(line, held, too_long)
