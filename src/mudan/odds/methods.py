"""The two ways to an answer, exact and sampled, and what each would cost.

Costs are rough seconds on one core of a recent desktop. They are worked out, never timed, so
that the same question is always answered in the same way.
"""

import secrets
from collections.abc import Callable, Iterable
from functools import partial
from math import prod

import numpy as np

from mudan.odds.boards import EVERYONE, count_boards, runouts, scratch_for
from mudan.odds.dealer import Dealer
from mudan.odds.evaluator import evaluator
from mudan.odds.jobs import in_order
from mudan.odds.matchups import Batch, matchups, symmetries
from mudan.odds.spot import Spot
from mudan.odds.tally import Odds, Tally

Progress = Callable[[float], object]
"""Told now and then how much is done, from 0 to 1. It may raise, to stop the work."""

_NANOSECOND = 1e-9
_JOB_SECONDS = 0.005
_MOST_DEALS_IN_A_JOB = 1 << 14
# Nanoseconds to count one deal's boards for one player, by the cards to come.
_BOARD_COSTS = (10, 250, 700, 2_500, 12_000, 60_000)


def _job_size(deal_seconds: float) -> int:
    return max(1, min(int(_JOB_SECONDS / deal_seconds), _MOST_DEALS_IN_A_JOB))


def _showdown_seconds(spot: Spot) -> float:
    compares = 0 if spot.shape.board else 2 * spot.players**2
    return (10 * spot.players + compares) * _NANOSECOND


def _total(
    parts: Iterable[tuple[Tally, float]], progress: Progress | None, trials: int | None
) -> Odds:
    total = None
    for part, done in parts:
        if total is None:
            total = part
        else:
            total.add(part)
        if progress:
            progress(done)
    assert total is not None
    return total.odds(trials)


class Exact:
    def __init__(self, spot: Spot, classes: bool) -> None:
        self.spot, self.classes = spot, classes
        self.deal_seconds = _showdown_seconds(spot)
        if spot.to_come:
            patterns = (len(spot.shape.ranks) / 13) ** (spot.to_come * 0.8)
            passes = spot.players * (3 if classes else 1) + 1
            self.deal_seconds = _BOARD_COSTS[spot.to_come] * patterns * passes * _NANOSECOND
        self.seconds = self.deal_seconds
        if spot.ranges:
            self.images = symmetries(spot)
            self.seconds = self._listing_seconds()

    def _listing_seconds(self) -> float:
        spot = self.spot
        sizes = [len(some.masks) for some in spot.ranges]
        deals = steps = float(prod(sizes))
        if len(sizes) > 1:
            # A hand costs the same however light it is, so the deals are counted unweighted.
            plain = [some._replace(weights=np.ones(len(some.masks))) for some in spot.ranges]
            dealer = Dealer(spot, plain)
            deals = dealer.count_deals()
            steps = min(steps, deals * dealer.attempts_for_a_deal * sum(sizes))
        return (deals * self.deal_seconds + steps * 8 * _NANOSECOND) / int(self.images.shape[1])

    def run(self, threads: int, progress: Progress | None) -> Odds:
        spot = self.spot
        batches: Iterable[Batch] = [Batch(spot.blank_deals(1), np.ones(1), 1.0)]
        if spot.ranges:
            batches = matchups(spot, self.images, _job_size(self.deal_seconds))
        return _total(in_order(self._score, batches, threads), progress, None)

    def _score(self, batch: Batch) -> tuple[Tally, float]:
        spot, tally = self.spot, Tally(self.spot, self.classes)
        if not spot.to_come:
            tally.score(batch.deals | spot.board, batch.weights)
            return tally, batch.done
        table = runouts(spot.shape.ranks)
        count = partial(count_boards, evaluator(spot.ranking), table, scratch_for(table))
        count(batch.deals, batch.weights, spot.board, spot.unseen, EVERYONE, tally.winners)
        if self.classes:
            for seat, sums in enumerate(tally.classes):
                count(batch.deals, batch.weights, spot.board, spot.unseen, seat, sums)
        return tally, batch.done


class Sampled:
    def __init__(self, spot: Spot, classes: bool) -> None:
        self.spot, self.classes = spot, classes
        self.dealer = dealer = Dealer(spot, spot.ranges)
        attempt = 1.5 * len(dealer.pool.masks) if dealer.crowded else 15 * len(dealer.pool.seats)
        drawing = (30 + attempt * dealer.attempts_for_a_deal) * _NANOSECOND
        self.deal_seconds = drawing + _showdown_seconds(spot)

    def run(self, trials: int, seed: int | None, threads: int, progress: Progress | None) -> Odds:
        seed = secrets.randbits(64) if seed is None else seed
        size = _job_size(self.deal_seconds)

        def score(start: int) -> tuple[Tally, float]:
            count = min(size, trials - start)
            tally = Tally(self.spot, self.classes)
            tally.score(*self.dealer.deal(count, f"{seed:x} {start}"))
            return tally, (start + count) / trials

        return _total(in_order(score, range(0, trials, size), threads), progress, trials)
