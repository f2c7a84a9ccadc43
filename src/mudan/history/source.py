"""From a file's bytes to text, in bounded memory."""

import codecs
import io
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import IO

import msgspec

from mudan.errors import MudanError

MAX_HAND_LENGTH = 256 * 1024
"""The most characters that one hand may take."""
PIECE_BYTES = 16 * 1024
"""How much of a file is read at a time. chardet weighs no more than this."""

_LONGEST_LINE = 128 * 1024
_ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
_ENCODINGS += ["cp1252", "cp932", "gb18030"]
# A byte that the encoding does not have stays as a lone surrogate, and spoils only its own hand.
_UNDECODED = re.compile("[\ud800-\udfff]")


class Passage(msgspec.Struct, frozen=True, gc=False):
    """The text of one hand, and the line of the file where it starts."""

    line: int
    text: str
    too_long: bool = False


def blocks_of(head: bytes, rest: IO[bytes], encoding: str | None = None) -> Iterator[str]:
    """Yield the text a few whole lines at a time, ending as on Unix. A huge line comes in parts."""
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    held = ""
    try:
        for text in _decoded(head, rest, encoding):
            held += newlines.decode(text)
            end = len(held) if len(held) > MAX_HAND_LENGTH else held.rfind("\n") + 1
            yield held[:end]
            held = held[end:]
    except UnicodeError:
        raise MudanError("bad_encoding") from None
    yield held + newlines.decode("", final=True)


def _decoded(piece: bytes, rest: IO[bytes], encoding: str | None) -> Iterator[str]:
    """ASCII is the same in every encoding, so the first piece with anything else decides."""
    import chardet  # slow to import, and most programs that write hands read none

    while not encoding and (piece := piece + rest.readline(_LONGEST_LINE)):
        # It names no encoding for text that is padded with zero bytes.
        found = chardet.detect(piece, include_encodings=_ENCODINGS)["encoding"] or "utf-8"
        if found == "ascii":
            yield piece.decode()
            piece = rest.read(PIECE_BYTES)
        else:
            encoding = found
    if encoding:
        pieces = chain([piece], iter(lambda: rest.read(PIECE_BYTES), b""))
        try:
            "".encode(encoding)  # unlike a look-up, this refuses codecs such as hex
        except LookupError:
            raise MudanError("unknown_encoding", encoding=encoding) from None
        yield from codecs.iterdecode(pieces, encoding, errors="surrogateescape")


def lines_in(blocks: Iterable[str]) -> Iterator[str]:
    for block in blocks:
        yield from io.StringIO(block, newline="\n")


def text_of(passage: Passage) -> str:
    if passage.too_long:
        raise MudanError("hand_too_long", limit=MAX_HAND_LENGTH)
    check_decoded(passage.text)
    return passage.text


def check_decoded(text: str) -> None:
    if not text.isascii() and _UNDECODED.search(text):
        raise MudanError("bad_encoding")
