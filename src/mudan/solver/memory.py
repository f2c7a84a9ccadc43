"""How much memory a tree needs, found without building it."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import psutil

from mudan.errors import MudanError
from mudan.solver.betting import Betting, State
from mudan.solver.engine.game import DEAL

_FLOAT = 4
_PYTHON_BYTES_A_NODE = 900
_BYTES_A_HAND_AND_BOARD = 32
# Any machine that can load Numba has this much, and asking costs as much as a small spot.
_SURELY_FREE = 16 << 20
# Counting stops after this many states, if the tree is already twice too big.
_PATIENCE = 4_000
_WIDEST_SAMPLE = 300
# Tiny raises make a tree deep but narrow, so that counting it up to the memory would take hours.
_LONGEST_LINE = 1_000
_CONTAINER = Path("/sys/fs/cgroup")


class Size(NamedTuple):
    decisions: int
    """Over all the boards."""
    bytes: int
    exact: bool
    """False if these come from a sample, or from only the top of the tree."""


def available() -> int:
    free = int(psutil.virtual_memory().available)
    # psutil reports on the whole machine, but a container is killed at its own limit.
    with suppress(OSError, ValueError, KeyError):
        used = dict(map(str.split, (_CONTAINER / "memory.stat").read_text().splitlines()))
        free = min(free, int((_CONTAINER / "memory.max").read_text()) - int(used["anon"]))
    return free


def _room(most_bytes: int | None) -> int:
    return available() if most_bytes is None else min(available(), most_bytes)


def size_of(
    betting: Betting, boards: list[int], hands: int, threads: int, most_bytes: int | None = None
) -> Size:
    """`boards` is how many each street has. Exact, unless the tree is plainly far too big."""
    size = _count(betting, boards, hands, threads, _WIDEST_SAMPLE, most_bytes)
    if size.exact or size.bytes > 2 * _room(most_bytes):
        return size
    return _count(betting, boards, hands, threads, None, most_bytes)


def _count(
    betting: Betting,
    boards: list[int],
    hands: int,
    threads: int,
    widest: int | None,
    most_bytes: int | None,
) -> Size:
    """Goes one move deeper at a time. Lines that reach one state are followed once.

    Of more than `widest` states at one depth, an even sample stands for the rest.
    """
    row, deals = hands * _FLOAT, len(boards) - 1
    threads = min(threads, boards[1]) if deals else 1
    decisions, need = 0, sum(boards) * hands * _BYTES_A_HAND_AND_BOARD
    layer = {betting.start: 1}
    visited, depth, exact = 0, 0, True
    while layer:
        if visited > _PATIENCE and need > 2 * _room(most_bytes):
            return Size(decisions, need, False)
        if depth > _LONGEST_LINE:
            raise MudanError("tree_too_deep", most=_LONGEST_LINE)
        if widest and len(layer) > widest:
            step, exact = -(-len(layer) // widest), False
            states = sorted(layer, key=lambda state: (state.street, state.player, layer[state]))
            layer = {state: layer[state] * step for state in states[step // 2 :: step]}
        visited += len(layer)
        below: dict[State, int] = defaultdict(int)
        for state, lines in layer.items():
            node, copies = betting.expand(state), lines * boards[state.street]
            need += lines * (_PYTHON_BYTES_A_NODE + threads * row)
            if node.kind < DEAL:
                decisions += copies
                need += copies * len(node.moves) * 2 * row
            elif node.kind == DEAL:
                need += lines * row * (threads if state.street else boards[1])
            for after in node.states:
                below[after] += lines
        layer, depth = below, depth + 1
    return Size(decisions, need, exact)


@contextmanager
def reserved(
    betting: Betting, boards: list[int], hands: int, threads: int, most_bytes: int | None = None
) -> Iterator[int]:
    """Gives a tree's bytes. Refuses one that will not fit, or that the system has no room for."""
    size = size_of(betting, boards, hands, threads, most_bytes)
    if not size.exact or (size.bytes > _SURELY_FREE and size.bytes > _room(most_bytes)):
        raise _too_big(size, _room(most_bytes))
    try:
        yield size.bytes
    except MemoryError:
        raise MudanError("out_of_memory", need=_in_units(size.bytes)) from None


def _too_big(size: Size, room: int) -> MudanError:
    return MudanError(
        "tree_too_big" if size.exact else "tree_far_too_big",
        decisions=size.decisions,
        need=_in_units(size.bytes),
        have=_in_units(room),
    )


def _in_units(count: int) -> str:
    if count >= 10**12:
        return f"{count // 10**9:,} GB"
    return f"{count / 1e9:.1f} GB" if count >= 10**9 else f"{count / 1e6:.0f} MB"
