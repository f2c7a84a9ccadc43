"""Win rates with 95% intervals. A deal, with all of its hands, is one independent sample."""

import math
import statistics

import msgspec

from mudan.bots.arena.match import Batch, Match

# Student's t at 97.5%, for the fewest degrees of freedom. Beyond these a series is within 0.2%.
_FEW_DEGREES = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776, 5: 2.571, 6: 2.447, 7: 2.365, 8: 2.306}


class Score(msgspec.Struct, frozen=True):
    name: str
    seats: int
    per_100: float
    """Stakes won in 100 hands, by each of its seats."""
    low: float
    high: float
    faults: int
    first_fault: str | None


class Tally:
    """Running sums, in whole chips, so that a match of any length takes the same memory."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self.deals = 0
        self._sums = [0] * len(match.players)
        self._squares = [0] * len(match.players)
        self._faults = [0] * len(match.players)
        self._first_faults: dict[int, str] = {}

    def add(self, batch: Batch) -> None:
        self.deals += len(batch.winnings)
        for winnings in batch.winnings:
            for player, chips in enumerate(winnings):
                self._sums[player] += chips
                self._squares[player] += chips * chips
        for player, why in batch.faults:
            self._faults[player] += 1
            self._first_faults.setdefault(player, why)

    def scores(self) -> list[Score]:
        """Needs two deals or more."""
        return [self._score(player) for player in range(len(self._match.players))]

    def _score(self, player: int) -> Score:
        match, deals, total = self._match, self.deals, self._sums[player]
        seats = match.lineup.count(player)
        scale = 100 / (match.game.stake * match.seats * seats)
        variance = (deals * self._squares[player] - total * total) / (deals * (deals - 1))
        rate = scale * total / deals
        margin = scale * student_t(deals - 1) * math.sqrt(variance / deals)
        faults = self._faults[player], self._first_faults.get(player)
        return Score(match.players[player], seats, rate, rate - margin, rate + margin, *faults)


def student_t(degrees: int) -> float:
    """How many standard errors a 95% interval reaches to each side."""
    z = statistics.NormalDist().inv_cdf(0.975)
    series = z + (z**3 + z) / (4 * degrees) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * degrees**2)
    return _FEW_DEGREES.get(degrees, series)
