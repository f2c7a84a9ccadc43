"""Deals at random from ranges, so that every deal is as likely as its weights say.

Drawing each hand from what the earlier players left would favour those players. So hands are
drawn independently, and a deal with a clash is thrown away whole. Where ranges overlap so much that
nearly every deal clashes, hands are drawn from what is left after all, and the deal is weighted
by how much was left, which removes the bias.
"""

import hashlib
from math import comb, prod
from typing import NamedTuple

import numpy as np

from mudan.errors import MudanError
from mudan.odds.cache import kernel
from mudan.odds.masks import CARD_BITS, Floats, Integers, Masks
from mudan.odds.spot import Range, Spot

# Clashes are thrown away while at least this many deals in this many attempts are sound.
_SOUND_DEALS, _ATTEMPTS = 20, 4000
# The search for a deal gives up after looking at this many hands, a fraction of a second's work.
_HANDS_TO_SEARCH = 150_000_000
_NO_LIMIT = 1 << 62


class Pool(NamedTuple):
    """Several ranges, end to end."""

    seats: Integers
    starts: Integers
    masks: Masks
    weights: Floats
    cumulative: Floats
    """Rises to 1 within each range."""
    guide: Integers
    """The i-th of a range's n entries is where to start looking for a draw of i / n or more."""


def pool_of(ranges: list[Range]) -> Pool:
    starts = np.cumsum([0, *(len(some.masks) for some in ranges)])
    size = starts[-1]
    seats = np.array([some.seat for some in ranges], np.int64)
    masks, guide = np.empty((2, size), np.int64)
    weights, cumulative = np.empty((2, size))
    for some, start, stop in zip(ranges, starts, starts[1:], strict=False):
        sums = some.weights.cumsum()
        sums /= sums[-1]
        masks[start:stop], weights[start:stop] = some.masks, some.weights
        cumulative[start:stop] = sums
        guide[start:stop] = start + sums.searchsorted(np.arange(len(sums)) / len(sums))
    return Pool(seats, starts, masks, weights, cumulative, guide)


class Dealer:
    """Deals one spot. Making one proves that its ranges can be dealt together."""

    def __init__(self, spot: Spot, ranges: list[Range]) -> None:
        self.spot = spot
        self.pool = pool_of([some for some in ranges if not some.is_random])
        self.random_seats = np.array([some.seat for some in ranges if some.is_random], np.int64)
        self.crowded = False
        self.attempts_for_a_deal = 1.0
        self._mean_weight = 1.0
        if len(self.pool.seats) > 1:
            self._try_out()

    def _try_out(self) -> None:
        _, weights, attempts = self._draw(_SOUND_DEALS, _stream("trial run"), _ATTEMPTS)
        if len(weights) < _SOUND_DEALS:
            self.crowded = True
            limit = _HANDS_TO_SEARCH // len(self.pool.masks)
            _, weights, attempts = self._draw(_SOUND_DEALS, _stream("trial run"), limit)
        if not len(weights):
            raise MudanError("ranges_clash")
        self.attempts_for_a_deal = attempts / len(weights)
        self._mean_weight = float(weights.mean())

    def count_deals(self) -> float:
        """About how many ways there are to deal the players, if all weights are 1."""
        hole = self.spot.shape.hole
        left = self.spot.unseen.bit_count() - hole * len(self.pool.seats)
        random = prod(
            comb(left - hole * earlier, hole) for earlier in range(len(self.random_seats))
        )
        ranged = self._mean_weight if self.crowded else prod(np.diff(self.pool.starts).tolist())
        return float(ranged * random / self.attempts_for_a_deal)

    def deal(self, count: int, stream: str) -> tuple[Masks, Floats]:
        """Finished deals and their weights. The same `stream` gives the same deals."""
        spot = self.spot
        deals, weights, _ = self._draw(count, _stream(f"{stream} ranges"), _NO_LIMIT)
        deck = CARD_BITS[CARD_BITS & spot.unseen != 0]
        state = _stream(f"{stream} cards")
        _finish(deals, deck, self.random_seats, spot.shape.hole, spot.board, spot.to_come, state)
        return deals, weights

    def _draw(self, count: int, state: np.uint64, limit: int) -> tuple[Masks, Floats, int]:
        deals, weights = np.tile(self.spot.held, (count, 1)), np.ones(count)
        if not len(self.pool.seats):
            return deals, weights, count
        draw = _draw_from_what_is_left if self.crowded else _draw_independently
        dealt, attempts = draw(self.pool, deals, weights, state, limit)
        return deals[:dealt], weights[:dealt], attempts


