"""The betting that two players still have before them, as a small game that is solved alongside.

In it the rest of the board is dealt at once, and each player knows only the grade of their hand.
It is too coarse to judge equity, so only what its betting adds to checking down is used. That
gives a draw its implied odds, and makes a range with no good hands pay for it.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from mudan.bots.poker.holdings import Weights
from mudan.jit.cache import kernel
from mudan.jit.simd import Vector, if_positive, larger, load, running_total, spread, store, total
from mudan.odds.evaluation.masks import Floats, Integers

# By number of rounds: each round's bets and raises, in pots.
_SIZES: dict[int, list[tuple[tuple[float, ...], tuple[float, ...]]]] = {
    0: [],
    1: [((0.6, 1.5), (1.0,))],
    2: [((0.7,), (0.9,)), ((1.0,), ())],
}
_SHOWDOWN = -1


class Rounds(NamedTuple):
    """A node's children stand together, after it. Player 0 acts first in each round."""

    player: Integers
    """Who acts. At a leaf it is who folded, or -1 for a showdown."""
    first: Integers
    children: Integers
    matched: Floats
    """What both have put in, in starting pots."""


class _Node(NamedTuple):
    player: int
    round: int
    matched: float
    owed: float = 0
    raises: int = 0


@cache
def rounds(count: int) -> Rounds:
    sizes = _SIZES[count]

    def opening(number: int, matched: float) -> _Node:
        return _Node(0 if number < count else _SHOWDOWN, number, matched)

    def children(node: _Node) -> list[_Node]:
        player, number, matched, owed, raised = node
        if number == count:
            return []
        called = matched + owed
        moves = [_Node(player, count, matched)] if owed else []
        moves.append(opening(number + 1, called) if owed or player else _Node(1, number, matched))
        for share in sizes[number][raised] if raised < 2 else ():
            moves.append(_Node(1 - player, number, called, share * (1 + 2 * called), raised + 1))
        return moves

    nodes, first, counts = [opening(0, 0.0)], [], []
    for node in nodes:
        first.append(len(nodes))
        nodes += children(node)
        counts.append(len(nodes) - first[-1])
    players, matched = [node.player for node in nodes], [node.matched for node in nodes]
    return Rounds(np.array(players), np.array(first), np.array(counts), np.array(matched))


@kernel(forceinline=True)
def match_regrets(regrets: Weights, row: int, count: int, stride: int) -> tuple[Vector, Vector]:
    """A move's chance is its regret plus the first value, times the second."""
    summed = spread(np.float32(0))
    for move in range(count):
        summed += load(regrets, row + move * stride)
    one, zero = spread(np.float32(1)), spread(np.float32(0))
    is_set = summed - spread(np.float32(1e-30))
    return if_positive(is_set, zero, one), one / if_positive(is_set, summed, spread(count))


@kernel(forceinline=True)
def _edge(reach: Vector) -> Vector:
    """By grade, the weight that it beats less the weight that beats it."""
    no_better = running_total(reach)
    return no_better + no_better - reach - spread(total(reach))


@kernel(forceinline=True)
def gain(
    game: Rounds,
    regrets: Weights,
    start: int,
    scratch: Weights,
    player: int,
    opponent: Vector,
    stack: float,
    discount: Vector,
) -> Vector:
    """By grade, what `player` wins beyond checking down, in pots. It also updates their regrets.

    `opponent` is the other's chance of each grade, and the game's regrets begin at row `start`.
    """
    size, zero = len(game.player), spread(np.float32(0))
    chances, values = size, 2 * size  # where these begin in `scratch`, after the reach
    store(scratch, 0, opponent)
    for node in range(size):
        first, count, reach = game.first[node], game.children[node], load(scratch, node)
        if count:
            extra, scale = match_regrets(regrets, start + first, count, 1)
            for child in range(first, first + count):
                chance = (load(regrets, start + child) + extra) * scale
                store(scratch, chances + child, chance)
                store(scratch, child, reach if game.player[node] == player else reach * chance)
    for node in range(size - 1, -1, -1):
        first, count, actor, value = game.first[node], game.children[node], game.player[node], zero
        if not count:
            stake, reach = 0.5 + min(game.matched[node], stack), load(scratch, node)
            if actor == _SHOWDOWN:
                value = _edge(reach) * spread(stake)
            else:
                value = spread(total(reach) * (-stake if actor == player else stake))
        elif actor == player:
            for child in range(first, first + count):
                value += load(scratch, values + child) * load(scratch, chances + child)
            for child in range(first, first + count):
                regret = load(regrets, start + child) * discount
                regret += load(scratch, values + child) - value
                store(regrets, start + child, larger(regret, zero))
        else:
            for child in range(first, first + count):
                value += load(scratch, values + child)
        store(scratch, values + node, value)
    return load(scratch, values) - _edge(opponent) * spread(np.float32(0.5))
