"""Groups the holdings that play alike on a board, and works out how the groups fare.

Clusters are made afresh for the ranges in play, so they are finest where those ranges are.
Between two clusters the equity is counted over real run-outs, with card removal.
"""

from functools import cache
from itertools import combinations
from math import comb
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from mudan.bots.poker.holdings import Weights, all_holdings, shuffled_deck
from mudan.cards import DECK, Card
from mudan.jit.cache import kernel
from mudan.jit.simd import LANES, load, spread, store, zeros
from mudan.odds.evaluation.evaluator import Evaluator, evaluator, strength
from mudan.odds.evaluation.masks import Integers, Masks, mask_of
from mudan.ranking import PokerRanking

Shorts: TypeAlias = NDArray[np.int16]

GRADES = LANES
"""A hand's strength on the river is one of this many grades, which are finest at the top."""
_BLUR = 0.1  # of any hand, so that holdings outside the ranges are still told apart
_CARDS = len(DECK)


class Clusters(NamedTuple):
    of: Integers
    """By index of `all_holdings`."""
    meets: Weights
    """A row for each cluster of an opponent. It holds, by own cluster, the chance that the two
    share no card; then that chance times the own equity; then the opponent's chance of each
    grade."""
    grades: Weights
    """By grade and cluster: the chance of ending with that grade."""

    @property
    def size(self) -> int:
        return int(self.grades.shape[1])


