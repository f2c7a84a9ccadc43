"""Reading and writing files of hands, one hand at a time."""

import io
import itertools
import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import nullcontext
from pathlib import Path
from typing import IO, Any, Literal

from mudan.errors import MudanError, quoted
from mudan.history.errors import HistoryError, Place, blamed, printable
from mudan.history.phh import reader as phh_reader
from mudan.history.phh import tables as phh_tables
from mudan.history.phh import writer as phh_writer
from mudan.history.pokerstars import passages as stars_passages
from mudan.history.pokerstars import reader as stars_reader
from mudan.history.pokerstars import writer as stars_writer
from mudan.history.record import History
from mudan.history.source import MAX_HAND_LENGTH, Passage, blocks_of, lines_in
from mudan.history.stakes import check_rules

Format = Literal["phh", "pokerstars"]
Source = str | os.PathLike[str] | IO[bytes]
_HandReader = Callable[[Passage, Mapping[str, Any]], History]

_PHH_LINE = re.compile(r"""\s*["']?(?:variant|antes|starting_stacks|actions)["']?\s*=""")


def scan(
    source: Source, *, rules: Mapping[str, Any] | None = None, encoding: str | None = None
) -> Iterator[History | HistoryError]:
    """Yield each hand of a path or a binary file, and in place of a bad one its error.

    The format is known by its content. `rules` are house rules to judge by, over the file's own.
    """
    rules = rules or {}
    check_rules(rules)
    number = 0
    try:
        is_path = isinstance(source, str | os.PathLike)
        with Path(source).open("rb") if is_path else nullcontext(source) as stream:  # type: ignore[arg-type]
            passages, read_hand = _recognise(blocks_of(stream, encoding))  # type: ignore[arg-type]
            for number, passage in enumerate(passages, 1):
                try:
                    yield read_hand(passage, rules)
                except MudanError as error:
                    yield _numbered(blamed(error, Place(passage.line)), number)
    except OSError as error:
        failure = MudanError("unreadable_file", reason=printable(error.strerror or str(error)))
        yield _numbered(blamed(failure, Place()), number + 1)
    except MudanError as error:
        yield _numbered(blamed(error, Place()), number + 1)


def read(
    source: Source, *, rules: Mapping[str, Any] | None = None, encoding: str | None = None
) -> Iterator[History]:
    """Like `scan`, but a bad hand raises its `HistoryError`."""
    for hand in scan(source, rules=rules, encoding=encoding):
        if isinstance(hand, HistoryError):
            raise hand
        yield hand


def loads(text: str, *, rules: Mapping[str, Any] | None = None) -> list[History]:
    """The hands in a string."""
    return list(read(io.BytesIO(text.encode(errors="replace")), rules=rules))


def dumps(hands: History | Iterable[History], format: Format = "phh") -> str:
    """The text of one hand, or of several. In PHH these are a `.phh` and a `.phhs`."""
    if isinstance(hands, History):
        return entry(hands, format, None)
    return "".join(entry(hand, format, number) for number, hand in enumerate(hands, 1))


def write(hands: Iterable[History], file: IO[str], format: Format = "phh") -> None:
    """Write hands to a text file as they come."""
    for number, hand in enumerate(hands, 1):
        file.write(entry(hand, format, number))


def entry(hand: History, format: Format, number: int | None) -> str:
    """The text of the hand that is `number` in its file, or with None of a file's only hand."""
    if format == "pokerstars":
        return stars_writer.write_hand(hand, number or 1) + "\n\n\n"
    if format != "phh":
        raise MudanError("unknown_output_format", name=quoted(format))
    text = phh_writer.write_hand(hand)
    return text if number is None else f"[{number}]\n{text}\n"


def _numbered(error: HistoryError, number: int) -> HistoryError:
    error.hand = number
    return error


def _recognise(blocks: Iterator[str]) -> tuple[Iterator[Passage], _HandReader]:
    """Read up to the first line that only one of the formats could have."""
    head = ""
    for block in blocks:
        head += block
        whole = itertools.chain([head], blocks)
        for line in lines_in([block]):
            if _PHH_LINE.match(line):
                return phh_tables.passages(whole), phh_reader.read_hand
            if stars_passages.HAND_START.match(line.lstrip(" \t\ufeff")):
                return stars_passages.passages(whole), stars_reader.read_hand
        if len(head) > MAX_HAND_LENGTH:
            raise MudanError("no_hand_in_sight", limit=MAX_HAND_LENGTH)
    head = head.replace("\ufeff", "")
    if not head.strip():
        raise MudanError("empty_file")
    # Another site's text has such lines too, but under a first line of its own.
    is_foreign = re.match(r"\s*+(?!PokerStars).{0,60}#\w{5}", head)
    if is_foreign or not any(map(stars_passages.HAND_LINE.search, lines_in([head]))):
        raise MudanError("unknown_format")
    return stars_passages.passages([head]), stars_reader.read_hand
