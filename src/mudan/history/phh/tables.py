"""The TOML under PHH: one table at a time, so that a bad hand spoils no other."""

import re
import tomllib
from collections.abc import Iterable, Iterator
from decimal import Decimal, DecimalException
from functools import lru_cache
from typing import Any

import msgspec

from mudan.errors import MudanError, quoted
from mudan.history.errors import printable
from mudan.history.source import MAX_HAND_LENGTH, Passage, text_of

MAX_DEPTH = 16
"""How deeply arrays, tables and dotted keys may nest."""

_KEY = r"""[\w-]+|"[^"\n]*"|'[^'\n]*'"""
_HEADER = re.compile(rf"[ \t]*\[[ \t]*({_KEY})[ \t]*\][ \t]*(?:#.*)?(?:\n|\Z)")
_BEFORE_BRACKET = re.compile(r"\n(?=[ \t\ufeff]*+\[)")
_FIELD = re.compile(r"^[ \t]*[^\s#]", re.MULTILINE)
_STRING_OR_COMMENT = re.compile(
    r'"""(?:[^"\\]|\\.|"(?!""))*+(?:"{3,5})?'
    r"|'''(?:[^']|'(?!''))*+(?:'{3,5})?"
    r'|"(?:[^"\\\n]|\\.)*+"?'
    r"|'[^'\n]*+'?"
    r"|#[^\n]*+",
    re.DOTALL,
)
_DOTTED_TOO_FAR = re.compile(rf"(?:\.[\w \t-]*+){{{MAX_DEPTH}}}")
_POSITION = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)$")
_decode_json = msgspec.json.Decoder(float_hook=Decimal).decode


def passages(blocks: Iterable[str]) -> Iterator[Passage]:
    """Cut a file at its `[1]`, `[2]`… headers. A `.phh` has none, and is one passage."""
    start = line = 1
    held = quotes = ""
    headed = skipping = False
    for part in _parts(blocks):
        if not quotes and _starts_hand(part, held, headed):
            if not skipping and (headed or _FIELD.search(held)):
                yield Passage(start, held)
            start, held, headed, skipping = line, "", True, False
        line += part.count("\n")
        if skipping:
            continue
        held += part
        if len(held) > MAX_HAND_LENGTH:
            yield Passage(start, "", too_long=True)
            held, quotes, skipping = "", "", True
        elif "'''" in part or '"""' in part:
            quotes = _open_quotes(quotes + part)
    if not skipping:
        yield Passage(start, held)


def fields_of(passage: Passage) -> dict[str, Any]:
    """A hand's fields. Decimals are read as `Decimal`, with the places that were written."""
    text = text_of(passage)
    header = _HEADER.match(text)
    plain = _plain_fields(text[header.end() :] if header else text)
    return plain or _any_fields(text, header is not None, passage.line)


def _parts(blocks: Iterable[str]) -> Iterator[str]:
    """The text, cut before each line that might be a header."""
    for block in blocks:
        *parts, last = _BEFORE_BRACKET.split(block)
        for part in parts:
            yield part.lstrip("\ufeff") + "\n"  # the mark of a file that was joined on
        yield last.lstrip("\ufeff")


def _starts_hand(part: str, held: str, headed: bool) -> bool:
    header = _HEADER.match(part)
    if header is None:
        return False
    if part[0] != "[" and held.rstrip().endswith((",", "[")):
        return False  # the last row of an array of arrays
    # In a lone hand, `[_rules]` opens a field.
    return headed or header[1].isdigit() or not _FIELD.search(held)


def _open_quotes(text: str) -> str:
    """The quotes of the multi-line string that the text leaves open, if any."""
    for token in _STRING_OR_COMMENT.findall(text):
        if token[:3] in ('"""', "'''") and not token[3:].endswith(token[:3]):
            return str(token[:3])
    return ""


def _plain_fields(text: str) -> dict[str, Any] | None:
    """Read `key = value` lines as JSON, some forty times as fast as tomllib. None if it cannot.

    That suits what programs write: one kind of quote, no escapes, no comments, no nesting.
    """
    text = text.strip("\n")
    if "\\" in text or ":" in text or "{" in text or "null" in text or "\x7f" in text:
        return None
    if "'" in text:
        if '"' in text:
            return None
        text = text.replace("'", '"')
    lines = text.count("\n") + 1
    members = text.replace(" = ", '":')
    if len(text) - len(members) != lines or text.count("[") > MAX_DEPTH:
        return None
    try:
        fields: dict[str, Any] = _decode_json('{"' + members.replace("\n", ',"') + "}")
    except (msgspec.DecodeError, DecimalException):
        return None
    return fields if len(fields) == lines and _are_bare(*fields) else None


@lru_cache(maxsize=16)
def _are_bare(*keys: str) -> bool:
    return all(re.fullmatch(r"[A-Za-z0-9_-]+", key) for key in keys)


def _any_fields(text: str, headed: bool, first_line: int) -> dict[str, Any]:
    _check_depth(text)
    try:
        fields = tomllib.loads(text, parse_float=Decimal)
    except (ValueError, DecimalException) as error:
        reason = str(error)
        position = _POSITION.search(reason)
        line = int(position[1]) if position and position[1] else text.rstrip().count("\n") + 1
        raise MudanError(
            "bad_toml",
            line=str(first_line + line - 1),
            reason=printable(_POSITION.sub("", reason)[:120]),
        ) from None
    if not headed:
        return fields
    hand, *strays = fields
    if strays:
        raise MudanError("stray_table", table=quoted(strays[0]), hand=quoted(hand))
    return dict(fields[hand])


def _check_depth(text: str) -> None:
    bare = _STRING_OR_COMMENT.sub("", text)
    depth = 0
    for bracket in re.findall(r"[\[\]{}]", bare):
        depth = depth + 1 if bracket in "[{" else max(0, depth - 1)
        if depth > MAX_DEPTH:
            break
    if depth > MAX_DEPTH or _DOTTED_TOO_FAR.search(bare):
        raise MudanError("nested_too_deep", limit=MAX_DEPTH)
