"""The equity of the player's own two cards against the opponents' ranges."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import combinations

import numpy as np

from mudan.bots.poker.holdings import Weights, all_holdings, index_of, shuffled_deck
from mudan.bots.poker.shares import mean_shares
from mudan.bots.poker.strong import starting_hands
from mudan.cards import Card
from mudan.games import View
from mudan.jit.cache import kernel
from mudan.jit.random import STEP, below, fraction, stream
from mudan.odds.evaluation.evaluator import Evaluator, evaluator, strength
from mudan.odds.evaluation.masks import Floats, Integers, Masks, count_bits, mask_of
from mudan.ranking import PokerRanking

_TRIALS = 12_000
_MOST_TRIES = 50  # at a holding whose cards are free
_SEED = stream("review")


def possible(ranking: PokerRanking, view: View, weights: Weights) -> Floats:
    """A range without the holdings that the player's own cards rule out. It sums to one."""
    left = weights.astype(float) * ((all_holdings(ranking) & mask_of(view.cards + view.board)) == 0)
    scaled: Floats = left / left.sum()
    return scaled


@lru_cache(8)
def against_each(ranking: PokerRanking, cards: tuple[Card, ...], board: tuple[Card, ...]) -> Floats:
    """By an opponent's holding. It is exact after the flop, and by kind of hand before it."""
    if not board:
        table, kinds = starting_hands.clusters(ranking), starting_hands.kinds(ranking)
        own = kinds[index_of(ranking, cards)]
        shares = table.meets[:, table.size + own] / np.maximum(table.meets[:, own], 1e-9)
        return np.asarray(shares[kinds], float)
    left = deck_without(ranking, cards + board).tolist()
    boards = np.array([sum(more) for more in combinations(left, 5 - len(board))]) | mask_of(board)
    return mean_shares(evaluator(ranking), mask_of(cards), boards, all_holdings(ranking))


def deck_without(ranking: PokerRanking, cards: tuple[Card, ...]) -> Masks:
    deck = shuffled_deck(ranking)
    left: Masks = deck[(deck & mask_of(cards)) == 0]
    return left


def pot_share(
    ranking: PokerRanking,
    view: View,
    ranges: Mapping[int, Weights],
    pots: Sequence[tuple[int, Sequence[int]]],
) -> float:
    """The share of `pots` that a showdown would bring. Each is its chips and the rivals for it."""
    weights = np.array([possible(ranking, view, each) for each in ranges.values()])
    chips = np.array([amount for amount, _ in pots], float)
    rivals = np.array(
        [sum((seat in seats) << n for n, seat in enumerate(ranges)) for _, seats in pots]
    )
    if len(ranges) == 1:
        shares = np.where(rivals, weights[0] @ against_each(ranking, view.cards, view.board), 1)
    else:
        known = mask_of(view.cards), mask_of(view.board)
        cards = all_holdings(ranking), deck_without(ranking, view.cards + view.board)
        shares = _sample(evaluator(ranking), *known, *cards, weights.cumsum(axis=1), rivals)
    return float(shares @ chips / chips.sum())


@kernel
def _sample(
    tables: Evaluator,
    own: int,
    board: int,
    holdings: Masks,
    deck: Masks,
    totals: Floats,
    rivals: Integers,
) -> Floats:
    """By pot, the player's share. `totals` are each rival's running sums over the holdings.

    Dealing a rival again after a clash would favour the rivals dealt first, so each deal starts
    from another.
    """
    count, state = len(totals), _SEED
    shares, held, trials = np.zeros(len(rivals)), np.zeros(count, np.int64), 0
    for deal in range(_TRIALS):
        used = own | board
        for turn in range(count):
            rival = (deal + turn) % count
            for _ in range(_MOST_TRIES):
                state += STEP
                at = _place(totals[rival], fraction(state))
                held[rival] = holdings[at]
                if not held[rival] & used:
                    break
            used |= held[rival]
        full = board
        while count_bits(full) < 5:
            state += STEP
            card = deck[below(state, len(deck))]
            full |= card & ~used
        if count_bits(used | full) < 7 + 2 * count:
            continue
        mine, better, equal = strength(tables, own | full), 0, 0
        for rival in range(count):
            theirs = strength(tables, held[rival] | full)
            better |= (theirs > mine) << rival
            equal |= (theirs == mine) << rival
        for pot in range(len(rivals)):
            if not better & rivals[pot]:
                shares[pot] += 1 / (1 + count_bits(equal & rivals[pot]))
        trials += 1
    for pot in range(len(rivals)):
        shares[pot] /= max(trials, 1)
    return shares


@kernel(forceinline=True)
def _place(totals: Floats, share: float) -> int:
    """NumPy's `searchsorted` does this too, but takes seconds to compile."""
    low, high = 0, len(totals) - 1
    while low < high:
        middle = (low + high) // 2
        low, high = (middle + 1, high) if totals[middle] <= share else (low, middle)
    return low
