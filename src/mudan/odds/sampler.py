"""Deals at random from ranges, so that every deal is as likely as its weights say.

Drawing each hand from what the earlier players left would favour those players. So hands are
drawn independently, and a deal with a clash is thrown away whole. Where ranges are so crowded that
nearly every deal clashes, hands are drawn from what is left after all, and each deal is weighted
by how much likelier it is than its draws were, which removes the bias.
"""

from math import comb, prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mudan.errors import MudanError
from mudan.jit.cache import kernel
from mudan.jit.random import STEP, below, fraction, stream
from mudan.odds.evaluation.masks import CARD_BITS, Floats, Integers, Masks
from mudan.odds.question import Question, Range

# Clashes are thrown away while at least this many deals in this many attempts are sound.
_SOUND_DEALS, _ATTEMPTS = 20, 4000
# The search for a deal gives up after looking at this many hands, a fraction of a second's work.
_HANDS_TO_SEARCH = 150_000_000
_NO_LIMIT = 1 << 62
# Deals that are finished together: few enough to stay in the processor's nearest cache.
_BLOCK = 512


class Pool(NamedTuple):
    """Several ranges, end to end."""

    seats: Integers
    starts: Integers
    masks: Masks
    weights: Floats
    leanings: Floats
    """What a crowded deal draws by: half weight, half even, since others may force a light hand."""
    cumulative: Floats
    """Rises to 1 within each range."""
    guide: Integers
    """The i-th of a range's n entries is where to start looking for a draw of i / n or more."""


def pool_of(ranges: list[Range]) -> Pool:
    starts = np.cumsum([0, *(len(some.masks) for some in ranges)])
    size = starts[-1]
    seats = np.array([some.seat for some in ranges], np.int64)
    masks, guide = np.empty((2, size), np.int64)
    weights, leanings, cumulative = np.empty((3, size))
    for some, start, stop in zip(ranges, starts, starts[1:], strict=False):
        sums = some.weights.cumsum()
        sums /= sums[-1]
        masks[start:stop], weights[start:stop] = some.masks, some.weights
        leanings[start:stop] = some.weights + some.weights.mean()
        cumulative[start:stop] = sums
        guide[start:stop] = start + sums.searchsorted(np.arange(len(sums)) / len(sums))
    return Pool(seats, starts, masks, weights, leanings, cumulative, guide)


class Sampler:
    """Deals one question. Making one proves that its ranges can be dealt together."""

    def __init__(self, question: Question, ranges: list[Range]) -> None:
        self.question = question
        self.pool = pool_of([some for some in ranges if not some.is_random])
        self.random_seats = np.array([some.seat for some in ranges if some.is_random], np.int64)
        self._hands = question.shape.masks[question.shape.masks & ~question.unseen == 0]
        self._cards = CARD_BITS[CARD_BITS & question.unseen != 0]
        self.crowded = False
        self.attempts_for_a_deal = 1.0
        self._mean_weight = 1.0
        if len(self.pool.seats) > 1:
            self._try_out()

    def _try_out(self) -> None:
        _, weights, attempts = self._draw(_SOUND_DEALS, stream("trial run"), _ATTEMPTS)
        if len(weights) < _SOUND_DEALS:
            self.crowded = True
            limit = _HANDS_TO_SEARCH // len(self.pool.masks)
            _, weights, attempts = self._draw(_SOUND_DEALS, stream("trial run"), limit)
        if not len(weights):
            raise MudanError("ranges_clash")
        self.attempts_for_a_deal = attempts / len(weights)
        self._mean_weight = float(weights.mean())

    def count_deals(self) -> float:
        """About how many ways there are to deal the players, if all weights are 1."""
        hole = self.question.shape.hole
        left = self.question.unseen.bit_count() - hole * len(self.pool.seats)
        random = prod(
            comb(left - hole * earlier, hole) for earlier in range(len(self.random_seats))
        )
        ranged = self._mean_weight if self.crowded else prod(np.diff(self.pool.starts).tolist())
        return float(ranged * random / self.attempts_for_a_deal)

    def deal(self, count: int, name: str) -> tuple[Masks, Floats]:
        """Finished deals and their weights. The same `name` gives the same deals."""
        question = self.question
        deals, weights, _ = self._draw(count, stream(f"{name} ranges"), _NO_LIMIT)
        unseen = self._hands, self._cards
        scratch = np.empty((3, _BLOCK), np.int64), np.empty(_BLOCK, np.uint32)
        _finish(
            deals,
            self.random_seats,
            *unseen,
            question.board,
            question.to_come,
            *scratch,
            stream(name),
        )
        return deals, weights

    def _draw(self, count: int, state: np.uint64, limit: int) -> tuple[Masks, Floats, int]:
        deals, weights = self.question.blank_deals(count), np.ones(count)
        if not len(self.pool.seats):
            return deals, weights, count
        draw = _draw_from_what_is_left if self.crowded else _draw_independently
        dealt, attempts = draw(self.pool, deals, weights, state, limit)
        return deals, weights[:dealt], attempts


