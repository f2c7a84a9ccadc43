"""What the commands that read hands share: their options, and going through the files."""

import glob
import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import msgspec
import typer

from mudan.errors import MudanError
from mudan.history.collection import paths_in
from mudan.history.errors import printable
from mudan.history.files import Found, Reading, Source
from mudan.text import say

FilesArgument = Annotated[
    list[str],
    typer.Argument(
        metavar="FILE...",
        help="Hands from PokerStars, GGPoker or Poker Now, or in PHH or Open Hand History."
        " A folder or a zip of them works too, and - is standard input.",
    ),
]
EncodingOption = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="The files' encoding, such as cp932, if it is misjudged."),
]
HeroOption = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="Who you were. A Poker Now log does not say."),
]

_BYTES_WORTH_A_BAR = 20_000


def hands_in(
    files: list[str],
    rules: Mapping[str, Any],
    encoding: str | None,
    lang: str,
    with_bar: bool,
    hero: str | None = None,
) -> Iterator[Found]:
    files = expanded(files)
    reading = Reading(rules=rules, encoding=encoding, hero=hero)
    sources: list[tuple[str, Source]] = [
        (os.fsencode(file).decode(errors="replace"), sys.stdin.buffer if file == "-" else file)
        for file in files
    ]
    with ExitStack() as stack:
        if (
            with_bar
            and sys.stderr.isatty()
            and (total := sum(map(_size, files))) > _BYTES_WORTH_A_BAR
        ):
            from rich.console import Console
            from rich.progress import Progress

            console = Console(
                stderr=True, soft_wrap=True, markup=False, emoji=False, highlight=False
            )
            bar = stack.enter_context(
                Progress(console=console, transient=True, redirect_stdout=False)
            )
            task = bar.add_task(say("cli.replay.reading", lang), total=total)
            watch = partial(bar.wrap_file, task_id=task)
            reading = msgspec.structs.replace(reading, watch=watch)
        yield from reading.hands_in(sources)


def expanded(files: list[str]) -> list[str]:
    """The files with their wildcards expanded, which Windows leaves to each program."""
    found = []
    for file in files:
        # Brackets are left alone, as they are by Windows, and are common in files' names.
        pattern = file.replace("[", "[[]")
        is_pattern = ("*" in file or "?" in file) and not os.path.lexists(file)
        found += (is_pattern and sorted(glob.glob(pattern, recursive=True))) or [file]  # noqa: PTH207
    return found


def complain(file: str, error: MudanError, lang: str) -> None:
    print(f"mudan: {printable(file)}: {error.message(lang)}", file=sys.stderr)


def _size(file: str) -> int:
    try:
        return sum(Path(path).stat().st_size for path in paths_in(file))
    except (OSError, MudanError):
        return 0
