"""Discounted counterfactual regret minimisation, on all buckets at once.

Positive regrets are discounted by t^1.5 / (t^1.5 + 1) and negative ones halved, the players take
turns, and iteration t counts t^4 in the average.
"""

from __future__ import annotations

from dataclasses import dataclass
from math import sqrt

import numpy as np
from numpy.typing import NDArray

from mudan.bots.zhajinhua.solution import BUCKETS
from mudan.bots.zhajinhua.training.deals import Matchups
from mudan.bots.zhajinhua.training.graph import DEPTH, ENDS, Graph
from mudan.bots.zhajinhua.tree import MOVES
from mudan.jit import simd
from mudan.jit.cache import kernel
from mudan.jit.simd import Vector, if_positive, load, spread, store, total

Table = NDArray[np.float32]

# A line is skipped while the other player is less likely than this to play into it.
UNREACHED = 1e-9

# Early in a run, the seat gives up for good the lines that it hardly ever plays, to a limit that
# rises to RARE. That shrinks the tree and the file several times over, and leaves the rest of
# the run to balance what remains. Moves that end the hand are never closed.
CLOSING = 0.02, 0.27
RARE = 4e-4
CLOSED = -np.inf


@dataclass
class Solver:
    """Learns one seat's strategy. The tables have a row for each edge of the tree."""

    graph: Graph
    matchups: Matchups
    seat: int
    planned: int
    regret: Table
    average: Table
    iterations: int = 0

    @classmethod
    def start(cls, graph: Graph, matchups: Matchups, seat: int, planned: int) -> Solver:
        return cls(graph, matchups, seat, planned, simd.zeros(graph.rows), simd.zeros(graph.rows))

    def tables(self) -> dict[str, Table]:
        return {"regret": self.regret, "average": self.average}

    def iterate(self) -> None:
        t = self.iterations = self.iterations + 1
        keep = t * sqrt(t) / (t * sqrt(t) + 1)
        cutoff, done = 0.0, t / self.planned
        if t % 10 == 0 and CLOSING[0] < done <= CLOSING[1]:
            always = BUCKETS * t**5 / 5  # A row's total, had every hand taken its edge every time.
            cutoff = always * RARE * (done / CLOSING[1]) ** 2
        common = self.graph, self.matchups, self.regret, self.average
        _update(*common, self.seat, keep, 0.0, 0.0)
        _update(*common, 1 - self.seat, keep, float(t**4), cutoff)


@kernel
def _update(
    graph: Graph,
    matchups: Matchups,
    regret: Table,
    average: Table,
    learner: int,
    keep: float,
    weight: float,
    cutoff: float,
) -> None:
    """Walk the tree once, updating `learner`'s regrets and the other player's average.

    `reach` is the other's chance of playing to a node, and `action_values` the learner's gain from
    each edge, weighted by that chance. The stack is explicit because Numba cannot cache recursion.
    """
    spots, rows, edges = np.zeros((3, DEPTH), np.intp)
    reach = np.ones((DEPTH, BUCKETS), np.float32)
    chance = np.zeros((DEPTH * MOVES, BUCKETS), np.float32)
    action_values = np.zeros_like(chance)
    scratch = np.zeros((2, BUCKETS), np.float32)
    ties = load(np.diag(matchups.ties), 0)  # Equal hands share a bucket.

    depth = 0
    spots[0] = len(graph.seat) - 1
    while depth >= 0:
        spot, row, slot = spots[depth], rows[depth], depth * MOVES
        start = graph.first[spot]
        count = graph.first[spot + 1] - start
        learning = graph.seat[spot] == learner
        here = load(reach, depth)

        if edges[depth] == 0:
            for n in range(count):
                store(action_values, slot + n, spread(0))
                closable = cutoff and not learning and graph.target[start + n] != ENDS
                if closable and total(load(average, row + n)) < cutoff:
                    store(regret, row + n, spread(CLOSED))
                    store(average, row + n, spread(0))
            _match_regret(regret, row, count, chance, slot)
            if weight and not learning:
                for n in range(count):
                    played = load(chance, slot + n) * here * spread(weight)
                    store(average, row + n, load(average, row + n) + played)

        for n in range(edges[depth], count):
            onward = here if learning else here * load(chance, slot + n)
            goes_on = graph.target[start + n] != ENDS and regret[row + n, 0] != CLOSED
            if goes_on and total(onward) > UNREACHED:
                edges[depth] = n + 1
                depth += 1
                spots[depth], rows[depth] = graph.target[start + n], row + graph.skip[start + n]
                edges[depth] = 0
                store(reach, depth, onward)
                break
        else:
            # Either way, all the endings at a node share one product with each matchup table.
            value = zero = spread(0)
            if learning:
                met, beaten = _products(matchups, here, here, scratch)
                for n in range(count):
                    if graph.target[start + n] == ENDS:
                        base, win, tie = _stakes(graph.payoff, start + n, learner)
                        store(
                            action_values, slot + n, met * base + beaten * win + here * ties * tie
                        )
                    value += load(action_values, slot + n) * load(chance, slot + n)
                for n in range(count):
                    missed = load(action_values, slot + n) - value
                    if graph.blind[spot]:  # One decision for all the cards that it might hold.
                        missed = spread(total(missed))
                    wish = load(regret, row + n) + missed
                    store(regret, row + n, wish * if_positive(wish, spread(keep), spread(0.5)))
            else:
                on_meeting, on_beating = zero, zero
                for n in range(count):
                    if graph.target[start + n] == ENDS:
                        base, win, tie = _stakes(graph.payoff, start + n, learner)
                        played = here * load(chance, slot + n)
                        on_meeting += played * base
                        on_beating += played * win
                        value += played * ties * tie
                    else:
                        value += load(action_values, slot + n)
                met, beaten = _products(matchups, on_meeting, on_beating, scratch)
                value += met + beaten
            depth -= 1
            if depth >= 0:
                store(action_values, depth * MOVES + edges[depth] - 1, value)


@kernel(_nrt=False)
def _match_regret(regret: Table, row: int, count: int, chance: Table, slot: int) -> None:
    """Play the open edges in proportion to positive regret, or evenly if there is none."""
    mass = zero = spread(0)
    for n in range(count):
        wish = load(regret, row + n)
        wish = zero if regret[row + n, 0] == CLOSED else if_positive(wish, wish, spread(1e-25))
        store(chance, slot + n, wish)
        mass += wish
    for n in range(count):
        store(chance, slot + n, load(chance, slot + n) / mass)


@kernel(inline="always")
def _stakes(payoff: Table, edge: int, seat: int) -> tuple[Vector, Vector, Vector]:
    """What `seat` gains with the worse cards, and how much more with better or equal ones."""
    better, equal, worse = payoff[edge, 0], payoff[edge, 1], payoff[edge, 2]
    if seat:
        better, equal, worse = -worse, -equal, -better
    return spread(worse), spread(better - worse), spread(equal - worse)


@kernel(_nrt=False)
def _products(
    matchups: Matchups, on_meeting: Vector, on_beating: Vector, scratch: Table
) -> tuple[Vector, Vector]:
    store(scratch, 0, on_meeting)
    store(scratch, 1, on_beating)
    met = beaten = spread(0)
    for bucket in range(BUCKETS):
        met += spread(scratch[0, bucket]) * load(matchups.meets, bucket)
        beaten += spread(scratch[1, bucket]) * load(matchups.beats, bucket)
    return met, beaten