@kernel
def _draw_independently(
    pool: Pool, deals: Masks, weights: Floats, state: np.uint64, limit: int
) -> tuple[int, int]:
    dealt = attempts = 0
    while dealt < len(weights) and attempts < limit:
        attempts += 1
        used = 0
        for player in range(len(pool.seats)):
            state += STEP
            draw = fraction(state)
            start = pool.starts[player]
            hand = pool.guide[start + int(draw * (pool.starts[player + 1] - start))]
            while pool.cumulative[hand] <= draw:
                hand += 1
            if pool.masks[hand] & used:
                break
            used |= pool.masks[hand]
            deals[pool.seats[player], dealt] = pool.masks[hand]
        else:
            dealt += 1
    return dealt, attempts


@kernel
def _draw_from_what_is_left(
    pool: Pool, deals: Masks, weights: Floats, state: np.uint64, limit: int
) -> tuple[int, int]:
    dealt = attempts = 0
    while dealt < len(weights) and attempts < limit:
        attempts += 1
        used, weight = 0, 1.0
        for player in range(len(pool.seats)):
            hand, stop = pool.starts[player], pool.starts[player + 1]
            left = 0.0
            for other in range(np.uint64(hand), np.uint64(stop)):
                left += pool.leanings[other] * (pool.masks[other] & used == 0)
            if left == 0:
                break
            state += STEP
            draw, passed = fraction(state) * left, 0.0
            for other in range(np.uint64(hand), np.uint64(stop)):
                passed += pool.leanings[other] * (pool.masks[other] & used == 0)
                if passed > draw:
                    hand = np.int64(other)
                    break
            weight *= left * pool.weights[hand] / pool.leanings[hand]
            used |= pool.masks[hand]
            deals[pool.seats[player], dealt] = pool.masks[hand]
        else:
            weights[dealt] = weight
            dealt += 1
    return dealt, attempts


@kernel
def _draw_for_each(
    choices: Masks, used: Masks, drawn: Masks, waiting: NDArray[np.uint32], state: np.uint64
) -> np.uint64:
    """Draws for each deal one of `choices` that is clear of its `used` cards, and marks it used.

    A deal whose draw clashes waits for the next pass, which spares the processor a branch that
    it could not predict.
    """
    for deal in range(len(used)):
        waiting[deal] = deal
    count = np.uint64(len(used))
    while count:
        again = np.uint64(0)
        for place in range(count):
            state += STEP
            cards, waiter = choices[below(state, len(choices))], waiting[place]
            drawn[waiter] = cards
            waiting[again] = waiter
            again += np.uint64(cards & used[waiter] != 0)
        count = again
    _merge(used, drawn)
    return state


@kernel
def _finish(
    deals: Masks,
    random_seats: Integers,
    hands: Masks,
    cards: Masks,
    board: int,
    to_come: int,
    scratch: Masks,
    waiting: NDArray[np.uint32],
    state: np.uint64,
) -> None:
    """Deals the random players and the rest of the board, and gives every player the board."""
    for start in range(0, deals.shape[1], _BLOCK):
        size = min(_BLOCK, deals.shape[1] - start)
        used, drawn, shared = scratch[0][:size], scratch[1][:size], scratch[2][:size]
        for deal in range(size):
            used[deal], shared[deal] = 0, board
        for seat in range(len(deals)):
            _merge(used, deals[seat][start : start + size])
        for seat in random_seats:
            state = _draw_for_each(hands, used, deals[seat][start : start + size], waiting, state)
        # Two cards in one draw, where it can, halves the work.
        for left in range(to_come, 0, -2):
            state = _draw_for_each(hands if left > 1 else cards, used, drawn, waiting, state)
            _merge(shared, drawn)
        for seat in range(len(deals)):
            _merge(deals[seat][start : start + size], shared)


@kernel
def _merge(masks: Masks, more: Masks) -> None:
    for deal in range(len(masks)):
        masks[deal] |= more[deal]
