"""What the commands that compute share: loading Numba, a line of progress, and columns."""

import gc
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_PROGRESS_SECONDS = 1.0


@contextmanager
def no_collecting() -> Iterator[None]:
    """Loading Numba makes many lasting objects, which the collector would keep searching."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


@contextmanager
def progress_line() -> Iterator[Callable[[str], None]]:
    """Reports to standard error: in place on a terminal, and otherwise ever less often."""
    in_place = sys.stderr.isatty()
    started, due = time.monotonic(), _PROGRESS_SECONDS
    width = 0

    def show(line: str) -> None:
        nonlocal due, width
        elapsed = time.monotonic() - started
        if elapsed < due:
            return
        from rich.cells import cell_len

        due, width = elapsed + 0.2 if in_place else elapsed * 1.5, max(width, cell_len(line))
        end = " " * (width - cell_len(line)) + "\r" if in_place else "\n"
        print(line, end=end, file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        if width and in_place:
            print(" " * width, end="\r", file=sys.stderr)


def print_columns(columns: list[list[str]]) -> None:
    from rich.cells import cell_len

    widths = [max(map(cell_len, column)) for column in columns]
    for row in zip(*columns, strict=True):
        gaps = [" " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)]
        figures = (gap + cell for gap, cell in zip(gaps[1:], row[1:], strict=True))
        print(row[0] + gaps[0], *figures, sep="  ")
    print()
