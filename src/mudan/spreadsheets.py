"""CSV files that a spreadsheet opens as they were meant."""

import csv
import io
from collections.abc import Iterable, Sequence

import regex

_NOT_TEXT = regex.compile(
    r"^[=+\-@＝＋－＠#]"  # A formula, or an error value.
    r"|^\P{L}*\Z|^\W*\d"  # "007", "1/2", "1e5", "3 pm" or "5月1日".
    r"|^(true|false)\Z"
    r"|^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\p{L}*\W*\d",
    regex.IGNORECASE,
)


def as_text(name: str) -> str:
    """Excel would run a name that looks like a formula, and turn others into numbers and dates."""
    return f"'{name}" if _NOT_TEXT.search(name) else name


def encode(rows: Iterable[Sequence[object]], *, is_start: bool = True) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    # Without the byte order mark Excel reads UTF-8 as Shift JIS, or whatever is local.
    return text.getvalue().encode("utf-8-sig" if is_start else "utf-8")
