"""No-limit betting between two players, with a few sizes. Its tests hold it to `mudan.games`."""

import math
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

import msgspec
from msgspec.structs import astuple

from mudan.solver.engine import game
from mudan.solver.engine.game import Tree, TreeNode

ALL_IN = math.inf
"""The size that bets everything."""
FOLD = -1
"""Every other move is the mover's total on the street after it."""

# In place of a player: nobody acts, because the street's betting is over or a player has folded.
_CLOSED, _FOLDED = 2, 3


class Sizes(NamedTuple):
    """One street's sizes, as shares of the pot."""

    bets: tuple[float, ...]
    raises: tuple[float, ...]


class State(msgspec.Struct, frozen=True, gc=False):
    pot: int
    """The chips from before this street."""
    stack: int
    """The effective stack as this street began."""
    bets: tuple[int, int] = (0, 0)
    player: int = 0
    """Who acts. Player 0 opens every later street."""
    step: int = 0
    """What the last bet or raise added."""
    acted: bool = False
    """Whether the other player has acted on this street, so that a check or a call ends it."""
    street: int = 0
    """Counted from the first state's."""


@lru_cache(maxsize=256)
def _ratio(share: float) -> tuple[int, int]:
    """The fraction that was meant, so that 0.145 of 100 is exactly a half and rounds up."""
    return Fraction(share).limit_denominator(10**9).as_integer_ratio()


class Betting:
    """`sizes` has an entry for each street that is left. On a later street whose entry is None,
    the card is dealt and nobody acts."""

    def __init__(self, start: State, sizes: Sequence[Sizes | None], least_bet: int) -> None:
        self.start, self.sizes, self.least_bet = start, sizes, least_bet
        self._nodes: dict[State, TreeNode] = {}

    def tree(self) -> Tree:
        return Tree(self.start, self.expand)

    def expand(self, state: State) -> TreeNode:
        """Many lines share a state, so each one's node is kept."""
        if (node := self._nodes.get(state)) is None:
            make = self._decision if state.player < _CLOSED else self._ending
            node = self._nodes[state] = make(state)
        return node

    def _ending(self, state: State) -> TreeNode:
        pot, stack, bets, player, _, _, street = astuple(state)
        # Stakes are counted from an even split of the pot, so that the two sum to zero.
        stake = pot / 2 + min(bets)
        if player == _FOLDED:
            return TreeNode(game.FOLD, stake if bets[0] > bets[1] else -stake)
        if street + 1 == len(self.sizes):
            return TreeNode(game.SHOWDOWN, stake)
        opener = 0 if stack > bets[0] and self.sizes[street + 1] else _CLOSED
        after = State(pot + sum(bets), stack - bets[0], player=opener, street=street + 1)
        return TreeNode(game.DEAL, states=(after,))

    def _decision(self, state: State) -> TreeNode:
        pot, stack, bets, player, step, acted, street = astuple(state)
        bet, other = bets[1 - player], 1 - player
        after = {}
        if bet > bets[player]:
            after[FOLD] = State(pot, stack, bets, _FOLDED, 0, True, street)
        after[bet] = State(pot, stack, (bet, bet), _CLOSED if acted else other, 0, True, street)
        if bet < stack:
            for total in sorted(self._totals(state, bet, bet + max(step, self.least_bet))):
                raised = (bet, total) if player else (total, bet)
                after[total] = State(pot, stack, raised, other, total - bet, True, street)
        return TreeNode(player, 0, tuple(after), tuple(after.values()))

    def _totals(self, state: State, bet: int, least: int) -> set[int]:
        sizes, stack = self.sizes[state.street], state.stack
        assert sizes
        totals, called = set(), state.pot + 2 * bet
        for share in sizes.raises if bet else sizes.bets:
            if share == ALL_IN:
                totals.add(stack)
            else:
                over, under = _ratio(share)
                rounded = (2 * called * over + under) // (2 * under)
                totals.add(min(max(bet + rounded, least), stack))
        return totals
