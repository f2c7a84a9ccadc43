"""The exact best response to a strategy, which is the measure of how beatable it is."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from mudan.bots.zhajinhua.solution import BUCKETS, CERTAIN, Strategy
from mudan.bots.zhajinhua.training.deals import Matchups
from mudan.bots.zhajinhua.training.graph import DEPTH, ENDS, Graph
from mudan.bots.zhajinhua.tree import LINE_BASE, LOOK, MOVES
from mudan.jit.cache import kernel


def exploitability(graph: Graph, matchups: Matchups, strategy: Strategy) -> float:
    """A perfect opponent's gain a hand, averaged over both seats."""
    return sum(best_response(graph, matchups, strategy, seat) for seat in (0, 1)) / 2


def best_response(graph: Graph, matchups: Matchups, strategy: Strategy, responder: int) -> float:
    """The most that the seat `responder` can gain a hand against `strategy`."""
    root, value = len(graph.seat) - 1, np.zeros(matchups.meets.shape[1], np.float32)
    values = edge_values(graph, matchups, strategy, responder, root, 0, np.ones(BUCKETS))
    _settle(values, bool(graph.seat[root] == responder), bool(graph.blind[root]), value)
    return float(value.astype(np.float64).sum())


@kernel
def edge_values(
    graph: Graph,
    matchups: Matchups,
    strategy: Strategy,
    responder: int,
    from_spot: int,
    from_line: int,
    from_reach: NDArray[np.float64],
) -> NDArray[np.float32]:
    """By edge of a spot and by kind, the responder's best gain times the chance of getting there.

    It tells apart every column of `matchups` and may take every edge of `graph`. Only lines that
    the strategy never plays into are skipped, and those are worth exactly nothing.
    """
    seat, blind, first, move, target, _, payoff, _, _ = graph
    meets, beats, ties = matchups
    kinds = meets.shape[1]
    sign, better, worse = (1, 0, 2) if responder == 0 else (-1, 2, 0)

    spots, lines, edges = np.zeros((3, DEPTH), np.int64)
    reach = np.ones((DEPTH, BUCKETS))
    onward = np.zeros((DEPTH, MOVES, BUCKETS))
    action_values = np.zeros((DEPTH, MOVES, kinds), np.float32)
    value = np.zeros(kinds, np.float32)

    depth = 0
    spots[0], lines[0] = from_spot, from_line
    for bucket in range(BUCKETS):
        reach[0, bucket] = from_reach[bucket]
    while True:
        spot = spots[depth]
        start = first[spot]
        count = first[spot + 1] - start
        responding = seat[spot] == responder

        if edges[depth] == 0:
            _share_out(strategy, lines[depth], responding, reach[depth], onward[depth])
            action_values[depth, :count] = 0

        n = edges[depth]
        while n < count and (target[start + n] == ENDS or not onward[depth, move[start + n]].any()):
            n += 1
        if n < count:
            edges[depth] = n + 1
            depth += 1
            spots[depth], edges[depth] = target[start + n], 0
            lines[depth] = lines[depth - 1] * LINE_BASE + move[start + n] - LOOK + 1
            for bucket in range(BUCKETS):
                reach[depth, bucket] = onward[depth - 1, move[start + n], bucket]
            continue

        for n in range(count):
            if target[start + n] != ENDS:
                continue
            end, gain = payoff[start + n], action_values[depth, n]
            for bucket in range(BUCKETS):
                held = sign * onward[depth, move[start + n], bucket]
                if held:
                    _add(gain, meets[bucket], held * end[worse])
                    _add(gain, beats[bucket], held * (end[better] - end[worse]))
                    _add(gain, ties[bucket], held * (end[1] - end[worse]))

        if depth == 0:
            return action_values[0, :count]
        _settle(action_values[depth, :count], responding, blind[spot], value)
        depth -= 1
        _add(action_values[depth, edges[depth] - 1], value, 1.0)


@kernel
def _share_out(
    strategy: Strategy,
    line: int,
    responding: bool,
    reach: NDArray[np.float64],
    onward: NDArray[np.float64],
) -> None:
    """Fill `onward` with the strategy's chance of playing into each move, by bucket."""
    for move in range(MOVES):
        for bucket in range(BUCKETS):
            onward[move, bucket] = reach[bucket] if responding else 0
    if responding:
        return
    node = np.searchsorted(strategy.lines, line)
    if node == len(strategy.lines) or strategy.lines[node] != line:
        raise ValueError("the strategy plays into a line for which it has no answer")
    for row in range(strategy.first[node], strategy.first[node + 1]):
        for bucket in range(BUCKETS):
            share = strategy.shares[row, bucket] / CERTAIN
            onward[strategy.moves[row], bucket] = reach[bucket] * share


@kernel
def _add(into: NDArray[np.float32], row: NDArray[np.float32], times: float) -> None:
    if times:
        factor = np.float32(times)
        for kind in range(len(into)):
            into[kind] += factor * row[kind]


@kernel
def _settle(
    action_values: NDArray[np.float32], responding: bool, blind: bool, value: NDArray[np.float32]
) -> None:
    """A node's value from its edges': their sum for the strategy, the best for the responder."""
    value[:] = 0
    if not responding:
        for gain in action_values:
            _add(value, gain, 1.0)
    elif blind:
        _add(value, action_values[action_values.sum(axis=1).argmax()], 1.0)
    else:
        _add(value, action_values[0], 1.0)
        for gain in action_values[1:]:
            for kind in range(len(value)):
                value[kind] = max(value[kind], gain[kind])
