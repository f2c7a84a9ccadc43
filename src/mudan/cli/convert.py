"""`mudan convert`."""

import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Annotated

import typer

from mudan.cli.common import LangOption, Language, RuleOption, parse_rules
from mudan.cli.hand_files import EncodingOption, FilesArgument, Found, complain, hands_in
from mudan.errors import MudanError
from mudan.history import History, HistoryError
from mudan.history.errors import Place, blamed, printable
from mudan.history.files import entry


class Format(StrEnum):
    PHH = "phh"
    POKERSTARS = "pokerstars"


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
) -> None:
    """Rewrite recorded hands as PHH or as PokerStars text. A bad hand is reported and left out."""
    if output and output.exists() and any(Path(f).exists() and output.samefile(f) for f in files):
        raise MudanError("output_is_input", file=printable(str(output)))
    with_bar = output is not None or not sys.stdout.isatty()
    hands = hands_in(files, parse_rules(rule), encoding, lang, with_bar)
    with _destination(output) as stream:
        refused = _write(hands, stream, to, output.suffix.lower() if output else "", lang)
    if refused:
        raise typer.Exit(1)


def _write(hands: Iterator[Found], stream: IO[bytes], to: Format, suffix: str, lang: str) -> int:
    """Returns how many hands were left out."""
    written = refused = 0
    # A lone PHH hand has no `[1]` above it, so the first waits to see whether it is alone.
    first: History | None = None
    for file, number, hand in hands:
        try:
            if isinstance(hand, HistoryError):
                raise hand
            text = entry(hand, to.value, written + 1)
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
            text, first = entry(first, "phh", 1) + text, None
        stream.write(text.encode())
    if first:
        stream.write(entry(first, "phh", None).encode())
    return refused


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
