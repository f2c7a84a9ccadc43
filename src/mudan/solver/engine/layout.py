"""Lays a game out in arrays, for the kernels.

A row holds one number for each hand. Every place and offset here counts vectors of `LANES` floats.
"""

from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from mudan.jit import simd
from mudan.jit.cache import kernel
from mudan.solver.engine.game import DEAL, DECK, FOLD, LANES, SHOWDOWN, Game, Hands, Tree

Records: TypeAlias = NDArray[Any]

HAND_BITS = 12
NO_HAND = np.iinfo(np.int32).max


def _record(fields: str) -> np.dtype[Any]:
    return np.dtype([(name, np.int64) for name in fields.split()])


# `place` is where a node's regrets lie among its board's. `reach` is, for each player who may be
# valued, the row that holds the opponent's reach: the player's own moves do not change it.
_NODE = _record("kind child moves place reach0 reach1 parent")
_REACHES, _PARENT = slice(4, 6), 6
# A street's first `entries` nodes follow deals. Its first `contested` blocks have showdowns.
_STREET = _record("first last entries first_block contested last_block size gathered slots")
# A board's values go to a `slot` among its parent's gathered rows, and may add to what is there.
_BOARD = _record("street place slot adds symmetry")


class Layout(NamedTuple):
    nodes: Records
    streets: Records
    boards: Records
    tour: NDArray[np.int64]
    """Depth first: a board's number on entering it, and its complement on leaving."""
    blocks: NDArray[np.intp]
    """For each `LANES` terminals: where each player finds the opponent's reach, and their rows."""
    stakes: simd.Table
    """For each block, two vectors: what player 0 wins by a fold, and what a showdown is for."""
    chances: NDArray[np.float32]
    presence: NDArray[np.float32]
    order: NDArray[np.int32]
    """By board and player: each possible hand with its strength above it, rising, then NO_HAND."""
    hands: NDArray[np.uint16]
    """By player and hand: its two cards, and where the opponent has the same hand."""
    twins: NDArray[np.uint16]


class Extent(NamedTuple):
    """How many vectors a layout needs."""

    regrets: int
    rows: int


def lay_out(game: Game) -> tuple[Layout, Extent]:
    tree, hands, boards = game.tree, game.hands, game.boards
    width = hands.weights.shape[1] // LANES
    parents = boards.parents.tolist()
    nodes, sizes = _nodes(tree, width)
    # The row after the last node's is never used for a value, so spare lanes point there.
    spare = len(nodes) * width
    blocks: list[tuple[int, ...]] = []
    stakes: list[tuple[float, float]] = []
    streets, rows = [], spare + width
    for number, street in enumerate(tree.streets):
        showdowns, folds, deals = (
            [at for at in street if tree.nodes[at].kind == kind] for kind in (SHOWDOWN, FOLD, DEAL)
        )
        first_block, terminals = len(blocks) // LANES, showdowns + folds
        blocks += [(*nodes[at][_REACHES], at * width) for at in terminals]
        stakes += [(0, tree.nodes[at].stake) for at in showdowns]
        stakes += [(tree.nodes[at].stake, 0) for at in folds]
        blocks += [(spare, spare, spare)] * (-len(terminals) % LANES)
        stakes += [(0, 0)] * (-len(terminals) % LANES)
        entries = sum(nodes[at][_PARENT] >= 0 for at in street) if number else 1
        # The first board's followers each have a slot, so that threads can share them out.
        slots = 1 if number else parents.count(0)
        contested = first_block - (-len(showdowns) // LANES)
        ends = first_block, contested, len(blocks) // LANES
        streets.append((street.start, street.stop, entries, *ends, sizes[number], rows, slots))
        rows += slots * len(deals) * width

    records, tour, regrets = _boards(parents, boards.symmetries.tolist(), sizes)
    layout = Layout(
        np.array(nodes, _NODE),
        np.array(streets, _STREET),
        np.array(records, _BOARD),
        np.array(tour),
        np.array(blocks, np.intp).reshape(-1, LANES, 3).transpose(0, 2, 1).copy(),
        np.array(stakes, np.float32).reshape(-1, LANES, 2).transpose(0, 2, 1).copy(),
        boards.chances,
        boards.presence,
        *_by_hand(game),
        boards.twins,
    )
    return layout, Extent(regrets, rows)


def _nodes(tree: Tree, width: int) -> tuple[list[tuple[int, ...]], list[int]]:
    """Each node's record, and the size of one board's regrets on each street."""
    records: list[tuple[int, ...]] = []
    sizes = []
    inherited = [(0, 0, -1)] * len(tree.nodes)
    for street in tree.streets:
        place = 0
        for at in street:
            kind, moves = tree.nodes[at].kind, tree.nodes[at].moves
            child, (reach0, reach1, parent) = tree.first_child[at], inherited[at]
            records.append((kind, child, len(moves), place, reach0, reach1, parent))
            place += len(moves) * width
            if kind == DEAL:
                inherited[child] = child * width, child * width, at
            for after in range(child, child + len(moves)):
                row = after * width
                inherited[after] = (row, reach1, -1) if kind else (reach0, row, -1)
        sizes.append(place)
    return records, sizes


def _boards(
    parents: list[int], symmetries: list[int], sizes: list[int]
) -> tuple[list[tuple[int, ...]], list[int], int]:
    records: list[tuple[int, ...]] = []
    tour, place, slots = [], 0, 0
    path: list[int] = []
    for board, parent in enumerate(parents):
        while path and path[-1] != parent:
            tour.append(~path.pop())
        street = len(path)
        slot, adds = (slots, False) if street == 1 else (0, parent != board - 1)
        slots += street == 1
        records.append((street, place, slot, adds, symmetries[board]))
        place += sizes[street]
        path.append(board)
        tour.append(board)
    return records, tour + [~board for board in reversed(path)], place


def _by_hand(game: Game) -> tuple[NDArray[np.int32], NDArray[np.uint16]]:
    """The layout's `order` and `hands`."""
    boards, _, count = game.boards.strengths.shape
    order, hands = np.empty((boards, 2, count + 1), np.int32), np.empty((2, count, 3), np.uint16)
    _index(game.hands, game.boards.strengths, np.empty((DECK, DECK), np.uint16), order, hands)
    order.sort()
    return order, hands


@kernel
def _index(
    given: Hands,
    strengths: NDArray[np.int16],
    places: NDArray[np.uint16],
    order: NDArray[np.int32],
    hands: NDArray[np.uint16],
) -> None:
    cards, count = given.cards, strengths.shape[2]
    for player in range(2):
        for board in range(len(strengths)):
            order[board, player, count] = NO_HAND
            for hand in range(count):
                strength = strengths[board, player, hand]
                order[board, player, hand] = strength << HAND_BITS | hand if strength else NO_HAND
        # A hand that the opponent cannot hold points past the last, at a vector of zeros.
        for hand in range(count):
            places[cards[player, hand, 0], cards[player, hand, 1]] = count
        for hand in range(count):
            if given.weights[1 - player, hand]:
                places[cards[1 - player, hand, 0], cards[1 - player, hand, 1]] = hand
        for hand in range(count):
            low, high = cards[player, hand, 0], cards[player, hand, 1]
            hands[player, hand, 0], hands[player, hand, 1] = low, high
            hands[player, hand, 2] = places[low, high]
