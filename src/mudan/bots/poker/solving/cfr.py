"""Discounted CFR+ over one betting round, for all clusters at once and any number of players.

A value here is what a cluster can expect given that its node is reached. With more than two
players CFR promises no equilibrium, but each player's mix still answers the others' whole ranges.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mudan.bots.poker.holdings import Weights
from mudan.bots.poker.solving.betting import NOBODY
from mudan.bots.poker.solving.clusters import Clusters
from mudan.bots.poker.solving.later_rounds import match_regrets
from mudan.bots.poker.solving.payoffs import TINY, Future, Ranges, settle
from mudan.bots.poker.solving.tree import Tree
from mudan.jit.cache import kernel
from mudan.jit.simd import LANES, larger, load, spread, store, total, zeros
from mudan.odds.evaluation.masks import Integers, count_bits

# Every hand takes the real line at least this often, so that the answer to a move which the
# solution would never make is still trained.
TREMBLE = 0.004


class Solution(NamedTuple):
    chances: Weights
    """By node and cluster: the chance of the move that leads to the node."""
    values: Weights
    """By node and cluster, in chips, for the player to act at the end of the real line. They are
    from the last iteration, and count all that the player has paid in the hand."""
    mean_values: Weights
    """The same for each move on offer along the real line, for the player who has the choice.
    They are averaged over the iterations as `chances` are, so the two agree."""


class _Work(NamedTuple):
    regrets: Weights
    chances: Weights
    average: Weights
    reach: Weights
    """The range of the player whose move led to a node. The players' first ranges follow."""
    values: Weights
    summed_values: Weights
    summed_weights: Weights
    later_regrets: Weights
    scratch: Weights
    later_start: Integers
    """By node, its first row of `later_regrets`, or -1."""
    trembles: Weights
    is_met: Integers


