"""How each kind of starting hand fares against each other, over seeded boards."""

import numpy as np

from mudan.bots.poker.holdings import random_boards
from mudan.bots.poker.solving.clusters import Matchups, match_up, show_down
from mudan.bots.poker.strong.starting_hands import kinds
from mudan.ranking import PokerRanking

_AT_ONCE = 500  # boards, which keeps single-precision sums accurate


def tabulate(ranking: PokerRanking, boards: int, rng: np.random.Generator) -> Matchups:
    of, batches = kinds(ranking), -(-boards // _AT_ONCE)
    weights = np.ones(len(of), np.float32)
    sums = [np.zeros(1)] * len(Matchups._fields)
    for _ in range(batches):
        showdowns, _ = show_down(ranking, random_boards(ranking, _AT_ONCE, rng), weights)
        batch = match_up(ranking, showdowns, 0, weights, of)
        sums = [summed + part for summed, part in zip(sums, batch, strict=True)]
    return Matchups(*((summed / batches).astype(np.float32) for summed in sums))
