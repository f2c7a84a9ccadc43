"""How one hand fares at a showdown against each holding."""

import numpy as np

from mudan.jit.cache import kernel
from mudan.odds.evaluation.evaluator import Evaluator, strength
from mudan.odds.evaluation.masks import Floats, Masks


@kernel
def mean_shares(tables: Evaluator, own: int, boards: Masks, holdings: Masks) -> Floats:
    """By holding, the share of the pot that `own` takes over the boards that fit them both."""
    won, met = np.zeros(len(holdings)), np.zeros(len(holdings))
    for board in boards:
        mine = strength(tables, own | board)
        for at, holding in enumerate(holdings):
            if not holding & (own | board):
                theirs = strength(tables, holding | board)
                won[at] += 0.5 * (mine > theirs) + 0.5 * (mine >= theirs)
                met[at] += 1
    for at in range(len(won)):
        won[at] /= max(met[at], 1)
    return won
