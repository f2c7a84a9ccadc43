"""Win rates with 95% intervals. A deal, with all of its hands, is one independent sample."""

import math
import statistics

import msgspec

from mudan.bots.arena.match import Batch, Match

# Student's t at 97.5%, for the fewest degrees of freedom. Beyond these a series is within 0.2%.
_FEW_DEGREES = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776, 5: 2.571, 6: 2.447, 7: 2.365, 8: 2.306}


class Rate(msgspec.Struct, frozen=True):
    per_100: float
    """Stakes won in 100 hands, by each of a player's seats."""
    low: float
    high: float


class Result(msgspec.Struct, frozen=True):
    name: str
    seats: int
    per_100: float
    low: float
    high: float
    faults: int
    first_fault: str | None
    adjusted: Rate
    """The rate with the luck taken out of all-in pots."""


class Moments:
    """Running sums, so that a match of any length takes the same memory."""

    def __init__(self) -> None:
        self._count = 0
        self._sum: float = 0
        self._squares: float = 0

    def add(self, sample: float) -> None:
        self._count += 1
        self._sum += sample
        self._squares += sample * sample

    def rate(self, scale: float) -> Rate:
        """Needs two samples or more."""
        count, total = self._count, self._sum
        variance = max(count * self._squares - total * total, 0) / (count * (count - 1))
        rate = scale * total / count
        margin = scale * student_t(count - 1) * math.sqrt(variance / count)
        return Rate(rate, rate - margin, rate + margin)


class Tally:
    def __init__(self, match: Match) -> None:
        self._match = match
        self.deals = 0
        self._won = [Moments() for _ in match.players]
        self._expected = [Moments() for _ in match.players]
        self._faults = [0] * len(match.players)
        self._first_faults: dict[int, str] = {}

    def add(self, batch: Batch) -> None:
        self.deals += len(batch.winnings)
        for winnings, expected in zip(batch.winnings, batch.expected, strict=True):
            for player, chips in enumerate(winnings):
                self._won[player].add(chips)
                self._expected[player].add(expected[player])
        for player, why in batch.faults:
            self._faults[player] += 1
            self._first_faults.setdefault(player, why)

    def scores(self) -> list[Result]:
        """Needs two deals or more."""
        return [self._result(player) for player in range(len(self._match.players))]

    def _result(self, player: int) -> Result:
        match = self._match
        seats = match.lineup.count(player)
        scale = 100 / (match.game.stake * match.seats * seats)
        won, adjusted = self._won[player].rate(scale), self._expected[player].rate(scale)
        faults = self._faults[player], self._first_faults.get(player)
        name = match.players[player]
        return Result(name, seats, won.per_100, won.low, won.high, *faults, adjusted)


def student_t(degrees: int) -> float:
    """How many standard errors a 95% interval reaches to each side."""
    z = statistics.NormalDist().inv_cdf(0.975)
    series = z + (z**3 + z) / (4 * degrees) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * degrees**2)
    return _FEW_DEGREES.get(degrees, series)
