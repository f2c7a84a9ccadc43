"""A two-player game as arrays that compiled code can walk.

Spots are stored once each, however many lines reach them. A walk finds the table rows of a line
by adding up `skip` on its way down, so the tree itself takes no memory.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from mudan.bots.zhajinhua.tree import CALL, Betting, End, options
from mudan.games import Zhajinhua

ENDS = -1
# Lines of up to this many moves have numbers that fit in 63 bits.
DEPTH = 24
State = TypeVar("State", bound=Hashable)


class Graph(NamedTuple):
    """The last spot is the root. Spot `s` owns the edges from `first[s]` up to `first[s + 1]`."""

    seat: NDArray[np.int8]
    blind: NDArray[np.bool_]
    first: NDArray[np.int32]
    move: NDArray[np.int8]
    target: NDArray[np.int32]
    """The next spot, or ENDS."""
    skip: NDArray[np.int32]
    """How far the next spot's rows lie beyond this spot's. A node has one row for each edge."""
    payoff: NDArray[np.float32]
    """The `End` of each edge that has one."""
    nodes: int
    rows: int


def build(
    root: State,
    mover: Callable[[State], tuple[int, bool]],
    edges_of: Callable[[State], Iterable[tuple[int, State | End]]],
) -> Graph:
    """Lay out a game. `mover` says which seat acts, and whether it is blind."""
    known: dict[State, tuple[int, int, int]] = {}
    movers: list[tuple[int, bool]] = []
    first = [0]
    edges: list[tuple[int, int, int, float, float, float]] = []

    def visit(state: State) -> tuple[int, int, int]:
        choices = list(edges_of(state))
        nodes, rows = 1, len(choices)
        own = []
        for move, after in choices:
            if isinstance(after, End):
                own.append((move, ENDS, 0, *after))
            else:
                target, nodes_below, rows_below = known.get(after) or visit(after)
                own.append((move, target, rows, 0, 0, 0))
                nodes += nodes_below
                rows += rows_below
        known[state] = len(movers), nodes, rows
        movers.append(mover(state))
        edges.extend(own)
        first.append(len(edges))
        return known[state]

    _, nodes, rows = visit(root)
    table = np.array(edges)
    return Graph(
        seat=np.array([seat for seat, _ in movers], np.int8),
        blind=np.array([blind for _, blind in movers]),
        first=np.array(first, np.int32),
        move=table[:, 0].astype(np.int8),
        target=table[:, 1].astype(np.int32),
        skip=table[:, 2].astype(np.int32),
        payoff=table[:, 3:].astype(np.float32),
        nodes=nodes,
        rows=rows,
    )


def whole(game: Zhajinhua) -> Graph:
    """The heads-up game with every legal move."""
    return build(Betting(), _mover, lambda spot: options(game, spot))


def narrowed(game: Zhajinhua, seat: int) -> Graph:
    """The game in which `seat` keeps to a few raises and its opponent may do anything."""

    def edges_of(spot: Betting) -> Iterator[tuple[int, Betting | End]]:
        ends = set()
        for move, after in options(game, spot):
            if move > CALL and spot.seat == seat and not _worth_raising(game, spot, move - CALL):
                continue
            if isinstance(after, End):
                if after in ends:  # At the cap, a raise is a call by another name.
                    continue
                ends.add(after)
            yield move, after

    return build(Betting(), _mover, edges_of)


def _worth_raising(game: Zhajinhua, spot: Betting, step: int) -> bool:
    if not any(spot.seen):
        return step == 1
    return spot.just_looked or step == len(game.units) - 1


def _mover(spot: Betting) -> tuple[int, bool]:
    return spot.seat, not spot.seen[spot.seat]
