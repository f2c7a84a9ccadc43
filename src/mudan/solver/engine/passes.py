"""One pass over the game for one player, board by board.

Entering a board carries the opponent's reach down its street. Leaving it values the terminals and
carries the player's counterfactual values back up. Both work on `LANES` hands at a time.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mudan.jit.cache import kernel
from mudan.jit.simd import Table, if_positive, larger, store
from mudan.jit.simd import total as lane_total
from mudan.solver.engine.game import DEAL, LANES
from mudan.solver.engine.layout import Layout, Records
from mudan.solver.engine.terminals import Scratch, load, score_terminals, spread

# A pass trains the player, or values the average strategy, or values a best response to it.
TRAIN, FOLLOW, RESPOND = range(3)

# How regrets and the average are discounted. These were among the quickest on about thirty random
# spots, and nearby values do as well.
_GAINS_POWER, _LOSSES_KEPT, _AVERAGE_POWER = 1.5, 0.45, 3.5
# A hand that never reaches a node counts this much there, so that it gets a sound mix too.
_TRACE = 1e-4
# This keeps a regret that only decays from becoming a subnormal float, which is very slow.
_NUDGE = 1e-20


class Strategy(NamedTuple):
    """By board, node, vector of hands and move."""

    regrets: Table
    sums: Table
    """In proportion to the average strategy."""


class Visit(NamedTuple):
    """One board in one pass. Numba counts references to each array passed, so none is in here."""

    first_node: int
    last_node: int
    place: int
    width: int
    """Vectors to a row."""
    mode: int
    player: int


@kernel
def walk(
    layout: Layout,
    strategy: Strategy,
    scratch: Scratch,
    first_rows: Table,
    tour: NDArray[np.int64],
    mode: int,
    first: int,
    last: int,
) -> float:
    """Follows the tour once for each pass from `first` to `last`. Even passes are player 0's.

    The first street's rows are in `first_rows`, which threads share. Outside training, this gives
    the sum of the passes' values over all deals.
    """
    nodes, presence, rows, sums = layout.nodes, layout.presence, scratch.rows, strategy.sums
    table = strategy.regrets if mode == TRAIN else sums
    width, total = presence.shape[2] // LANES, 0.0
    for turn in range(first, last):
        player, age = turn % 2, float(turn // 2)
        gains_kept = 1 - 1 / (age**_GAINS_POWER + 1)
        average_kept = (age / (age + 1)) ** _AVERAGE_POWER
        for stop in tour:
            number = stop if stop >= 0 else ~stop
            board = layout.boards[number]
            street, above = layout.streets[board.street], first_rows if board.street == 1 else rows
            entries = range(street.first, street.first + street.entries)
            visit = Visit(street.first, street.last, board.place, width, mode, player)
            if stop >= 0:
                present = (2 * number + 1 - player) * width
                for entry in entries:
                    deal = nodes[nodes[entry].parent]
                    source = deal.reach1 if player else deal.reach0
                    for part in range(width):
                        reach = load(presence, present + part)
                        if board.street:
                            reach *= load(above, source + part)
                        store(rows, entry * width + part, reach)
                _descend(visit, nodes, table, sums, rows, average_kept)
                continue
            if board.street + 1 < len(layout.streets):
                _collect(layout, scratch, number, player)
            score_terminals(layout, scratch, number, player)
            _ascend(visit, nodes, table, rows, gains_kept)
            if board.street:
                chance, present = spread(layout.chances[number]), (2 * number + player) * width
                target = layout.streets[board.street - 1].gathered
                target += board.slot * street.entries * width
                for entry in entries:
                    for part in range(width):
                        value = load(rows, entry * width + part) * load(presence, present + part)
                        value *= chance
                        store(above, target, value + load(above, target) if board.adds else value)
                        target += 1
            elif mode != TRAIN:
                value = spread(0)
                for part in range(width):
                    value += load(rows, part) * load(presence, player * width + part)
                total += lane_total(value)
    return total


@kernel(forceinline=True)
def _collect(layout: Layout, scratch: Scratch, board: int, player: int) -> None:
    """Gives each deal the sum of its boards' values, shared evenly among twins."""
    rows, number, symmetry = (
        scratch.rows,
        layout.boards[board].street,
        layout.boards[board].symmetry,
    )
    street, after = layout.streets[number], layout.streets[number + 1]
    twins, sums = layout.twins[symmetry, player], scratch.values
    width = len(twins) // LANES
    for entry in range(after.entries):
        row = layout.nodes[after.first + entry].parent * width
        for part in range(width):
            value = spread(0)
            for slot in range(street.slots):
                value += load(rows, street.gathered + (slot * after.entries + entry) * width + part)
            store(rows, row + part, value)
        if symmetry:
            for hand in range(len(twins)):
                sums[hand, 0] = sums[hand, 1] = 0
                sums[twins[hand], 0] += rows[row + hand // LANES, hand % LANES]
                sums[twins[hand], 1] += 1
            for hand in range(len(twins)):
                rows[row + hand // LANES, hand % LANES] = (
                    sums[twins[hand], 0] / sums[twins[hand], 1]
                )


@kernel(forceinline=True)
def _descend(
    visit: Visit, nodes: Records, table: Table, sums: Table, rows: Table, kept: float
) -> None:
    """Splits the opponent's reach among its moves, and in training adds that to its average."""
    first, last, base, width, mode, player = visit
    zero, one, trace, keep = spread(0), spread(1), spread(_TRACE), spread(kept)
    for at in range(first, last):
        node = nodes[at]
        if node.kind != 1 - player:
            continue
        source, moves = node.reach1 if player else node.reach0, node.moves
        place, child, count = base + node.place, node.child * width, spread(moves)
        for part in range(width):
            total = zero
            for move in range(moves):
                total += larger(load(table, place + move), zero)
            even = if_positive(total, zero, one)
            reach = load(rows, source + part)
            share = one / if_positive(total, total, count)
            for move in range(moves):
                chance = (larger(load(table, place + move), zero) + even) * share
                store(rows, child + move * width + part, reach * chance)
                if mode == TRAIN:
                    earlier = load(sums, place + move) * keep
                    store(sums, place + move, earlier + (reach + trace) * chance)
            place += moves


@kernel(forceinline=True)
def _ascend(visit: Visit, nodes: Records, table: Table, rows: Table, gains_kept: float) -> None:
    """Values each decision from its moves' values, and in training updates the player's regrets."""
    first, last, base, width, mode, player = visit
    zero, gains, losses = spread(0), spread(gains_kept), spread(_LOSSES_KEPT)
    nudge = spread(_NUDGE)
    for at in range(last - 1, first - 1, -1):
        node = nodes[at]
        if node.kind >= DEAL:
            continue
        moves, row, child = node.moves, at * width, node.child * width
        if node.kind != player or mode == RESPOND:
            for part in range(width):
                value = load(rows, child + part)
                for move in range(1, moves):
                    other = load(rows, child + move * width + part)
                    value = larger(value, other) if node.kind == player else value + other
                store(rows, row + part, value)
            continue
        place, count = base + node.place, spread(moves)
        for part in range(width):
            total = weighted = plain = zero
            for move in range(moves):
                weight = larger(load(table, place + move), zero)
                value = load(rows, child + move * width + part)
                total += weight
                weighted += weight * value
                plain += value
            mean = if_positive(total, weighted, plain) / if_positive(total, total, count)
            store(rows, row + part, mean)
            if mode == TRAIN:
                for move in range(moves):
                    regret = load(table, place + move)
                    regret *= if_positive(regret, gains, losses)
                    value = load(rows, child + move * width + part)
                    store(table, place + move, regret + (value - mean - nudge))
            place += moves
