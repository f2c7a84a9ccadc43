"""Turn the solvers' averages into a strategy small enough to ship."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from mudan.bots.zhajinhua.solution import BUCKETS, CERTAIN, Strategy
from mudan.bots.zhajinhua.training.cfr import Solver
from mudan.bots.zhajinhua.training.graph import ENDS
from mudan.bots.zhajinhua.tree import LINE_BASE, LOOK, MOVES

_Rows = tuple[NDArray[np.int64], NDArray[np.uint8], NDArray[np.uint8]]


# A hand's move is dropped if the hand gets there and makes it less often than this.
TRACE = 1e-6


def rounded(solvers: Sequence[Solver]) -> Strategy:
    """Each solver's seat, in 8 bits.

    Moves are dropped, not nodes: a hand always keeps its favourite move, so whatever the opponent
    does, the strategy never walks into a line for which it has no answer.
    """
    levels = [level for solver in solvers for level in _levels(solver)]
    lines, moves, shares = (np.concatenate(part) for part in zip(*levels, strict=True))
    order = np.lexsort((moves, lines))
    names, first = np.unique(lines[order], return_index=True)
    return Strategy(
        names, np.append(first, len(order)).astype(np.int32), moves[order], shares[order]
    )


def _levels(solver: Solver) -> Iterator[_Rows]:
    """Walk the tree a whole depth at a time, yielding the seat's (line, move, shares) rows."""
    graph = solver.graph
    spots = np.array([len(graph.seat) - 1])
    rows, lines = np.zeros(1, np.int64), np.zeros(1, np.int64)
    reach = np.ones((1, BUCKETS), np.float32)
    slots = np.arange(MOVES)

    while len(spots):
        exists = slots < (graph.first[spots + 1] - graph.first[spots])[:, None]
        edges = np.where(exists, graph.first[spots, None] + slots, 0)
        own = graph.seat[spots] == solver.seat
        weights = solver.average[np.where(exists, rows[:, None] + slots, 0)[own]]
        shares = _shares(weights * exists[own, :, None], reach[own])

        played = exists.copy()
        played[own] = shares.any(axis=2)
        node, slot = np.nonzero(played[own])
        moves = graph.move[edges[own][node, slot]].astype(np.uint8)
        yield lines[own][node], moves, shares[node, slot]

        node, slot = np.nonzero(played & (graph.target[edges] != ENDS))
        taken, chosen = edges[node, slot], own[node]
        reach = reach[node]
        reach[chosen] *= shares[np.cumsum(own)[node[chosen]] - 1, slot[chosen]] / np.float32(
            CERTAIN
        )
        spots, rows = graph.target[taken], rows[node] + graph.skip[taken]
        lines = lines[node] * LINE_BASE + graph.move[taken] - LOOK + 1


def _shares(weights: NDArray[np.float32], reach: NDArray[np.float32]) -> NDArray[np.uint8]:
    """Whole shares of CERTAIN, by node, move and bucket."""
    favourite = np.arange(MOVES)[:, None] == weights.argmax(axis=1)[:, None]
    common = weights * reach[:, None] > TRACE * weights.sum(axis=1, keepdims=True)
    kept = np.where(favourite, np.maximum(weights, 1e-30), weights * common)
    exact = kept / kept.sum(axis=1, keepdims=True) * CERTAIN
    shares = np.rint(exact).astype(np.int16)
    shares += favourite * (CERTAIN - shares.sum(axis=1, keepdims=True))
    return np.asarray(shares * (reach[:, None] > 0), np.uint8)
