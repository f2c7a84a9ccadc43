"""An opponent's range as a person reads it: on a grid, and by class of hand."""

from functools import cache, lru_cache
from itertools import combinations

import numpy as np

from mudan.bots.poker.holdings import Weights, all_holdings, all_kinds
from mudan.cards import RANKS, Card
from mudan.games import View
from mudan.jit.cache import kernel
from mudan.odds.evaluation.evaluator import Evaluator, evaluator, strength
from mudan.odds.evaluation.masks import Floats, Integers, Masks, mask_of
from mudan.ranking import PokerRanking
from mudan.review.classes import classes_of
from mudan.review.poker.equity import against_each, deck_without, possible
from mudan.review.results import LikelyRange
from mudan.text import Phrase

_STARTING = "big_pair", "big_ace", "pair", "high_cards", "ace", "suited", "offsuit"
_BELOW_TWO_PAIR = "top_pair", "low_pair", "draw", "nothing"
_SETS = {1: "high_card", 2: "one_pair", 3: "three_of_a_kind", 4: "four_of_a_kind"}
_DRAW_OUTS = 5  # A gutshot has four, and a flush draw in Short Deck has five.
_TEN, _JACK, _ACE = map(RANKS.index, "TJA")


def likely_range(ranking: PokerRanking, view: View, seat: int, weights: Weights) -> LikelyRange:
    left = possible(ranking, view, weights)
    names, class_of = _on_board(ranking, view.board) if view.board else _starting(ranking)
    equities = against_each(ranking, view.cards, view.board)
    return LikelyRange(seat, classes_of(names, class_of, left, equities), _grid(ranking, left))


def _grid(ranking: PokerRanking, weights: Floats) -> tuple[tuple[int, ...], ...]:
    kinds, size = all_kinds(ranking), len(RANKS)
    counts = np.bincount(kinds, weights > 0, size * size)
    means = np.bincount(kinds, weights, size * size) / np.maximum(counts, 1)
    ranks = len(ranking.deck) // 4
    cells = np.rint(100 * means / means.max()).astype(int).reshape(size, size)[::-1, ::-1]
    return tuple(map(tuple, cells[:ranks, :ranks].tolist()))


@cache
def _starting(ranking: PokerRanking) -> tuple[list[Phrase], Integers]:
    def name(one: Card, other: Card) -> str:
        low, high = sorted((one.rank, other.rank))
        if low == high:
            return "big_pair" if low >= _JACK else "pair"
        if high == _ACE:
            return "big_ace" if low >= _TEN else "ace"
        return "high_cards" if low >= _TEN else "suited" if one.suit == other.suit else "offsuit"

    class_of = [_STARTING.index(name(*cards)) for cards in combinations(ranking.deck, 2)]
    return [Phrase(f"grade.class.{each}") for each in _STARTING], np.array(class_of)


@lru_cache(8)
def _on_board(ranking: PokerRanking, board: tuple[Card, ...]) -> tuple[list[Phrase], Integers]:
    """The ranking's categories down to two pair, then two kinds of pair, draws and nothing."""
    categories, holdings = ranking.categories, all_holdings(ranking)
    pair, ranks = categories.index("one_pair"), [card.rank for card in board]
    to_come = deck_without(ranking, board)[: None if len(board) < 5 else 0]
    drawn_to = sum(
        1 << n for n, name in enumerate(categories) if "flush" in name or name == "straight"
    )
    made, outs = _make(evaluator(ranking), holdings, mask_of(board), to_come, drawn_to)

    rows, columns = np.divmod(all_kinds(ranking), len(RANKS))
    is_top = (
        (rows == max(ranks)) | (columns == max(ranks)) | ((rows == columns) & (rows > max(ranks)))
    )
    class_of = np.where(made < pair, made, pair + ~is_top)
    # A holding that adds nothing to the board's own pairs or trips has no hand of its own.
    counts = sorted(map(ranks.count, set(ranks)), reverse=True)
    shared = "two_pair" if counts[:2] == [2, 2] else _SETS[counts[0]]
    is_bare = made == categories.index(shared)
    class_of[is_bare] = pair + 2 + (outs[is_bare] < _DRAW_OUTS)
    names = [Phrase(f"category.poker.{category}") for category in categories[:pair]]
    return names + [Phrase(f"grade.class.{each}") for each in _BELOW_TWO_PAIR], class_of


@kernel
def _make(
    tables: Evaluator, holdings: Masks, board: int, to_come: Masks, drawn_to: int
) -> tuple[Integers, Integers]:
    """By holding, its category, and how many cards would bring it one of the set `drawn_to`."""
    made, outs = np.zeros(len(holdings), np.int64), np.zeros(len(holdings), np.int64)
    for at, holding in enumerate(holdings):
        if holding & board:
            continue
        made[at] = tables.category[strength(tables, holding | board)]
        for card in to_come:
            mine = strength(tables, holding | board | card)
            is_own = mine > strength(tables, board | card)
            outs[at] += is_own and drawn_to >> np.int64(tables.category[mine]) & 1
    return made, outs
