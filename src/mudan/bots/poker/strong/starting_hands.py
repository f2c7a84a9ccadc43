"""The clusters before the flop: one for each kind of starting hand, from a shipped table."""

from functools import cache

import numpy as np

from mudan.bots.poker.holdings import DATA, Weights, all_kinds, ranking_name
from mudan.bots.poker.solving.clusters import Clusters, Matchups
from mudan.odds.evaluation.masks import Integers
from mudan.ranking import PokerRanking


def file_name(ranking: PokerRanking) -> str:
    return f"{ranking_name(ranking)}-matchups.npz"


@cache
def kinds(ranking: PokerRanking) -> Integers:
    """By holding, its kind's number, counted from 0."""
    return np.unique(all_kinds(ranking), return_inverse=True)[1]


@cache
def clusters(ranking: PokerRanking) -> Clusters:
    with np.load(DATA / file_name(ranking)) as saved:
        return Matchups(**saved).packed(kinds(ranking))


@cache
def merits(ranking: PokerRanking) -> Weights:
    """By kind, its equity against a random hand, scaled to run from 0 to 1."""
    table, sizes = clusters(ranking), np.bincount(kinds(ranking)).astype(np.float32)
    met = sizes @ table.meets[: len(sizes)]
    equities = met[table.size :][: len(sizes)] / met[: len(sizes)]
    scaled: Weights = (equities - equities.min()) / np.ptp(equities)
    return scaled
