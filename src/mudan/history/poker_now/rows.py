"""Puts a log's rows in order, and cuts them into hands."""

import csv
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from mudan.errors import MudanError
from mudan.history.errors import Place, blamed, printable

MAX_ROWS = 1_000_000
"""A log is held whole, since its first hand comes last."""

HAND_START = re.compile(r"-- starting hand #(\d{1,30})")
HAND_END = re.compile(r"-- ending hand #(\d{1,30})")

_COLUMNS = ("entry", "at", "order")
_ORDER = re.compile(r"\d{1,30}(?:\.\d{1,30})?(?:[eE]\+?\d\d?)?")
_ROW_OF_A_HAND = re.compile(r'\W{0,9}(?:-- (?:start|end)ing hand #|Player stacks: #\d+ ")')
_PLAY = re.compile(
    r'".{0,200} @ [\w-]++" (?:posts|folds|checks|calls|bets|raises|collected \S+ from pot)'
)


class Row(NamedTuple):
    order: float
    at: str
    text: str
    line: int

    @property
    def place(self) -> Place:
        return Place(line=self.line, text=self.text)


def is_of_log(line: str) -> bool:
    """Whether a line is a log's header, or a row that only a log has."""
    return _header_of(line) is not None or _ROW_OF_A_HAND.match(line) is not None


def rows_of(lines: Iterable[str]) -> list[Row]:
    """The rows, oldest first, and each once even if two downloads overlap."""
    found: dict[tuple[float, str, str], Row] = {}
    lines = iter(lines)
    head, delimiter, columns = _head_of(lines)
    skipped = len(head) if columns else 0
    entry, at, order = (_index(columns or _COLUMNS, name) for name in _COLUMNS)
    rest = (line.lstrip("\ufeff") for part in (head[skipped:], lines) for line in part)
    reader = csv.reader(rest, delimiter=delimiter, skipinitialspace=True)
    line = skipped + 1
    try:
        for cells in reader:
            text, time, number = (_cell(cells, index) for index in (entry, at, order))
            if text and text.lower() != "entry":
                row = Row(float(number) if _ORDER.fullmatch(number) else 0, time, text, line)
                found.setdefault((row.order, time, text) if row.order else (line, "", ""), row)
            if len(found) > MAX_ROWS:
                raise MudanError("too_many_rows", limit=MAX_ROWS)
            line = skipped + reader.line_num + 1
    except csv.Error as error:
        raise blamed(MudanError("bad_csv", reason=printable(str(error))), Place(line)) from None
    return _in_order(list(found.values()))


def hands_of(rows: Iterable[Row]) -> Iterator[list[Row]]:
    """Each hand with the rows up to the next, and each stretch of play that has lost its start."""
    held: list[Row] = []
    for row in rows:
        if HAND_START.match(row.text):
            if _is_play(held):
                yield held
            held = []
        held.append(row)
    if _is_play(held):
        yield held


def _is_play(rows: list[Row]) -> bool:
    return any(HAND_START.match(row.text) or _PLAY.match(row.text) for row in rows)


def _in_order(rows: list[Row]) -> list[Row]:
    # A spreadsheet rounds `order`, and then the file's own sequence settles the ties.
    numbered = [row for row in rows if row.order] or rows
    if numbered and numbered[0][:2] >= numbered[-1][:2]:
        rows.reverse()
    if all(row.order for row in rows if HAND_START.match(row.text) or _PLAY.match(row.text)):
        rows.sort(key=lambda row: row.order)
    return rows


def _head_of(lines: Iterator[str]) -> tuple[list[str], str, list[str]]:
    """The lines up to the header or the first sure row, the delimiter, and any header's columns."""
    head = []
    for line in lines:
        head.append(line)
        if header := _header_of(line):
            return head, *header
        if _ROW_OF_A_HAND.match(line):
            break
    return head, ",", []


def _header_of(line: str) -> tuple[str, list[str]] | None:
    if len(line) > 200 or "entry" not in line.lower():
        return None
    for delimiter in ",;\t|":
        columns = [cell.strip(' "\n\xa0\ufeff').lower() for cell in line.split(delimiter)]
        if "entry" in columns and ("order" in columns or "at" in columns):
            return delimiter, columns
    return None


def _index(columns: Iterable[str], name: str) -> int:
    return next((index for index, column in enumerate(columns) if column == name), -1)


def _cell(cells: list[str], index: int) -> str:
    return cells[index].strip() if 0 <= index < len(cells) else ""
