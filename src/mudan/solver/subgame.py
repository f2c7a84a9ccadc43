"""A poker spot as a game for the engine, and the engine's answers as arrays over every hand."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mudan.cards import Card
from mudan.odds.evaluation.masks import Floats
from mudan.solver import memory
from mudan.solver.betting import Betting, State
from mudan.solver.boards import Runouts
from mudan.solver.engine.cfr import Cfr
from mudan.solver.engine.game import DEAL, Game
from mudan.solver.hands import RENAMED_CARDS, Ranges, renamed_hands


class Position(NamedTuple):
    """A node of the tree on one board."""

    node: int = 0
    board: int = 0
    renamings: tuple[int, ...] = ()
    """These, in turn, change the real suits into those of the board that stands for this one."""
    before: "Position | None" = None


class Subgame:
    """Heads-up play from the start of a street. The memory must have room for so many threads."""

    def __init__(
        self, ranges: Ranges, betting: Betting, threads: int = 1, most_bytes: int | None = None
    ) -> None:
        self.ranges, self._runouts = ranges, Runouts(ranges)
        boards, hands = self._runouts.counts, ranges.numbers.shape[1]
        with memory.reserved(betting, boards, hands, threads, most_bytes) as self.bytes:
            self.tree = betting.tree()
            self.cfr = Cfr(Game(self.tree, ranges.hands, self._runouts.arrays()))

    def find(self, line: Iterable[int | Card], start: Position | None = None) -> Position:
        """Where some moves and cards lead."""
        at = start or Position()
        for step in line:
            child = self.tree.first_child[at.node]
            if not isinstance(step, Card):
                child += self.moves(at).index(step)
                at = Position(child, at.board, at.renamings, at)
                continue
            board, card = self._runouts.boards[at.board], step.number
            for row in at.renamings:
                card = RENAMED_CARDS[row][card]
            card, row = min((RENAMED_CARDS[row][card], row) for row in board.renamings)
            at = Position(child, board.followers[card], (*at.renamings, row), at)
        return at

    def state(self, at: Position) -> State:
        state: State = self.tree.states[at.node]
        return state

    def player(self, at: Position) -> int:
        """Who acts, or else one of the engine's kinds of node: DEAL, FOLD or SHOWDOWN."""
        return self.tree.nodes[at.node].kind

    def moves(self, at: Position) -> tuple[int, ...]:
        return self.tree.nodes[at.node].moves

    def mix(self, at: Position) -> Floats:
        """By move and hand. It is 0 for a hand that the player cannot hold."""
        return self._spread(at, self.player(at), self.cfr.mix(at.board, at.node), 0)

    def reach(self, at: Position, player: int) -> Floats:
        """Each hand's weight, times the chance that the player takes it here."""
        scale = self.ranges.weights[player].max()
        return self._spread(at, player, self._reach(at, player) * scale, 0)

    def frequencies(self, at: Position, player: int) -> Floats:
        """In proportion to how often each hand is held here, given the opponent's range."""
        opposed = self.cfr.opposed(player, self._reach(at, 1 - player))
        return self._spread(at, player, self._reach(at, player) * opposed, 0)

    def values(self, at: Position, player: int) -> Floats:
        """The chips that each hand expects from here on, so 0 for a fold. NaN if it has none."""
        values: Floats = self._values(at, range(at.node, at.node + 1), player)[0]
        return values

    def move_values(self, at: Position) -> Floats:
        """The acting player's `values`, by move."""
        first = self.tree.first_child[at.node]
        return self._values(at, range(first, first + len(self.moves(at))), self.player(at))

    def _values(self, at: Position, nodes: range, player: int) -> Floats:
        opposed = self.cfr.opposed(player, self._reach(at, 1 - player))
        won = self.cfr.counterfactual_values(at.board, nodes, player)
        state = self.state(at)
        values = won / np.where(opposed > 0, opposed, np.nan) + state.pot / 2 + state.bets[player]
        return self._spread(at, player, values, np.nan)

    def _reach(self, at: Position, player: int) -> Floats:
        presence = self.cfr.game.boards.presence
        reach: Floats = presence[0, player].astype(np.float64)
        while before := at.before:
            if self.player(before) == player:
                move = at.node - self.tree.first_child[before.node]
                reach *= self.cfr.mix(before.board, before.node)[move]
            elif self.player(before) == DEAL:
                reach *= presence[at.board, player]
            at = before
        return reach

    def _spread(
        self, at: Position, player: int, live: NDArray[np.floating], otherwise: float
    ) -> Floats:
        """From an array by the engine's hands to one by all the game's, in the real suits."""
        possible = self.cfr.game.boards.strengths[at.board, player] > 0
        every = np.full((*live.shape[:-1], len(self.ranges.shape.hands)), otherwise, np.float64)
        every[..., self.ranges.numbers[player, possible]] = live[..., possible]
        for row in reversed(at.renamings):
            every = every[..., renamed_hands(self.ranges.shape)[row]]
        return every