def _stream(name: str) -> np.uint64:
    return np.uint64(int.from_bytes(hashlib.blake2b(name.encode(), digest_size=8).digest()))


# SplitMix64 (Steele, Lea and Flood, 2014): a counter, scrambled.
_STEP = np.uint64(0x9E3779B97F4A7C15)
_MIXERS = np.uint64(0xBF58476D1CE4E5B9), np.uint64(0x94D049BB133111EB)


@kernel(forceinline=True)
def _scramble(state: np.uint64) -> np.uint64:
    state = (state ^ state >> np.uint64(30)) * _MIXERS[0]
    state = (state ^ state >> np.uint64(27)) * _MIXERS[1]
    return state ^ state >> np.uint64(31)


@kernel(forceinline=True)
def _fraction(state: np.uint64) -> float:
    return float(np.int64(_scramble(state) >> np.uint64(11))) * 2.0**-53


@kernel
def _draw_independently(
    pool: Pool, deals: Masks, _weights: Floats, state: np.uint64, limit: int
) -> tuple[int, int]:
    dealt = attempts = 0
    while dealt < len(deals) and attempts < limit:
        attempts += 1
        used = 0
        for player in range(len(pool.seats)):
            state += _STEP
            draw = _fraction(state)
            start = pool.starts[player]
            hand = pool.guide[start + int(draw * (pool.starts[player + 1] - start))]
            while pool.cumulative[hand] <= draw:
                hand += 1
            if pool.masks[hand] & used:
                break
            used |= pool.masks[hand]
            deals[dealt, pool.seats[player]] = pool.masks[hand]
        else:
            dealt += 1
    return dealt, attempts


@kernel
def _draw_from_what_is_left(
    pool: Pool, deals: Masks, weights: Floats, state: np.uint64, limit: int
) -> tuple[int, int]:
    dealt = attempts = 0
    while dealt < len(deals) and attempts < limit:
        attempts += 1
        used, weight = 0, 1.0
        for player in range(len(pool.seats)):
            hand, stop = np.uint64(pool.starts[player]), np.uint64(pool.starts[player + 1])
            left = 0.0
            for other in range(hand, stop):
                left += pool.weights[other] * (pool.masks[other] & used == 0)
            if left == 0:
                break
            state += _STEP
            draw, passed = _fraction(state) * left, 0.0
            for other in range(hand, stop):
                passed += pool.weights[other] * (pool.masks[other] & used == 0)
                if passed > draw:
                    hand = other
                    break
            weight *= left
            used |= pool.masks[hand]
            deals[dealt, pool.seats[player]] = pool.masks[hand]
        else:
            weights[dealt] = weight
            dealt += 1
    return dealt, attempts


@kernel
def _finish(
    deals: Masks,
    deck: Masks,
    random_seats: Integers,
    hole: int,
    board: int,
    to_come: int,
    state: np.uint64,
) -> None:
    """Deals the random players and the board, shuffling only as far into `deck` as it reads."""
    size = np.uint64(len(deck))
    for deal in range(len(deals)):
        used = 0
        for seat in range(deals.shape[1]):
            used |= deals[deal, seat]
        top = np.uint64(0)
        cards = 0
        for turn in range(len(random_seats) + 1):
            wanted = hole if turn < len(random_seats) else to_come
            cards = 0
            while wanted:
                state += _STEP
                pick = top + ((_scramble(state) >> np.uint64(32)) * (size - top) >> np.uint64(32))
                card = deck[pick]
                deck[pick], deck[top] = deck[top], card
                top += np.uint64(1)
                if not card & used:
                    cards |= card
                    wanted -= 1
            if turn < len(random_seats):
                deals[deal, random_seats[turn]] = cards
        for seat in range(deals.shape[1]):
            deals[deal, seat] |= cards | board
