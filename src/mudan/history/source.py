"""From a file's bytes to text, in bounded memory."""

import codecs
import io
import re
from collections.abc import Iterable, Iterator
from typing import IO

import msgspec

from mudan.errors import MudanError

MAX_HAND_LENGTH = 256 * 1024
"""The most characters that one hand may take."""

_BLOCK_LENGTH = 32 * 1024
# Bytes that are not UTF-8 stay in the text as lone surrogates until their hand is read.
_UNDECODED = re.compile("[\udc80-\udcff]")
_NOT_CP1252 = re.compile("[\udc81\udc8d\udc8f\udc90\udc9d]")
# What Shift JIS, GBK or Cyrillic looks like, and Western text does not.
_NOT_WESTERN = re.compile(
    "[\udc81-\udc84\udc86-\udc89\udc8b\udc8d\udc8f\udc90\udc98\udc9b\udc9d]|[\udc80-\udcff]{4}"
)


class Passage(msgspec.Struct, frozen=True, gc=False):
    """The text of one hand, and the line of the file where it starts."""

    line: int
    text: str
    too_long: bool = False


def blocks_of(stream: IO[bytes], encoding: str | None = None) -> Iterator[str]:
    """Yield the text a few whole lines at a time, ending as on Unix. A huge line comes in parts."""
    head = stream.read(4)
    encoding = encoding or _encoding_of(head)
    try:
        text = io.TextIOWrapper(
            io.BufferedReader(_Rejoined(head, stream)), encoding, errors="surrogateescape"
        )
    except LookupError:
        raise MudanError("unknown_encoding", encoding=encoding) from None
    try:
        while block := text.read(_BLOCK_LENGTH):
            yield block + text.readline(MAX_HAND_LENGTH)
    except UnicodeError:
        raise MudanError("bad_encoding") from None


def lines_in(blocks: Iterable[str]) -> Iterator[str]:
    for block in blocks:
        yield from io.StringIO(block, newline="\n")


def text_of(passage: Passage, *, trust_cp1252: bool = False) -> str:
    """A hand's text. What is not UTF-8 is cp1252, if that is trusted or looks right."""
    if passage.too_long:
        raise MudanError("hand_too_long", limit=MAX_HAND_LENGTH)
    text = passage.text
    if text.isascii() or not _UNDECODED.search(text):
        return text
    if (_NOT_CP1252 if trust_cp1252 else _NOT_WESTERN).search(text):
        raise MudanError("bad_encoding")
    return _UNDECODED.sub(lambda byte: bytes([ord(byte[0]) - 0xDC00]).decode("cp1252"), text)


def _encoding_of(head: bytes) -> str:
    if head in (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE):
        return "utf-32"
    if head[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        return "utf-16"
    # Both formats begin in ASCII, so UTF-16 without a mark shows by its zero bytes.
    if head[1::2] == b"\0\0":
        return "utf-16-le"
    if head[0::2] == b"\0\0":
        return "utf-16-be"
    return "utf-8-sig"


class _Rejoined(io.RawIOBase):
    """A stream with its first bytes put back: a pipe cannot seek. Closing it spares the stream."""

    def __init__(self, head: bytes, rest: IO[bytes]) -> None:
        self._head = io.BytesIO(head)
        self._rest = rest

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: "memoryview | bytearray") -> int:  # type: ignore[override]
        data = self._head.read(len(buffer)) or self._rest.read(len(buffer))
        buffer[: len(data)] = data
        return len(data)
