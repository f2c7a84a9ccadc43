"""Adds up how deals end, and turns the sums into each player's odds."""

from functools import cache

import msgspec
import numpy as np
from numpy.typing import NDArray

from mudan.jit.cache import kernel
from mudan.odds.evaluation.evaluator import Evaluator, evaluator, strength
from mudan.odds.evaluation.masks import Floats, Masks
from mudan.odds.evaluation.zhajinhua import (
    beats_table,
    judge_deals,
    strengths_by_suit,
    suit_blind,
)
from mudan.odds.question import Question
from mudan.ranking import ZhajinhuaRanking

Chances = tuple[float, ...]


class Odds(msgspec.Struct, frozen=True, kw_only=True):
    """Each player's chances, as fractions, in the order that the players were given.

    >>> from mudan import Holdem, odds
    >>> result = odds.equity(Holdem(), ["AsAh", "KsKh"], board="2c7d9h")
    >>> [round(share, 3) for share in result.equity]
    [0.916, 0.084]
    """

    equity: Chances
    """The share of the pot won, on average, at a showdown of all the players."""
    win: Chances
    """How often the player wins alone."""
    tie: Chances
    """How often the player shares the pot."""
    exact: bool
    trials: int | None
    """The deals that were sampled. None if exact."""
    standard_error: Chances
    """Of `equity`. Zero if exact."""
    compare: Chances | None = None
    """Zhajinhua: how often the player would win a compare with every other. A tie loses."""
    compare_with: tuple[Chances, ...] | None = None
    """Zhajinhua: `[i][j]` is how often i would win a compare that i asks of j."""
    classes: tuple[dict[str, float], ...] | None = None
    """If asked for: how often the player ends with each of `game.ranking.categories`."""


class Tally:
    """Sums of the weights of deals."""

    def __init__(self, question: Question, classes: bool) -> None:
        self.question = question
        self.wants_classes = classes
        self.winners = np.zeros(1 << question.players)
        """By the set of players who share the pot, a bit for each."""
        self.squares = np.zeros(1 << question.players)
        self.compares = np.zeros((question.players, question.players))
        self.classes = np.zeros((question.players, len(question.ranking.categories)))

    def add(self, other: "Tally") -> None:
        self.winners += other.winners
        self.squares += other.squares
        self.compares += other.compares
        self.classes += other.classes

    def score(self, deals: Masks, weights: Floats) -> None:
        """Adds finished deals, in which each player's mask has the board in it too."""
        ranking = self.question.ranking
        tables = evaluator(suit_blind(ranking))
        values, winners = np.empty(deals.shape, np.int16), np.zeros(len(weights), np.int16)
        _rank_all(tables, deals.ravel(), values.ravel())
        if isinstance(ranking, ZhajinhuaRanking):
            ranked = strengths_by_suit(ranking, deals) if ranking.suits_break_ties else values
            judge_deals(beats_table(ranking), ranked, weights, winners, self.compares)
        else:
            for seat, has_best in enumerate(values == values.max(axis=0)):
                winners |= has_best * np.int16(1 << seat)
        _add_up(winners, weights, self.winners, self.squares)
        if self.wants_classes:
            for sums, made in zip(self.classes, values, strict=True):
                sums += np.bincount(tables.category.take(made), weights, len(sums))

    def odds(self, trials: int | None) -> Odds:
        players = self.question.players
        # One product and then plain floats, because each NumPy call counts in a quick answer.
        *sums, total = self.winners.dot(_outcomes(players)).tolist()
        equity, win, tie = (
            tuple([part / total for part in sums[start : start + players]])
            for start in range(0, len(sums), players)
        )
        error = (0.0,) * players
        if trials:
            # The error of a weighted mean. With equal weights it is the familiar s / sqrt(n).
            shares = _outcomes(players)[:, :players]
            error = _chances(np.sqrt(self.squares @ (shares - equity) ** 2) / total)
        compare = compare_with = classes = None
        if isinstance(self.question.ranking, ZhajinhuaRanking):
            compares = np.minimum(self.compares / total, 1)
            compare = _chances(compares.diagonal())
            np.fill_diagonal(compares, 0)
            compare_with = tuple(map(_chances, compares))
        if self.wants_classes:
            names = self.question.ranking.categories
            classes = tuple(
                dict(zip(names, _chances(row / row.sum()), strict=True)) for row in self.classes
            )
        return Odds(
            equity=equity,
            win=win,
            tie=tie,
            exact=trials is None,
            trials=trials,
            standard_error=error,
            compare=compare,
            compare_with=compare_with,
            classes=classes,
        )


def _chances(values: Floats) -> Chances:
    return tuple(values.tolist())


@cache
def _outcomes(players: int) -> Floats:
    """By a set of winners: each player's part of the pot, who wins alone, who ties, and a 1."""
    among = (np.arange(1 << players)[:, None] >> np.arange(players)) & 1
    shares = among / np.maximum(among.sum(axis=1, keepdims=True), 1)
    return np.hstack([shares, shares == 1, shares % 1 > 0, np.ones((len(shares), 1))])


@kernel
def _rank_all(tables: Evaluator, masks: Masks, values: NDArray[np.int16]) -> None:
    for hand in range(len(masks)):
        values[hand] = strength(tables, masks[hand])


@kernel
def _add_up(winners: NDArray[np.int16], weights: Floats, sums: Floats, squares: Floats) -> None:
    for deal in range(len(winners)):
        sums[winners[deal]] += weights[deal]
        squares[winners[deal]] += weights[deal] * weights[deal]
