"""The standard player's table of starting hands, from playing every holding on seeded boards."""

import numpy as np

from mudan.bots.poker.holdings import all_holdings, all_kinds, random_boards
from mudan.bots.poker.standard.boards import FUTURES, face_off, place_holdings, promise
from mudan.bots.poker.standard.preflop import SCALE
from mudan.odds.evaluation.evaluator import evaluator
from mudan.ranking import PokerRanking


def tabulate(
    ranking: PokerRanking, boards: int, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """The `order` and `beats` that `standard.preflop` describes."""
    dealt = random_boards(ranking, boards, rng)
    masks, kinds = all_holdings(ranking), all_kinds(ranking)
    places = place_holdings(evaluator(ranking), dealt, masks)
    merit = promise(places)
    order = sorted(set(kinds.tolist()), key=lambda kind: float(merit[kinds == kind].mean()))
    table = []
    for kind in order:
        won, met = np.zeros((FUTURES, len(order))), np.zeros(len(order))
        # Several suits of one kind even out the luck of the boards.
        for own in np.flatnonzero(kinds == kind)[:4].tolist():
            possible = (masks & masks[own]) == 0
            beats = face_off(places, own)[0]
            won += np.array([np.bincount(kinds, future * possible)[order] for future in beats])
            met += np.bincount(kinds, possible)[order]
        table.append(won / met)
    return np.array(order, np.uint8), np.rint(np.array(table) * SCALE).astype(np.uint8)
