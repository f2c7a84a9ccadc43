"""Values folds and showdowns, `LANES` of them at a time.

All of a board's terminals share its order of hands. So a block of them is transposed, to give
each hand one vector with a lane for each terminal, and one sweep through the hands values them all.
Card removal is by inclusion and exclusion: all hands, less those with either of one's own cards.
"""

from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from mudan.jit import simd
from mudan.jit.cache import kernel
from mudan.jit.simd import Table, Vector, store
from mudan.solver.engine.game import DECK, LANES
from mudan.solver.engine.layout import HAND_BITS, NO_HAND, Layout

Floats: TypeAlias = NDArray[np.float64]

load, spread = simd.of_width(LANES)
_gather = simd.transposer(LANES, gathers=True)
_scatter = simd.transposer(LANES, gathers=False)

_HAND = (1 << HAND_BITS) - 1


class Scratch(NamedTuple):
    """One thread's working space."""

    rows: Table
    """For each node, the opponent's reach on the way down and the values on the way up."""
    reach: Table
    values: Table
    """These two are a block, transposed: a vector for each hand."""
    by_card: Table


@kernel(forceinline=True)
def score_terminals(layout: Layout, scratch: Scratch, board: int, player: int) -> None:
    """Fills the rows of the board's terminals with the player's counterfactual values."""
    rows, reach, values, by_card = scratch
    number, symmetry = layout.boards[board].street, layout.boards[board].symmetry
    street, stakes = layout.streets[number], layout.stakes
    mine, theirs = layout.order[board, player], layout.order[board, 1 - player]
    my_hands, their_hands = layout.hands[player], layout.hands[1 - player]
    twins = layout.twins[symmetry, player]
    width, zero = len(my_hands) // LANES, spread(0)
    for block in range(street.first_block, street.last_block):
        picks = layout.blocks[block, player]
        for part in range(width):
            _gather(rows, picks, part, reach, part * LANES)
        for card in range(DECK):
            store(by_card, card, zero)
        folded, contested = load(stakes, 2 * block), load(stakes, 2 * block + 1)
        if player:
            folded = zero - folded

        # `values` gets twice the reach that each hand beats, plus the reach that it ties with.
        total, mine_at, theirs_at = zero, np.uint64(0), np.uint64(0)
        sweeps = block < street.contested
        while sweeps and mine[mine_at] != NO_HAND:
            low, high = mine[mine_at] & ~_HAND, mine[mine_at] | _HAND
            total, theirs_at = _add(theirs, theirs_at, low, their_hands, reach, by_card, total)
            equal = mine_at
            while mine[equal] <= high:
                hand = mine[equal] & _HAND
                store(values, hand, _unblocked(my_hands, hand, by_card, total))
                equal += np.uint64(1)
            total, theirs_at = _add(theirs, theirs_at, high, their_hands, reach, by_card, total)
            while mine_at < equal:
                hand = mine[mine_at] & _HAND
                store(values, hand, load(values, hand) + _unblocked(my_hands, hand, by_card, total))
                mine_at += np.uint64(1)
        total, _ = _add(theirs, theirs_at, NO_HAND, their_hands, reach, by_card, total)

        # Taking away all the reach leaves wins less losses. The same hand was taken away twice.
        each = folded - contested
        mine_at = np.uint64(0)
        while mine[mine_at] != NO_HAND:
            hand = mine[mine_at] & _HAND
            mine_at += np.uint64(1)
            value = each * _unblocked(my_hands, hand, by_card, total)
            value += folded * load(reach, my_hands[hand, 2])
            store(values, hand, value + contested * load(values, hand))
        if symmetry:
            # Rounding must not tell twins apart, or their strategies would drift apart.
            for hand in range(len(twins)):
                store(values, hand, load(values, twins[hand]))
        picks = layout.blocks[block, 2]
        for part in range(width):
            _scatter(rows, picks, part, values, part * LANES)


@kernel(forceinline=True)
def _add(
    order: NDArray[np.int32],
    at: np.uint64,
    limit: int,
    hands: NDArray[np.uint16],
    reach: Table,
    by_card: Table,
    total: Vector,
) -> tuple[Vector, np.uint64]:
    """Adds the reach of the next hands, up to a limit, to the total and to their cards' totals."""
    while order[at] < limit:
        hand = order[at] & _HAND
        weight, one, other = load(reach, hand), hands[hand, 0], hands[hand, 1]
        store(by_card, one, load(by_card, one) + weight)
        store(by_card, other, load(by_card, other) + weight)
        total += weight
        at += np.uint64(1)
    return total, at


@kernel(forceinline=True)
def _unblocked(hands: NDArray[np.uint16], hand: int, by_card: Table, total: Vector) -> Vector:
    return total - load(by_card, hands[hand, 0]) - load(by_card, hands[hand, 1])


@kernel
def unblocked_reach(
    hands: NDArray[np.uint16], player: int, reach: Floats, by_card: Floats, unblocked: Floats
) -> None:
    """The same card removal for one node, in float64. Both outputs must start as zeros."""
    total = 0.0
    for hand in range(len(reach)):
        total += reach[hand]
        for card in range(2):
            by_card[hands[1 - player, hand, card]] += reach[hand]
    for hand in range(len(reach)):
        left = total - by_card[hands[player, hand, 0]] - by_card[hands[player, hand, 1]]
        if hands[player, hand, 2] < len(reach):
            left += reach[hands[player, hand, 2]]
        # The passes subtract in float32, so their values for any less would be noise.
        if left > max(1e-5 * total, 1e-30):
            unblocked[hand] = left
