"""The TOML under PHH: one table at a time, so that a bad hand spoils no other."""

import re
import tomllib
from collections.abc import Iterable, Iterator
from decimal import Decimal, DecimalException
from typing import Any

import msgspec

from mudan.errors import MudanError, quoted
from mudan.history.errors import printable
from mudan.history.source import MAX_HAND_LENGTH, Passage, text_of

MAX_DEPTH = 16
"""How deeply arrays, tables and dotted keys may nest."""

_KEY = r"""[\w-]+|"[^"\n]*"|'[^'\n]*'"""
_HEADER = re.compile(rf"\s*\[\s*({_KEY})\s*\]\s*(?:#.*)?$")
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
# Without these, a value that is good JSON means the same in TOML.
_NOT_PLAIN = ("\\", "{", "null", "\x7f")
_decode_json = msgspec.json.Decoder(float_hook=Decimal).decode


def passages(lines: Iterable[str]) -> Iterator[Passage]:
    """Cut a file at its `[1]`, `[2]`… headers. A `.phh` has none, and is one passage."""
    start, length, quotes = 1, 0, ""
    held: list[str] = []
    headed = False
    for number, line in enumerate(lines, 1):
        if "'''" in line or '"""' in line:
            quotes = _open_quotes(quotes + line)
        elif not quotes and line.lstrip(" \t\ufeff")[:1] == "[":
            line = line.lstrip("\ufeff")  # from files joined end to end
            if _starts_hand(line, held, headed):
                if length <= MAX_HAND_LENGTH and (headed or _has_fields(held)):
                    yield Passage(start, held)
                start, length, held, headed = number, 0, [], True
        if length <= MAX_HAND_LENGTH:
            length += len(line)
            held.append(line)
            if length > MAX_HAND_LENGTH:
                yield Passage(start, [], too_long=True)
                held, quotes = [], ""
    if length <= MAX_HAND_LENGTH:
        yield Passage(start, held)


def fields_of(passage: Passage) -> dict[str, Any]:
    """A hand's fields. Decimals are read as `Decimal`, with the places that were written."""
    text = text_of(passage)
    headed = _HEADER.match(passage.lines[0]) is not None
    return _plain_fields(text, headed) or _any_fields(text, headed, passage.line)


def _starts_hand(line: str, held: list[str], headed: bool) -> bool:
    header = _HEADER.match(line)
    if header is None:
        return False
    if line[0] != "[" and held and held[-1].rstrip().endswith((",", "[")):
        return False  # the last row of an array of arrays
    # In a lone hand, `[_rules]` opens a field.
    return headed or header[1].isdigit() or not _has_fields(held)


def _has_fields(lines: list[str]) -> bool:
    return any(line.strip()[:1] not in ("", "#") for line in lines)


def _open_quotes(text: str) -> str:
    """The quotes of the multi-line string that the text leaves open, if any."""
    for token in _STRING_OR_COMMENT.findall(text):
        if token[:3] in ('"""', "'''") and not token[3:].endswith(token[:3]):
            return str(token[:3])
    return ""


def _plain_fields(text: str, headed: bool) -> dict[str, Any] | None:
    """Read `key = value` lines as JSON, twenty times as fast as tomllib. None if it cannot."""
    if not text.isascii() or any(mark in text for mark in _NOT_PLAIN):
        return None
    fields = {}
    for line in text.split("\n")[headed:]:
        if not line:
            continue
        key, _, value = line.partition(" = ")
        if not key.isidentifier() or key in fields or value.count("[") > 1:
            return None
        try:
            fields[key] = _decode_json(value if '"' in value else value.replace("'", '"'))
        except (msgspec.DecodeError, DecimalException):
            return None
    return fields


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
