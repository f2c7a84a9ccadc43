"""Plays the heads-up solution."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mudan.bots.policies import Policy, policy_of
from mudan.bots.zhajinhua.strengths import bonus_at_stake, usual_strength
from mudan.bots.zhajinhua.tree import CALL, COMPARE, FOLD, LOOK, extend
from mudan.games import Action, Call, Compare, Fold, Look, Raise, View, Zhajinhua
from mudan.games.events import Began, Called, Looked, Raised

BUCKETS = 32
CERTAIN = 255
PREMIUM = "trips", "straight_flush"


class Strategy(NamedTuple):
    """What to do after each line of play that the strategy itself can walk into, for both seats.

    Line `lines[n]` owns the rows from `first[n]` up to `first[n + 1]`. A row gives a move and its
    share, out of CERTAIN, for each bucket. A bucket that never gets there has no shares.
    """

    lines: NDArray[np.int64]
    first: NDArray[np.int32]
    moves: NDArray[np.uint8]
    shares: NDArray[np.uint8]

    def after(self, line: int) -> tuple[list[int], NDArray[np.uint8]]:
        """The moves after a line and their shares; none if the strategy never plays into it."""
        node = int(self.lines.searchsorted(line))
        known = node < len(self.lines) and self.lines[node] == line
        rows = slice(self.first[node], self.first[node + 1]) if known else slice(0)
        return self.moves[rows].tolist(), self.shares[rows]


class Solution(NamedTuple):
    strategy: Strategy
    buckets: NDArray[np.uint8]
    """By strength, from the weakest."""
    betting: tuple[int, ...]
    """The rules that it solves."""


def betting_rules(game: Zhajinhua) -> tuple[int, ...]:
    """The rules that shape the tree. The others change which hands stand where."""
    limits = game.max_rounds, game.cap, game.compare_from, game.compare_cost, game.blind_rounds
    return (*limits, *game.units)


def policy(solution: Solution, game: Zhajinhua, view: View) -> Policy:
    """Empty in a hand that the solution does not cover, or would not have played into."""
    began = view.events[0]
    assert isinstance(began, Began)
    if len(began.stacks) != 2 or min(began.stacks) < game.cap * game.ante:
        return {}
    if betting_rules(game) != solution.betting or bonus_at_stake(view):
        return {}

    moves, shares = solution.strategy.after(line_of(game, view))
    # While blind, every bucket plays alike.
    weights = shares[:, solution.buckets[usual_strength(view) - 1] if view.hand else 0].tolist()
    if view.hand and view.hand.category in PREMIUM and view.legal.compare_with:
        # In lines that no sound opponent takes, the solver has had no reason to learn this.
        moves = [COMPARE if move == FOLD else move for move in moves]
    return policy_of(zip([action(game, view, move) for move in moves], weights, strict=True))


def line_of(game: Zhajinhua, view: View) -> int:
    """The hand so far as a line of the tree, where a look out of turn waits for its own turn."""
    line, waiting = 0, set()
    for event in view.events:
        if isinstance(event, Looked):
            waiting.add(event.seat)
        elif isinstance(event, Called | Raised):
            if event.seat in waiting:
                waiting.remove(event.seat)
                line = extend(line, LOOK)
            step = game.units.index(event.to // game.ante) if isinstance(event, Raised) else 0
            line = extend(line, CALL + step)
    return extend(line, LOOK) if view.seat in waiting else line


def action(game: Zhajinhua, view: View, move: int) -> Action:
    if move == COMPARE:
        return Compare(view.legal.compare_with[0])
    if move > CALL:
        return Raise(game.units[move - CALL] * game.ante)
    return Fold() if move == FOLD else Look() if move == LOOK else Call()
