"""All that the engine knows of a game: a tree of public moves, private hands, and boards.

The game has two players, and what one wins the other loses. Every board that a street can have
shares that street's part of the tree.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import msgspec
import numpy as np
from numpy.typing import NDArray

# A node's kind is one of these, or else the player who acts there, 0 or 1.
DEAL, FOLD, SHOWDOWN = 2, 3, 4

DECK = 52
"""Cards are numbered below this."""
LANES = 16
"""Arrays by hand are padded to a multiple of this."""


class TreeNode(msgspec.Struct, frozen=True, gc=False):
    kind: int
    stake: float = 0
    """What player 0 wins by a fold, or what the better hand wins at a showdown."""
    moves: tuple[Any, ...] = ()
    """The names of a player's moves."""
    states: tuple[Any, ...] = ()
    """What each move leads to, or what the deal does."""


class Tree:
    """The nodes that `expand` finds from a first state, breadth first within each street.

    So a node's children are neighbours, and a street begins with the nodes that deals lead to.
    """

    def __init__(self, start: Any, expand: Callable[[Any], TreeNode]) -> None:
        self.states = states = [start]
        self.nodes: list[TreeNode] = []
        self.first_child: list[int] = []
        self.streets: list[range] = []
        nodes, first_child = self.nodes, self.first_child
        while (first := len(nodes)) < len(states):
            deals = []
            while (at := len(nodes)) < len(states):
                nodes.append(node := expand(states[at]))
                first_child.append(len(states))
                if node.kind == DEAL:
                    deals.append(at)
                else:
                    states += node.states
            self.streets.append(range(first, len(nodes)))
            for at in deals:
                first_child[at] = len(states)
                states += nodes[at].states


class Hands(NamedTuple):
    """Each array is by player and hand. Padding has a weight of 0."""

    weights: NDArray[np.float32]
    cards: NDArray[np.uint8]
    """Two different cards, in rising order. Hands that share a card are never dealt together."""


class Boards(NamedTuple):
    """The first board, and then each that follows, with its own followers straight after it."""

    parents: NDArray[np.int64]
    chances: NDArray[np.float32]
    presence: NDArray[np.float32]
    """By board, player and hand. For two hands, a board follows its parent with a probability
    of its chance times both presences. On the first board, the presences are the weights."""
    strengths: NDArray[np.int16]
    """By board, player and hand: 0 if the hand is impossible, and otherwise higher wins."""
    symmetries: NDArray[np.int64]
    """By board: its row of `twins`. A board's chance includes those of its mirror images."""
    twins: NDArray[np.uint16]
    """By symmetry, player and hand: the first hand that mirrors it. Row 0 mirrors nothing."""


class Game(NamedTuple):
    tree: Tree
    hands: Hands
    boards: Boards
