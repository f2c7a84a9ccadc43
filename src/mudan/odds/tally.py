"""Adds up how deals end, and turns the sums into each player's odds."""

from functools import cache

import msgspec
import numpy as np
from numpy.typing import NDArray

from mudan.odds.cache import kernel
from mudan.odds.evaluator import Evaluator, evaluator, strength
from mudan.odds.masks import Floats, Masks
from mudan.odds.spot import Spot
from mudan.odds.zhajinhua import beats_table, judge_deals
from mudan.ranking import ZhajinhuaRanking

Chances = tuple[float, ...]


class Odds(msgspec.Struct, frozen=True, kw_only=True):
    """Each player's chances, as fractions, in the order that the players were given."""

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

    def __init__(self, spot: Spot, classes: bool) -> None:
        self.spot = spot
        self.wants_classes = classes
        self.winners = np.zeros(1 << spot.players)
        """By the set of players who share the pot, a bit for each."""
        self.squares = np.zeros(1 << spot.players)
        self.compares = np.zeros((spot.players, spot.players))
        self.classes = np.zeros((spot.players, len(spot.ranking.categories)))

    def add(self, other: "Tally") -> None:
        self.winners += other.winners
        self.squares += other.squares
        self.compares += other.compares
        self.classes += other.classes

    def score(self, deals: Masks, weights: Floats) -> None:
        """Adds finished deals, in which each player's mask has the board in it too."""
        ranking = self.spot.ranking
        tables = evaluator(ranking)
        values, winners = np.empty(deals.shape, np.int16), np.zeros(len(weights), np.int16)
        _rank_all(tables, deals.ravel(), values.ravel())
        if isinstance(ranking, ZhajinhuaRanking):
            judge_deals(beats_table(ranking), values, weights, winners, self.compares)
        else:
            for seat, has_best in enumerate(values == values.max(axis=0)):
                winners |= has_best * np.int16(1 << seat)
        _add_up(winners, weights, self.winners, self.squares)
        if self.wants_classes:
            for sums, made in zip(self.classes, values, strict=True):
                sums += np.bincount(tables.category.take(made), weights, len(sums))

    def odds(self, trials: int | None) -> Odds:
        total = self.winners.sum()
        shares = _shares(self.spot.players)
        equity = self.winners @ shares / total
        # The error of a weighted mean. With equal weights it is the familiar s / sqrt(n).
        error = np.sqrt(self.squares @ (shares - equity) ** 2) / total if trials else 0 * equity
        compare = compare_with = classes = None
        if isinstance(self.spot.ranking, ZhajinhuaRanking):
            compares = np.minimum(self.compares / total, 1)
            compare = _chances(compares.diagonal())
            np.fill_diagonal(compares, 0)
            compare_with = tuple(map(_chances, compares))
        if self.wants_classes:
            names = self.spot.ranking.categories
            classes = tuple(
                dict(zip(names, _chances(row / row.sum()), strict=True)) for row in self.classes
            )
        return Odds(
            equity=_chances(equity),
            win=_chances(self.winners @ (shares == 1) / total),
            tie=_chances(self.winners @ (shares % 1 > 0) / total),
            exact=trials is None,
            trials=trials,
            standard_error=_chances(error),
            compare=compare,
            compare_with=compare_with,
            classes=classes,
        )


def _chances(values: Floats) -> Chances:
    return tuple(values.tolist())


@cache
def _shares(players: int) -> Floats:
    """By a set of winners and a player: that player's part of the pot."""
    among = (np.arange(1 << players)[:, None] >> np.arange(players)) & 1
    shares: Floats = among / np.maximum(among.sum(axis=1, keepdims=True), 1)
    return shares


@kernel
def _rank_all(tables: Evaluator, masks: Masks, values: NDArray[np.int16]) -> None:
    for hand in range(len(masks)):
        values[hand] = strength(tables, masks[hand])


@kernel
def _add_up(winners: NDArray[np.int16], weights: Floats, sums: Floats, squares: Floats) -> None:
    for deal in range(len(winners)):
        sums[winners[deal]] += weights[deal]
        squares[winners[deal]] += weights[deal] * weights[deal]
