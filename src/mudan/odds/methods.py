"""The two ways to an answer, exact and sampled, and what each would cost.

Costs are rough seconds on one core of a recent desktop. They are worked out, never timed, so
that the same question is always answered in the same way.
"""

import secrets
from collections.abc import Callable, Iterable
from functools import partial
from math import prod

import numpy as np

from mudan.jit.threads import in_order
from mudan.odds.evaluation.evaluator import evaluator
from mudan.odds.matchups import Batch, matchups, symmetries
from mudan.odds.question import Question
from mudan.odds.runouts import EVERYONE, count_boards, preflop_strengths, runouts, scratch_for
from mudan.odds.sampler import Sampler
from mudan.odds.tally import Odds, Tally

Progress = Callable[[float], object]
"""Told now and then how much is done, from 0 to 1. It may raise, to stop the work."""

_ONE = np.ones(1)
_NANOSECOND = 1e-9
_JOB_SECONDS = 0.005
_MOST_DEALS_IN_A_JOB = 1 << 14
# Nanoseconds to count one deal's boards for one player, by the cards to come.
_BOARD_COSTS = (10, 250, 700, 2_500, 12_000, 60_000)


def _job_size(deal_seconds: float) -> int:
    return max(1, min(int(_JOB_SECONDS / deal_seconds), _MOST_DEALS_IN_A_JOB))


def _showdown_seconds(question: Question) -> float:
    compares = 0 if question.shape.board else 2 * question.players**2
    return (10 * question.players + compares) * _NANOSECOND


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
    def __init__(self, question: Question, classes: bool) -> None:
        self.question, self.classes = question, classes
        self.deal_seconds = _showdown_seconds(question)
        if question.to_come:
            patterns = (len(question.shape.ranks) / 13) ** (question.to_come * 0.8)
            passes = question.players * (3 if classes else 1) + 1
            self.deal_seconds = _BOARD_COSTS[question.to_come] * patterns * passes * _NANOSECOND
        self.seconds = self.deal_seconds
        if question.ranges:
            self.images = symmetries(question)
            self.seconds = self._listing_seconds()

    def _listing_seconds(self) -> float:
        question = self.question
        sizes = [len(some.masks) for some in question.ranges]
        deals = steps = float(prod(sizes))
        if len(sizes) > 1:
            # A hand costs the same however light it is, so the deals are counted unweighted.
            plain = [some._replace(weights=np.ones(len(some.masks))) for some in question.ranges]
            sampler = Sampler(question, plain)
            deals = sampler.count_deals()
            steps = min(steps, deals * sampler.attempts_for_a_deal * sum(sizes))
        return (deals * self.deal_seconds + steps * 8 * _NANOSECOND) / int(self.images.shape[1])

    def run(self, threads: int, progress: Progress | None) -> Odds:
        question = self.question
        if not question.ranges:
            return _total([self._score(Batch(question.blank_deals(1), _ONE, 1.0))], progress, None)
        batches = matchups(question, self.images, _job_size(self.deal_seconds))
        return _total(in_order(self._score, batches, threads), progress, None)

    def _score(self, batch: Batch) -> tuple[Tally, float]:
        question, tally = self.question, Tally(self.question, self.classes)
        if not question.to_come:
            tally.score(batch.deals | question.board, batch.weights)
            return tally, batch.done
        table = runouts(question.shape.ranks)
        tables = evaluator(question.ranking), table, preflop_strengths(question.ranking)
        count = partial(count_boards, *tables, *scratch_for(table))
        count(batch.deals, batch.weights, question.board, question.unseen, EVERYONE, tally.winners)
        if self.classes:
            for seat, sums in enumerate(tally.classes):
                count(batch.deals, batch.weights, question.board, question.unseen, seat, sums)
        return tally, batch.done


class Sampled:
    def __init__(self, question: Question, classes: bool) -> None:
        self.question, self.classes = question, classes
        self.sampler = sampler = Sampler(question, question.ranges)
        attempt = 1.5 * len(sampler.pool.masks) if sampler.crowded else 15 * len(sampler.pool.seats)
        drawing = (30 + attempt * sampler.attempts_for_a_deal) * _NANOSECOND
        self.deal_seconds = drawing + _showdown_seconds(question)

    def run(self, trials: int, seed: int | None, threads: int, progress: Progress | None) -> Odds:
        seed = secrets.randbits(64) if seed is None else seed
        size = _job_size(self.deal_seconds)

        def score(start: int) -> tuple[Tally, float]:
            count = min(size, trials - start)
            tally = Tally(self.question, self.classes)
            tally.score(*self.sampler.deal(count, f"{seed:x} {start}"))
            return tally, (start + count) / trials

        return _total(in_order(score, range(0, trials, size), threads), progress, trials)
