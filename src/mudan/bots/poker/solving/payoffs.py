"""What each cluster can expect where a betting round ends, given the opponents' ranges there."""

from typing import NamedTuple

import numpy as np

from mudan.bots.poker.holdings import Weights
from mudan.bots.poker.solving.betting import State
from mudan.bots.poker.solving.clusters import GRADES
from mudan.bots.poker.solving.later_rounds import Rounds, gain
from mudan.jit.cache import kernel
from mudan.jit.simd import (
    LANES,
    Vector,
    if_positive,
    larger,
    load,
    running_total,
    spread,
    store,
    total,
)
from mudan.odds.evaluation.masks import Integers, count_bits

TINY = np.float32(1e-20)


class Future(NamedTuple):
    """How the betting after this round is allowed for."""

    rounds: Rounds
    """For two players."""
    leverage: float
    """For more: how far the best hands win more than the pot, and middling ones less."""
    position: float
    """For more: in pots, what acting last is worth to an even hand."""


class Ranges(NamedTuple):
    """Each player's range at each node, as the others meet it."""

    met: Weights
    """A weighted sum of the rows of `Clusters.meets`, for the player whose move led to a node."""
    source: Integers
    """By node and seat, the row of `met` that holds that seat's range."""


@kernel(forceinline=True)
def settle(
    state: State,
    node: int,
    seat: int,
    ranges: Ranges,
    grades: Weights,
    future: Future,
    later_regrets: Weights,
    start: int,
    scratch: Weights,
    discount: Vector,
    unit: float,
    values: Weights,
) -> None:
    """Fills in the node's row of `values`: the chips that `seat` wins less all it has paid."""
    met, source = ranges
    blocks = grades.shape[1] // LANES
    width, row = 2 * blocks + 1, node * blocks
    others = state.live & ~(1 << seat)
    for block in range(blocks):
        store(values, row + block, spread(-state.paid[seat] / unit))

    behind, later = 0.0, 0
    for other in range(state.seats):
        if (others & state.active) >> other & 1:
            behind = max(behind, state.most[other] - state.bets[other])
            later += other > seat
    behind = min(behind, state.most[seat] - state.bets[seat]) / max(state.pot, 1.0)
    play_left = behind / (behind + 2)
    place = future.position * play_left * (1 - 2 * later / max(count_bits(others), 1)) * (start < 0)

    level, pot = -1.0, state.dead
    while level < state.paid[seat]:  # the main pot, and then each side pot
        floor, ceiling, rivals, rival = max(level, 0.0), state.paid[seat], 0, 0
        for other in range(state.seats):
            if others >> other & 1 and state.paid[other] > level:
                ceiling = min(ceiling, state.paid[other])
                rivals, rival = rivals | 1 << other, other
        for other in range(state.seats):
            # What folded players paid beyond all who are left goes to the last pot.
            reach = min(state.paid[other], ceiling) if rivals else state.paid[other]
            pot += max(reach - floor, 0)
        chips, one = spread(pot / unit), spread(np.float32(1))
        if count_bits(rivals) > 1:
            _share_among(state, node, rivals, ranges, grades, future.leverage * play_left, scratch)
        for block in range(blocks):
            if count_bits(rivals) > 1:
                share = load(scratch, block)
            elif rivals:
                theirs = source[node, rival] * width + block
                share = load(met, theirs + blocks) / (load(met, theirs) + spread(TINY))
            else:
                share = one
            contested = share * (one - share)
            share += larger(contested, spread(0.0)) * spread(4 * place)
            store(values, row + block, load(values, row + block) + share * chips)
        level, pot = ceiling, 0.0

    if start >= 0:
        rival = count_bits(others - 1)
        opponent = load(met, source[node, rival] * width + 2 * blocks)
        opponent = opponent / spread(total(opponent) + TINY)
        player = int(seat > rival)
        gained = gain(
            future.rounds, later_regrets, start, scratch, player, opponent, behind, discount
        )
        store(scratch, 0, gained * spread(state.pot / unit))
        for block in range(blocks):
            value = load(values, row + block) + _by_cluster(scratch, 0, grades, block)
            store(values, row + block, value)


@kernel(forceinline=True)
def _by_cluster(table: Weights, row: int, grades: Weights, block: int) -> Vector:
    """The mean, for a block of clusters, of a row that has a value for each grade."""
    blocks = grades.shape[1] // LANES
    even = odd = spread(np.float32(0))
    for grade in range(0, GRADES, 2):
        even += spread(table[row, grade]) * load(grades, grade * blocks + block)
        odd += spread(table[row, grade + 1]) * load(grades, (grade + 1) * blocks + block)
    return even + odd


@kernel
def _share_among(
    state: State,
    node: int,
    rivals: int,
    ranges: Ranges,
    grades: Weights,
    leverage: float,
    scratch: Weights,
) -> None:
    """Puts in the first rows of `scratch` each cluster's share of a pot with several rivals.

    The equities against each rival are exact. Their product would treat the showdowns as
    unrelated, although a draw that comes in beats them all, so the grades correct it.
    """
    met, source = ranges
    blocks = grades.shape[1] // LANES
    width, spare, count = 2 * blocks + 1, blocks, count_bits(rivals)
    one, tiny = spread(np.float32(1)), spread(np.float32(1e-3))
    beats_all, beats_mean = one, spread(np.float32(0))
    losing_ties = winning_ties = one
    for block in range(blocks):
        store(scratch, block, one)
    for rival in range(state.seats):
        if rivals >> rival & 1:
            theirs = source[node, rival] * width
            chances = load(met, theirs + 2 * blocks)
            chances = chances / spread(total(chances) + TINY)
            no_better = running_total(chances)
            beats = no_better - chances * spread(np.float32(0.5))
            losing_ties, winning_ties = (
                losing_ties * (no_better - chances),
                winning_ties * no_better,
            )
            beats_all, beats_mean = beats_all * beats, beats_mean + beats / spread(count)
            store(scratch, spare, beats)
            for block in range(blocks):
                possible = load(met, theirs + block) + spread(TINY)
                exact = load(met, theirs + blocks + block) / possible
                rough = _by_cluster(scratch, spare, grades, block)
                store(scratch, block, load(scratch, block) * (exact + tiny) / (rough + tiny))
    # A tie with two rivals is worth a third and not a quarter. Simpson's rule, over the chance
    # of winning each tie, gives that.
    beats_all = (losing_ties + beats_all * spread(4) + winning_ties) / spread(6)
    # Over all hands, the gain of the best and the loss of the rest cancel.
    edge = beats_mean * beats_mean * beats_mean * spread((count + 4) / (count + 1)) - one
    store(scratch, spare, beats_all)
    store(scratch, spare + 1, beats_all * edge * spread(leverage))
    for block in range(blocks):
        share = load(scratch, block) * _by_cluster(scratch, spare, grades, block)
        share = if_positive(share - one, one, share)
        store(scratch, block, share + _by_cluster(scratch, spare + 1, grades, block))
