"""`mudan convert`."""

import math
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Annotated

import typer

from mudan import spreadsheets
from mudan.cli.common import LangOption, Language, RuleOption, parse_rules
from mudan.cli.hand_files import (
    EncodingOption,
    FilesArgument,
    HeroOption,
    complain,
    expanded,
    hands_in,
)
from mudan.errors import MudanError
from mudan.history import History, HistoryError
from mudan.history.errors import Place, blamed, printable
from mudan.history.files import Found, currency_fields, entry
from mudan.history.rows import COLUMNS, MAKERS


class Format(StrEnum):
    PHH = "phh"
    POKERSTARS = "pokerstars"
    CSV = "csv"


class Rows(StrEnum):
    DECISION = "decision"
    PLAYER = "player"


def command(
    files: FilesArgument,
    to: Annotated[Format, typer.Option(help="The format to write.")],
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", help="A file to write, in place of standard output."),
    ] = None,
    rule: RuleOption = None,
    encoding: EncodingOption = None,
    lang: LangOption = Language.EN,
    hero: HeroOption = None,
    currency: Annotated[
        str | None,
        typer.Option(
            metavar="SIGN", help="A sign or code for hands without one, as some trackers need."
        ),
    ] = None,
    by: Annotated[Rows, typer.Option(help="What each row of a CSV file is for.")] = Rows.DECISION,
) -> None:
    """Rewrite hands as PHH, PokerStars text or CSV. A bad hand is reported and left out."""
    if currency:
        currency_fields(currency)
    if output and output.exists() and any(_is_within(output, Path(f)) for f in expanded(files)):
        raise MudanError("output_is_input", file=printable(str(output)))
    with_bar = output is not None or not sys.stdout.isatty()
    hands = hands_in(files, parse_rules(rule), encoding, lang, with_bar, hero)
    with _destination(output) as stream:
        suffix = output.suffix.lower() if output else ""
        if to is Format.CSV:
            refused = _write_rows(hands, stream, by, lang)
        else:
            refused = _write(hands, stream, to, suffix, currency, lang)
    if refused:
        raise typer.Exit(1)


def _is_within(output: Path, source: Path) -> bool:
    return source.exists() and any(map(source.samefile, (output, *output.resolve().parents)))


def _write(
    hands: Iterator[Found],
    stream: IO[bytes],
    to: Format,
    suffix: str,
    currency: str | None,
    lang: str,
) -> int:
    """Returns how many hands were left out."""
    written = refused = 0
    # A lone PHH hand has no `[1]` above it, so the first waits to see whether it is alone.
    first: History | None = None
    for file, number, hand in hands:
        try:
            if isinstance(hand, HistoryError):
                raise hand
            text = entry(hand, "phh" if to is Format.PHH else "pokerstars", written + 1, currency)
        except MudanError as error:
            placed = blamed(error, Place())
            placed.hand = number
            complain(file, placed, lang)
            refused += 1
            continue
        written += 1
        if written == 1 and to is Format.PHH and suffix != ".phhs":
            first = hand
            continue
        if first:
            text, first = entry(first, "phh", 1, currency) + text, None
        stream.write(text.encode())
    if first:
        stream.write(entry(first, "phh", None, currency).encode())
    return refused


def _write_rows(hands: Iterator[Found], stream: IO[bytes], by: Rows, lang: str) -> int:
    """Returns how many hands were left out."""
    written = refused = 0
    for file, _, hand in hands:
        if isinstance(hand, HistoryError):
            complain(file, hand, lang)
            refused += 1
            continue
        written += 1
        if written == 1:
            stream.write(spreadsheets.encode([COLUMNS[by]]))
        for row in MAKERS[by](hand, written):
            row["player"] = spreadsheets.as_text(row["player"])
            cells = [_cell(row[column]) for column in COLUMNS[by]]
            stream.write(spreadsheets.encode([cells], is_start=False))
    return refused


def _cell(value: object) -> str:
    return "" if isinstance(value, float) and math.isnan(value) else str(value)


@contextmanager
def _destination(output: Path | None) -> Iterator[IO[bytes]]:
    """A file is touched only at the end, and only if there is something to put in it."""
    if output is None:
        yield sys.stdout.buffer
        return
    try:
        with TemporaryFile() as draft:
            yield draft
            if draft.tell():
                draft.seek(0)
                with output.open("wb") as file:
                    shutil.copyfileobj(draft, file)
    except OSError as error:
        raise MudanError(
            "unwritable_file", file=printable(str(output)), reason=error.strerror
        ) from None
