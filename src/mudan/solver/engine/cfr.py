"""Discounted CFR (Brown and Sandholm, 2019), with the players updated in turn."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cached_property
from itertools import accumulate, pairwise
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from mudan.jit import simd
from mudan.jit.threads import Team
from mudan.solver.engine.game import DECK, LANES, Game
from mudan.solver.engine.layout import lay_out
from mudan.solver.engine.passes import FOLLOW, RESPOND, TRAIN, Strategy, walk
from mudan.solver.engine.terminals import Scratch, unblocked_reach

Numbers: TypeAlias = NDArray[np.float32]
Tour: TypeAlias = NDArray[np.int64]

# Work is counted in vectors of regrets, and a pass takes some tens of nanoseconds for each.
_LEAST_TO_SHARE = 12_000
_JOB = 4_000
_MOST_IN_A_CALL = 2_000_000


def _tables(*sizes: int) -> list[simd.Table]:
    space = simd.zeros(sum(sizes), LANES)
    return [space[start:stop] for start, stop in pairwise(accumulate(sizes, initial=0))]


class Cfr:
    """A game's regrets and average strategy. No result depends on the number of threads."""

    def __init__(self, game: Game) -> None:
        self.game, self.iterations = game, 0
        self._layout, self._extent = lay_out(game)
        self._hands = game.hands.weights.shape[1]
        self._strategy = Strategy(*_tables(self._extent.regrets, self._extent.regrets))
        self._scratches = [self._new_scratch()]
        self._team: Team | None = None
        self.brief = max(_MOST_IN_A_CALL // (2 * self._extent.regrets + 1), 1)
        """How many iterations take about a tenth of a second, and at least one."""

    def _new_scratch(self) -> Scratch:
        return Scratch(*_tables(self._extent.rows, self._hands + 1, self._hands, DECK))

    @contextmanager
    def threads(self, count: int) -> Iterator[None]:
        """Inside this, threads share the boards that follow the first, if that is worth while."""
        if count == 1 or self._extent.regrets < _LEAST_TO_SHARE or len(self._jobs) < 2:
            yield
            return
        count = min(count, len(self._jobs))
        self._scratches += [self._new_scratch() for _ in range(1, count)]
        try:
            with closing(Team(count)) as self._team:
                yield
        finally:
            self._team = None
            del self._scratches[1:]

    def iterate(self, count: int) -> None:
        for start in range(0, count, self.brief):
            some = min(self.brief, count - start)
            self._passes(TRAIN, range(2 * self.iterations, 2 * (self.iterations + some)))
            self.iterations += some

    def value(self, player: int) -> float:
        """What the player wins when both keep to the average strategy."""
        return self._passes(FOLLOW, range(player, player + 1)) / self.deals

    def exploitability(self) -> float:
        """The mean of what the two best responses gain. The game's value cancels out."""
        return max(self._passes(RESPOND, range(2)) / self.deals / 2, 0.0)

    def mix(self, board: int, node: int) -> Numbers:
        """The average strategy, by move and hand."""
        sums = self._entries(self._strategy.sums, board, node).reshape(-1, self._hands)
        sums = sums + (sums.sum(axis=0) == 0)
        mix: Numbers = sums / sums.sum(axis=0)
        return mix

    def counterfactual_values(self, board: int, nodes: range, player: int) -> Numbers:
        """By node and hand: what it wins, summed over the opponent's reach."""
        tour, parents = self._layout.tour, self.game.boards.parents
        start, end = (int((tour == stop).argmax()) for stop in (board, ~board))
        ancestors: list[int] = []
        while (board := int(parents[board])) >= 0:
            ancestors.insert(0, board)
        visit = np.array([*ancestors, *tour[start : end + 1].tolist()])
        self._walk(0, visit, FOLLOW, range(player, player + 1))
        width = self._hands // LANES
        rows = self._scratches[0].rows[nodes.start * width : nodes.stop * width]
        return rows.reshape(len(nodes), -1).copy()

    def opposed(self, player: int, reach: NDArray[np.float64]) -> NDArray[np.float64]:
        """For each of the player's hands, how much of the opponent's reach it does not block."""
        opposed = np.zeros(self._hands)
        unblocked_reach(self._layout.hands, player, reach, np.zeros(DECK), opposed)
        return opposed

    @cached_property
    def deals(self) -> float:
        """The weight of all the pairs of hands that can be dealt together."""
        weights = self.game.hands.weights.astype(np.float64)
        return float(self.opposed(0, weights[1]) @ weights[0])

    @cached_property
    def _jobs(self) -> list[Tour]:
        """The tour between entering and leaving the first board, cut between its followers."""
        tour, boards = self._layout.tour[1:-1], self._layout.boards
        starts = np.flatnonzero((tour >= 0) & (boards["street"][tour] == 1))
        together = max(_JOB * len(starts) // (self._extent.regrets + 1), 1)
        return np.split(tour, starts[together::together])

    def _entries(self, table: simd.Table, board: int, node: int) -> Numbers:
        """A view of a node's part of a table, by move, vector and lane."""
        record = self._layout.nodes[node]
        start, moves = self._layout.boards[board]["place"] + record["place"], record["moves"]
        part = table[start : start + moves * self._hands // LANES]
        return part.reshape(-1, moves, LANES).transpose(1, 0, 2)

    def _passes(self, mode: int, turns: range) -> float:
        if not self._team and self._extent.regrets <= _MOST_IN_A_CALL:
            return self._walk(0, self._layout.tour, mode, turns)
        return sum(self._pass_in_jobs(mode, range(turn, turn + 1)) for turn in turns)

    def _pass_in_jobs(self, mode: int, turn: range) -> float:
        def work(member: int, tour: Tour) -> float:
            return self._walk(member, tour, mode, turn)

        work(0, self._layout.tour[:1])
        if self._team:
            self._team.share(work, self._jobs)
        else:
            for job in self._jobs:  # Python hears Ctrl-C between them
                work(0, job)
        return work(0, self._layout.tour[-1:])

    def _walk(self, member: int, tour: Tour, mode: int, turns: range) -> float:
        space = self._scratches[member], self._scratches[0].rows
        return walk(self._layout, self._strategy, *space, tour, mode, turns.start, turns.stop)