class Matchups(NamedTuple):
    """The parts of `Clusters`, each by own cluster first."""

    possible: Weights
    wins: Weights
    grades: Weights

    def packed(self, of: Integers) -> Clusters:
        """Pads the clusters to whole vectors."""
        used = len(self.grades)
        count = -(-used // LANES) * LANES
        meets = zeros(count * (2 * count + GRADES) // LANES).reshape(count, -1)
        grades = zeros(GRADES * count // LANES).reshape(GRADES, count)
        meets[:used, :used], meets[:used, count : count + used] = self.possible.T, self.wins.T
        meets[:used, 2 * count :], grades[:, :used] = self.grades, self.grades.T
        return Clusters(of, meets, grades)


class Showdowns(NamedTuple):
    """By run-out, the holdings that it leaves, from the weakest."""

    holdings: Shorts
    strengths: Shorts
    grades: Shorts


def on_board(
    ranking: PokerRanking, board: tuple[Card, ...], pooled: Weights, count: int, rounds: int
) -> Clusters:
    """At most `count` clusters, for the players' mean range.

    The turn and the river are exact. On the flop each card comes in `2 * rounds` run-outs, so
    that no draw's outs are missed.
    """
    mask = mask_of(board)
    deck = shuffled_deck(ranking)
    left = deck[(deck & mask) == 0]
    if len(board) == 3:
        steps = range(1, 1 + min(rounds, len(left) // 2))
        to_come = np.concatenate([left | np.roll(left, step) for step in steps])
    else:
        to_come = left if len(board) == 4 else np.zeros(1, np.int64)
    unblocked = (all_holdings(ranking) & mask) == 0
    weights = np.float32(_BLUR / unblocked.sum()) + pooled * np.float32((1 - _BLUR) / pooled.sum())
    weights *= unblocked
    showdowns, traits = show_down(ranking, to_come | mask, weights)
    of = _cluster(traits, weights, _cards(ranking), count)
    return match_up(ranking, showdowns, len(board), weights, of).packed(of)


def show_down(ranking: PokerRanking, boards: Masks, weights: Weights) -> tuple[Showdowns, Weights]:
    """Ranks every holding on full boards. Also gives the traits by which they are clustered."""
    shape = (len(boards), comb(len(ranking.deck) - 5, 2))
    showdowns = Showdowns(*(np.empty(shape, np.int16) for _ in Showdowns._fields))
    _sort(evaluator(ranking), boards, all_holdings(ranking), showdowns)
    return showdowns, _grade(showdowns, weights)


def match_up(
    ranking: PokerRanking, showdowns: Showdowns, dealt: int, weights: Weights, of: Integers
) -> Matchups:
    """`dealt` is how many cards the boards of `showdowns` have in common."""
    used, cards = int(of.max()) + 1, _cards(ranking)
    count = -(-used // LANES) * LANES
    ahead, pairs = np.zeros((2, count, count), np.float32)
    grades = np.zeros((count, GRADES), np.float32)
    _count_wins(showdowns, weights, cards, of, ahead, grades)
    _count_pairs(weights, cards, of, pairs)

    unseen, to_come = len(ranking.deck) - dealt, 5 - dealt
    met = len(showdowns.holdings) * comb(unseen - 4, to_come) / comb(unseen, to_come)
    sizes = np.bincount(of, weights, count).astype(np.float32)
    scale = 1 / np.maximum(np.outer(sizes, sizes), 1e-30)
    possible = np.maximum(pairs * scale, 0)
    wins = np.clip((possible + (ahead - ahead.T) * scale / met) / 2, 0, possible).astype(np.float32)
    grades /= np.maximum(grades.sum(axis=1, keepdims=True), 1e-30)
    return Matchups(possible[:used, :used], wins[:used, :used], grades[:used])


@cache
def _cards(ranking: PokerRanking) -> Integers:
    """By holding, its two cards' numbers."""
    return np.array([(one.number, other.number) for one, other in combinations(ranking.deck, 2)])


@kernel
def _sort(tables: Evaluator, boards: Masks, masks: Masks, showdowns: Showdowns) -> None:
    holdings, strengths = showdowns.holdings, showdowns.strengths
    values, kept = np.empty(len(masks), np.uint16), np.empty(len(masks), np.uint16)
    places = np.empty(len(tables.category), np.uint16)
    for runout, board in enumerate(boards):
        places[:] = 0
        count = 0
        for holding in range(len(masks)):
            if not masks[holding] & board:
                values[count], kept[count] = strength(tables, masks[holding] | board), holding
                places[values[count]] += 1
                count += 1
        below = 0
        for value in range(len(places)):
            places[value], below = below, below + places[value]
        for at in range(count):
            place = places[values[at]]
            places[values[at]] += 1
            holdings[runout, place], strengths[runout, place] = kept[at], values[at]


@kernel(fastmath=True)
def _grade(showdowns: Showdowns, weights: Weights) -> Weights:
    """Fills in the grades. The traits are a standing's mean, its spread and its upper tail."""
    holdings, strengths, grades = showdowns
    sums = np.zeros((len(weights), 4), np.float32)
    count = holdings.shape[1]
    for runout in range(len(holdings)):
        total = below = np.float32(0)
        for place in range(count):
            total += weights[np.uint16(holdings[runout, place])]
        start = 0
        while start < count:
            end, tied = start, np.float32(0)
            while end < count and strengths[runout, end] == strengths[runout, start]:
                tied += weights[np.uint16(holdings[runout, end])]
                end += 1
            beaten = min(float((below + tied / 2) / total), 0.99999)
            standing = np.float32((beaten + 1 - np.sqrt(1 - beaten)) / 2)
            square = standing * standing
            for place in range(start, end):
                holding = np.uint16(holdings[runout, place])
                grades[runout, place] = standing * GRADES
                sums[holding, 0] += np.float32(1)
                sums[holding, 1] += standing
                sums[holding, 2] += square
                sums[holding, 3] += square * square * square
            start, below = end, below + tied
    traits = np.zeros((4, len(weights)), np.float32)
    for at in range(len(weights)):
        seen = max(sums[at, 0], 1)
        mean = sums[at, 1] / seen
        traits[0, at] = mean
        traits[1, at] = 0.6 * np.sqrt(max(sums[at, 2] / seen - mean * mean, 0))
        traits[2, at] = 0.4 * sums[at, 3] / seen
    return traits


@kernel(fastmath=True)
def _cluster(traits: Weights, weights: Weights, cards: Integers, count: int) -> Integers:
    """Each new cluster forms round the holding that is furthest from all earlier ones."""
    # The last trait is the share of the best hands that a holding blocks.
    blocked, best = np.zeros(_CARDS), 1e-30
    for at in range(len(weights)):
        blocked[cards[at, 0]] += weights[at] * traits[2, at]
        blocked[cards[at, 1]] += weights[at] * traits[2, at]
        best += weights[at] * traits[2, at]
    gaps = np.zeros(len(weights), np.float32)
    for at in range(len(weights)):
        traits[3, at] = 0.1 * (blocked[cards[at, 0]] + blocked[cards[at, 1]]) / best
        gaps[at] = 100 + traits[0, at] if weights[at] else -1
    of = np.zeros(len(weights), np.int64)
    means, spreads, tails, blocks = traits[0], traits[1], traits[2], traits[3]
    for cluster in range(count):
        centre = 0
        for at in range(len(gaps)):
            centre = at if gaps[at] > gaps[centre] else centre
        if gaps[centre] < 1e-9:
            break
        a, b, c, d = means[centre], spreads[centre], tails[centre], blocks[centre]
        for at in range(len(gaps)):
            gap = (means[at] - a) ** 2 + (spreads[at] - b) ** 2
            gap += (tails[at] - c) ** 2 + (blocks[at] - d) ** 2
            of[at] = cluster if gap < gaps[at] else of[at]
            gaps[at] = min(gap, gaps[at])
    return of


@kernel
def _count_wins(
    showdowns: Showdowns,
    weights: Weights,
    cards: Integers,
    of: Integers,
    ahead: Weights,
    grades: Weights,
) -> None:
    """Adds up, by pair of clusters, the weight of the showdowns that the first wins outright."""
    holdings, strengths = showdowns.holdings, showdowns.strengths
    blocks = len(ahead) // LANES
    # By cluster, the weight of the weaker holdings with each card, and in the last row of all.
    weaker = np.empty((_CARDS + 1, len(ahead)), np.float32)
    for runout in range(len(holdings)):
        weaker[:] = 0
        start = 0
        for place in range(holdings.shape[1]):
            if strengths[runout, place] != strengths[runout, start]:
                for passed in range(start, place):
                    at = np.uint16(holdings[runout, passed])
                    cluster = np.uint16(of[at])
                    weaker[np.uint16(cards[at, 0]), cluster] += weights[at]
                    weaker[np.uint16(cards[at, 1]), cluster] += weights[at]
                    weaker[_CARDS, cluster] += weights[at]
                start = place
            at = np.uint16(holdings[runout, place])
            grades[np.uint16(of[at]), np.uint16(showdowns.grades[runout, place])] += weights[at]
            row, one, other = of[at] * blocks, cards[at, 0] * blocks, cards[at, 1] * blocks
            for block in range(blocks):
                blocked = load(weaker, one + block) + load(weaker, other + block)
                beaten = (load(weaker, _CARDS * blocks + block) - blocked) * spread(weights[at])
                store(ahead, row + block, load(ahead, row + block) + beaten)


@kernel(fastmath=True)
def _count_pairs(weights: Weights, cards: Integers, of: Integers, pairs: Weights) -> None:
    """Adds up, by pair of clusters, the weight of the pairs of holdings that share no card."""
    held = np.zeros((_CARDS + 1, len(pairs)), np.float32)
    for at in range(len(weights)):
        for row in (cards[at, 0], cards[at, 1], _CARDS):
            held[row, of[at]] += weights[at]
    for at in range(len(weights)):
        one, other, own, weight = cards[at, 0], cards[at, 1], of[at], weights[at]
        for cluster in range(len(pairs)):
            left = held[_CARDS, cluster] - held[one, cluster] - held[other, cluster]
            pairs[own, cluster] += weight * left
        pairs[own, own] += weight * weight  # The holding itself was taken away twice.