def solve(
    tree: Tree, clusters: Clusters, ranges: NDArray[np.number], future: Future, iterations: int
) -> Solution:
    """`ranges` is by seat and cluster, at the root."""
    nodes, seats, count = len(tree.first), len(ranges), clusters.size

    def table(rows: int, width: int = count) -> Weights:
        return zeros(rows * width // LANES).reshape(rows, width)

    source, later_start = np.empty((nodes, seats), np.int64), np.empty(nodes, np.int64)
    later_size = len(future.rounds.first)
    later_rows = _link(tree, later_size, source, later_start)
    work = _Work(
        regrets=table(nodes),
        chances=table(nodes),
        average=table(nodes),
        reach=table(nodes + seats),
        values=table(nodes),
        summed_values=table(nodes),
        summed_weights=table(nodes),
        later_regrets=zeros(later_rows),
        scratch=zeros(3 * later_size + count // LANES + 2),
        later_start=later_start,
        trembles=np.zeros(nodes, np.float32),
        is_met=np.zeros(nodes, np.int64),
    )
    work.reach[nodes:] = ranges / ranges.sum(axis=1, keepdims=True)
    work.trembles[tree.line[1:]] = TREMBLE
    met = Ranges(table(nodes + seats, clusters.meets.shape[1]), source)
    unit = max(float(tree.states[0]["pot"]), 1.0)
    _iterate(tree, clusters, met, future, work, unit, iterations)
    means = work.summed_values
    means /= np.maximum(work.summed_weights, np.float32(1e-35))
    return Solution(work.average, work.values * np.float32(unit), means * np.float32(unit))


@kernel
def _link(tree: Tree, later_size: int, source: Integers, later_start: Integers) -> int:
    """Fills in its last two arguments, and counts the rows that the later rounds need."""
    rows = 0
    for seat in range(source.shape[1]):
        source[0, seat] = len(source) + seat
    for node in range(len(source)):
        state = tree.states[node]
        for child in range(tree.first[node], tree.first[node] + tree.children[node]):
            for seat in range(source.shape[1]):
                source[child, seat] = child if seat == state.to_act else source[node, seat]
        goes_on = count_bits(state.live) == 2 == count_bits(state.active) and later_size > 1
        later_start[node] = rows if goes_on and state.to_act == NOBODY else -1
        rows += later_size * (later_start[node] >= 0)
    return rows


@kernel
def _iterate(
    tree: Tree,
    clusters: Clusters,
    ranges: Ranges,
    future: Future,
    work: _Work,
    unit: float,
    iterations: int,
) -> None:
    root, nodes = tree.states[0], len(tree.first)
    last = max(tree.states[tree.line[-1]].to_act, 0)
    held = np.empty(work.reach.shape[1], np.int64)
    for seat in range(root.seats):
        _meet(clusters.meets, work.reach, ranges.met, nodes + seat, held)
    for step in range(iterations + 1):
        weight = (step / iterations) ** 3
        for turn in range(root.seats):
            seat = (last + 1 + turn) % root.seats
            if root.active >> seat & 1:
                if step:
                    discount = (step - 1) ** 1.5 / ((step - 1) ** 1.5 + 1)
                    _learn(tree, clusters.grades, ranges, future, work, unit, seat, discount)
                    _sum_values(tree, ranges, work, seat, weight)
                _play(tree, clusters.meets, ranges, work, seat, weight, held)
    blocks = work.reach.shape[1] // LANES
    for node in range(nodes):
        first, count = tree.first[node], tree.children[node]
        for block in range(blocks if count else 0):
            extra, scale = match_regrets(work.average, first * blocks + block, count, blocks)
            for row in range(first * blocks + block, (first + count) * blocks, blocks):
                store(work.average, row, (load(work.average, row) + extra) * scale)


@kernel
def _sum_values(tree: Tree, ranges: Ranges, work: _Work, seat: int, weight: float) -> None:
    """An iteration counts by how often the others then played into the node."""
    met, source = ranges
    sums, weights = work.summed_values, work.summed_weights
    blocks = sums.shape[1] // LANES
    for node in tree.line:
        first, count = tree.first[node], tree.children[node]
        for block in range(blocks if tree.states[node].to_act == seat else 0):
            counted = spread(weight)
            for other in range(source.shape[1]):
                if other != seat:
                    counted = counted * load(met, source[node, other] * (2 * blocks + 1) + block)
            for row in range(first * blocks + block, (first + count) * blocks, blocks):
                store(sums, row, load(sums, row) + load(work.values, row) * counted)
                store(weights, row, load(weights, row) + counted)


@kernel(forceinline=True)
def _meet(meets: Weights, reach: Weights, met: Weights, row: int, held: Integers) -> None:
    """Works out one row of `met` from that row of `reach`."""
    blocks, count = reach.shape[1] // LANES, 0
    width = 2 * blocks + 1
    for cluster in range(reach.shape[1]):
        held[count] = cluster
        count += reach[row, cluster] > 0
    for block in range(blocks):
        possible = wins = grades = spread(np.float32(0))
        for at in range(count):
            weight, start = spread(reach[row, held[at]]), held[at] * width
            possible += weight * load(meets, start + block)
            wins += weight * load(meets, start + blocks + block)
            if not block:
                grades += weight * load(meets, start + 2 * blocks)
        store(met, row * width + block, possible)
        store(met, row * width + blocks + block, wins)
        if not block:
            store(met, row * width + 2 * blocks, grades)


@kernel
def _play(
    tree: Tree,
    meets: Weights,
    ranges: Ranges,
    work: _Work,
    seat: int,
    weight: float,
    held: Integers,
) -> None:
    """Turns a player's regrets into chances, and carries their range down the tree."""
    met, source = ranges
    regrets, chances, average, reach = work.regrets, work.chances, work.average, work.reach
    blocks = reach.shape[1] // LANES
    width = 2 * blocks + 1
    for node in range(len(source)):
        if tree.states[node].to_act != seat:
            continue
        first, count, before = tree.first[node], tree.children[node], source[node, seat]
        # The move that was really made is the last.
        tremble = work.trembles[first + count - 1]
        for block in range(blocks):
            extra, scale = match_regrets(regrets, first * blocks + block, count, blocks)
            arrived = load(reach, before * blocks + block)
            # A hand that never gets here still needs a mix, in case it does at the table.
            counted = (arrived + spread(np.float32(1e-9))) * spread(weight)
            for child in range(first, first + count):
                row = child * blocks + block
                chance = (load(regrets, row) + extra) * scale
                store(chances, row, chance)
                store(average, row, load(average, row) + chance * counted)
                chance = chance * spread(1 - tremble) + spread(work.trembles[child])
                store(reach, row, arrived * chance)
        # The likeliest move's range is what the others leave, which saves the largest sum.
        likeliest, most = first, np.float32(-1)
        for child in range(first, first + count):
            summed = spread(np.float32(0))
            for block in range(blocks):
                summed += load(reach, child * blocks + block)
            if total(summed) > most:
                likeliest, most = child, total(summed)
        for child in range(first, first + count):
            if child != likeliest:
                _meet(meets, reach, met, child, held)
        for part in range(width):
            rest = load(met, before * width + part)
            for child in range(first, first + count):
                if child != likeliest:
                    rest = rest - load(met, child * width + part)
            store(met, likeliest * width + part, larger(rest, spread(np.float32(0))))


@kernel
def _learn(
    tree: Tree,
    grades: Weights,
    ranges: Ranges,
    future: Future,
    work: _Work,
    unit: float,
    seat: int,
    discount: float,
) -> None:
    """Values a player's moves against the others' chances, and adds up the regrets."""
    met, source = ranges
    states, regrets, values, is_met = tree.states, work.regrets, work.values, work.is_met
    blocks = values.shape[1] // LANES
    width, zero, kept = 2 * blocks + 1, spread(np.float32(0)), spread(discount)
    # Only nodes that the opponents can reach, with the player still in, need any work.
    is_met[0] = 1
    for node in range(len(source)):
        goes_on = is_met[node] and states[node].live >> seat & 1
        for child in range(tree.first[node], tree.first[node] + tree.children[node]):
            is_met[child] = goes_on and (
                states[node].to_act == seat or total(load(met, child * width + 2 * blocks)) > 1e-9
            )
    for node in range(len(source) - 1, -1, -1):
        if not is_met[node]:
            continue
        state, first, last = states[node], tree.first[node], tree.first[node] + tree.children[node]
        if not state.live >> seat & 1:
            for block in range(blocks):
                store(values, node * blocks + block, spread(-state.paid[seat] / unit))
        elif state.to_act == NOBODY:
            later, start, scratch = work.later_regrets, work.later_start[node], work.scratch
            settle(
                state, node, seat, ranges, grades, future, later, start, scratch, kept, unit, values
            )
        elif state.to_act == seat:
            for block in range(blocks):
                value, others = zero, spread(np.float32(1))
                for other in range(state.seats):
                    if other != seat:
                        others = others * load(met, source[node, other] * width + block)
                for row in range(first * blocks + block, last * blocks, blocks):
                    value += load(values, row) * load(work.chances, row)
                for row in range(first * blocks + block, last * blocks, blocks):
                    regret = load(regrets, row) * kept + (load(values, row) - value) * others
                    store(regrets, row, larger(regret, zero))
                store(values, node * blocks + block, value)
        else:
            for block in range(blocks):
                value, summed = zero, spread(TINY)
                for child in range(first, last):
                    if is_met[child]:
                        chance = load(met, child * width + block)
                        value += load(values, child * blocks + block) * chance
                        summed += chance
                store(values, node * blocks + block, value / summed)
