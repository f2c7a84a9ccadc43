"""The shipped strategies on disk: NumPy archives of plain integers and floats, never pickles."""

from __future__ import annotations

import zipfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mudan.bots.zhajinhua.solution import Solution, Strategy
from mudan.bots.zhajinhua.summary import DATA
from mudan.errors import MudanError

VERSION = 1
SOLUTION = "heads-up.npz"
POLICY = "policy.npz"


@cache
def shipped_solution() -> Solution:
    return read_solution(DATA)


@cache
def shipped_policy() -> NDArray[np.float32]:
    return read_policy(DATA)


def save_solution(folder: Path, solution: Solution) -> Path:
    strategy = solution.strategy
    arrays = {
        # Differences compress far better than running totals.
        "line_gaps": np.diff(strategy.lines, prepend=0),
        "move_counts": np.diff(strategy.first).astype(np.uint8),
        "moves": strategy.moves,
        "shares": strategy.shares,
        "buckets": solution.buckets,
        "betting": np.array(solution.betting, np.int64),
    }
    return write(folder / SOLUTION, arrays)


def read_solution(folder: Path) -> Solution:
    with read(folder / SOLUTION) as saved:
        first = np.cumsum(np.insert(saved["move_counts"], 0, 0), dtype=np.int32)
        strategy = Strategy(np.cumsum(saved["line_gaps"]), first, saved["moves"], saved["shares"])
        return Solution(strategy, saved["buckets"], tuple(saved["betting"].tolist()))


def save_policy(folder: Path, weights: NDArray[np.float32]) -> Path:
    return write(folder / POLICY, {"weights": weights})


def read_policy(folder: Path) -> NDArray[np.float32]:
    with read(folder / POLICY) as saved:
        return np.asarray(saved["weights"], np.float32)


def write(path: Path, arrays: Mapping[str, Any], *, compress: bool = True) -> Path:
    """Replace `path` in one step, so that a run cut short leaves the old file whole."""
    draft = path.with_suffix(".draft")
    with draft.open("wb") as file:
        save = np.savez_compressed if compress else np.savez
        save(file, allow_pickle=False, version=np.int64(VERSION), **arrays)
    return draft.replace(path)


@contextmanager
def read(path: Path) -> Iterator[Mapping[str, NDArray[Any]]]:
    try:
        with path.open("rb") as file, np.load(file, allow_pickle=False) as saved:
            if saved["version"] != VERSION:
                raise MudanError("strategy_version", path=str(path), version=int(saved["version"]))
            yield saved
    except (OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile) as error:
        raise MudanError("strategy_unreadable", path=str(path), cause=str(error)) from error
