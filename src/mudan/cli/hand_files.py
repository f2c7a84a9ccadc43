"""What `replay` and `convert` share: going through files of hands under a progress bar."""

import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import typer

from mudan.errors import MudanError
from mudan.history import History, HistoryError, scan
from mudan.history.errors import printable
from mudan.history.files import Source
from mudan.history.stakes import check_rules
from mudan.text import say

FilesArgument = Annotated[
    list[str],
    typer.Argument(metavar="FILE...", help="PHH or PokerStars text. - is standard input."),
]
EncodingOption = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="For files that are not Unicode or cp1252, such as cp932."),
]

_BYTES_WORTH_A_BAR = 20_000


class Found(NamedTuple):
    file: str
    number: int
    hand: History | HistoryError


def hands_in(
    files: list[str], rules: Mapping[str, Any], encoding: str | None, lang: str, with_bar: bool
) -> Iterator[Found]:
    check_rules(rules)
    total = sum(map(_size, files))
    with ExitStack() as whole:
        bar = None
        if with_bar and total > _BYTES_WORTH_A_BAR and sys.stderr.isatty():
            from rich.console import Console
            from rich.progress import Progress

            console = Console(
                stderr=True, soft_wrap=True, markup=False, emoji=False, highlight=False
            )
            bar = whole.enter_context(
                Progress(console=console, transient=True, redirect_stdout=False)
            )
            task = bar.add_task(say("cli.replay.reading", lang), total=total)
        for file in files:
            name = os.fsencode(file).decode(errors="replace")
            with ExitStack() as opened:
                source: Source = sys.stdin.buffer if file == "-" else file
                if bar and file != "-":
                    with suppress(OSError):  # `scan` meets the same fault, and words it
                        stream = opened.enter_context(Path(file).open("rb"))
                        source = bar.wrap_file(stream, task_id=task)
                for number, hand in enumerate(scan(source, rules=rules, encoding=encoding), 1):
                    yield Found(name, number, hand)


def complain(file: str, error: MudanError, lang: str) -> None:
    print(f"mudan: {printable(file)}: {error.message(lang)}", file=sys.stderr)


def _size(file: str) -> int:
    try:
        return Path(file).stat().st_size
    except OSError:
        return 0
