"""How much work a solve gets. It is counted and never timed, so that a seed repeats."""

from functools import cache
from typing import NamedTuple

import numpy as np

from mudan.bots.poker.solving.betting import MOST_SEATS, RIVER, State
from mudan.bots.poker.solving.later_rounds import rounds
from mudan.bots.poker.solving.payoffs import Future
from mudan.bots.poker.solving.tree import Menu, Tree, build
from mudan.odds.evaluation.masks import Floats

# By street: the bets in pots, the rounds of later betting, and `Future`'s two allowances.
_BETS = ((1.0,), (0.33, 0.75), (0.35, 0.75, 1.4), (0.3, 0.7, 1.4))
_ROUNDS = (2, 2, 1, 0)
_LEVERAGE = (0.9, 0.7, 0.45, 0.0)
_POSITION = (0.05, 0.03, 0.02, 0.0)


class Budget(NamedTuple):
    clusters: int
    flop_rounds: int
    """See `clusters.on_board`."""
    later_rounds: int
    nodes: int
    work: float
    """Iterations times nodes times players."""
    iterations: tuple[int, int]
    """The least and the most."""

    def iterations_for(self, tree: Tree) -> int:
        players = int(tree.states[0]["active"]).bit_count()
        least, most = self.iterations
        return max(least, min(int(self.work / (len(tree.first) * players)), most))


@cache
def budget(effort: float) -> Budget:
    if not effort:
        return Budget(32, 1, 1, 45, 1_700, (14, 30))
    return Budget(
        clusters=32 * round(min(2 + effort**0.5, 6)),
        flop_rounds=max(round(5 * effort), 1),
        later_rounds=2,
        nodes=round(200 + 500 * effort**0.5),
        work=70_000 * effort,
        iterations=(30, 40 + round(160 * effort)),
    )


@cache
def future(street: int, most_rounds: int = 2) -> Future:
    return Future(rounds(min(_ROUNDS[street], most_rounds)), _LEVERAGE[street], _POSITION[street])


@cache
def menus(street: int) -> list[Menu]:
    """From the richest to one that is small at any table."""
    every, one = np.array(_BETS[street]), np.array([0.66 if street else 1.0])
    raises = np.array([0.7 if street else 1.0])
    shove = 4.0 if street == RIVER else 3.0
    rich = Menu(every, raises, sized_raises=3, most_raises=4, entrants=MOST_SEATS, shove=shove)
    plain = rich._replace(bets=one, sized_raises=2, most_raises=3, entrants=3, shove=1.5)
    return [
        rich,
        rich._replace(sized_raises=2, most_raises=3, entrants=3),
        plain._replace(bets=every[:2], most_raises=2),
        plain._replace(most_raises=2),
        plain._replace(most_raises=2, entrants=2, shove=0.0),
        plain._replace(most_raises=1, entrants=2, shove=0.0),
    ]


def richest_tree(root: State, line: Floats, choices: list[Menu], nodes: int) -> tuple[Tree, Menu]:
    """From the first menu that fits. The last gets as many nodes as it needs."""
    for menu in choices:
        if tree := build(root, line, menu, nodes):
            return tree, menu
    return richest_tree(root, line, choices[-1:], 4 * nodes)
