"""Reading and replaying a PHH file, against PokerKit, and how that grows with the file.

    python bench/replay.py [FILE]

FILE defaults to the Pluribus hands of the PHH dataset, in ../shared/data/phh. Mudan's caches
are emptied before each run, since a user reads a file once. The other formats are timed on
the tests' small cases, repeated.
"""

import csv
import io
import sys
import tempfile
import time
import tracemalloc
import warnings
from collections.abc import Callable
from pathlib import Path
from statistics import median

import pokerkit

from mudan import history
from mudan.history.phh import actions, reader

PLURIBUS = Path(__file__).parents[2] / "shared" / "data" / "phh" / "pluribus.phhs"
CASES = Path(__file__).parents[1] / "tests" / "history" / "cases" / "imports"
OTHER_FORMATS = "stars-cash-out.txt", "gg-holdem.txt", "poker-now.csv", "open-hand-history.ohh"
COPIES = 100
ROUNDS = 5


def with_mudan(path: Path) -> int:
    actions.steps_for.cache_clear()
    reader._usual_stakes.cache_clear()
    return sum(hand.finishing_stacks is not None for hand in history.read(path))


def with_pokerkit(path: Path) -> int:
    finished = 0
    with path.open("rb") as file, warnings.catch_warnings(action="ignore"):
        for hand in pokerkit.HandHistory.load_all(file):
            *_, state = hand
            finished += not state.status
    return finished


def seconds(replay: Callable[[Path], int], path: Path, hands: int) -> float:
    start = time.process_time()
    finished = replay(path)
    spent = time.process_time() - start
    if finished != hands:
        sys.exit(f"{replay.__name__} finished {finished} hands of {hands}")
    return spent


def peak_megabytes(path: Path) -> float:
    tracemalloc.start()
    with_mudan(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def repeated(case: Path, copies: int) -> str:
    text = case.read_text(encoding="utf-8")
    if case.suffix != ".csv":
        return (text + "\n") * copies
    # A log's rows count once each, so every copy needs its own numbers.
    header, *rows = csv.reader(io.StringIO(text))
    log = io.StringIO()
    numbered = (
        (entry, at, len(rows) * copies - n) for n, (entry, at, _) in enumerate(rows * copies)
    )
    csv.writer(log, lineterminator="\n").writerows([header, *numbered])
    return log.getvalue()


def other_formats(folder: Path) -> None:
    for name in OTHER_FORMATS:
        small, large = folder / "small", folder / "large"
        small.write_text(repeated(CASES / name, COPIES), encoding="utf-8")
        large.write_text(repeated(CASES / name, 10 * COPIES), encoding="utf-8")
        hands = with_mudan(small)
        runs = [
            (seconds(with_mudan, small, hands), seconds(with_mudan, large, 10 * hands))
            for _ in range(ROUNDS)
        ]
        short, long = map(median, zip(*runs, strict=True))
        print(
            f"{name:22} {10 * hands / long:6,.0f} hands/s, and ten times take {long / short:.1f}x"
        )


def main() -> None:
    path = Path(sys.argv[1]) if sys.argv[1:] else PLURIBUS
    if not path.is_file():
        sys.exit(f"There is no {path}. Name a .phhs file of finished Hold'em hands.")
    hands = with_mudan(path)
    with tempfile.TemporaryDirectory() as folder:
        tenfold = Path(folder) / "tenfold.phhs"
        tenfold.write_bytes((path.read_bytes() + b"\n") * 10)
        runs = [
            (
                seconds(with_mudan, path, hands),
                seconds(with_pokerkit, path, hands),
                seconds(with_mudan, tenfold, 10 * hands),
            )
            for _ in range(ROUNDS)
        ]
        ours, theirs, longer = map(median, zip(*runs, strict=True))
        print(f"{hands:,} hands, median CPU time of {ROUNDS} interleaved rounds")
        print(f"Mudan     {ours:7.3f} s  {hands / ours:8,.0f} hands/s")
        print(f"PokerKit  {theirs:7.3f} s  {hands / theirs:8,.0f} hands/s")
        print(f"Mudan is {theirs / ours:.1f}x as fast (target: 10x)")
        print(f"Ten times the hands take {longer / ours:.1f}x as long (target: 11x at most)")
        small, large = peak_megabytes(path), peak_megabytes(tenfold)
        print(f"Peak memory of the reader: {small:.1f} MB, and {large:.1f} MB for ten times")
        other_formats(Path(folder))


if __name__ == "__main__":
    main()
