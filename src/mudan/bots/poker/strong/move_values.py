"""What each move of a turn is worth, with one that the strong player would not consider."""

from functools import lru_cache, reduce
from typing import NamedTuple

import numpy as np

from mudan.bots.poker.holdings import Weights
from mudan.bots.poker.solving import cfr
from mudan.bots.poker.solving.betting import State, after
from mudan.bots.poker.solving.tree import Menu
from mudan.bots.poker.strong import starting_hands, tracking
from mudan.bots.poker.strong.effort import future, menus, richest_tree
from mudan.bots.poker.strong.tracking import Decision, Outline
from mudan.games import View
from mudan.odds.evaluation.masks import Floats, Integers
from mudan.ranking import PokerRanking

EFFORT = 1.0
_CHART_NODES, _CHART_WORK, _CHART_ITERATIONS = 160, 24_000, (40, 80)
# These small trees cannot tell one usual size from another, so any stands for the charts' own.
_USUAL_SIZES = 0.5


class MoveValues(NamedTuple):
    state: State
    ranges: Weights
    """By seat and holding: those that the values were worked out against."""
    moves: Floats
    cluster_of: Integers
    """By holding."""
    chances: Weights
    values: Weights
    """By move and cluster: the chips expected, beyond folding."""


def move_values(view: View, extra: float | None = None) -> MoveValues:
    """For the seat to act. `extra` is a legal move that must be among the moves."""
    position, line = tracking.locate(view, EFFORT)
    made = tracking.decision(view, EFFORT)
    added = () if extra is None or extra in made.moves else (extra,)
    if position.clusters is None:
        return _charted(position.ranking, made, added)
    outline = tracking.solve(position, line + added)
    of, ranges = position.clusters.of, position.ranges.copy()
    for node, child in zip(outline.line[: len(line)], outline.line[1:], strict=False):
        ranges[outline.actors[node]] *= (outline.chances[child] + np.float32(cfr.TREMBLE))[of]
        ranges[outline.actors[node]] /= ranges[outline.actors[node]].sum()
    state = reduce(after, line, position.state)
    children = outline.after(outline.line[len(line)])
    return MoveValues(
        state=state,
        ranges=ranges,
        moves=outline.moves[children],
        cluster_of=of,
        chances=tracking.without_rare(outline.chances[children]),
        values=outline.values[children] + np.float32(state["paid"][position.seat]),
    )


@lru_cache(64)
def _charted(ranking: PokerRanking, made: Decision, added: tracking.Line) -> MoveValues:
    """The charts hold no values, so the rest of the round is solved from the ranges they give."""
    state, clusters = made.state, starting_hands.clusters(ranking)
    tree, _ = richest_tree(state, np.array(added, float), _chart_menus(), _CHART_NODES)
    weights = np.array([np.bincount(clusters.of, own, clusters.size) for own in made.ranges])
    least, most = _CHART_ITERATIONS
    iterations = _CHART_WORK // (len(tree.first) * int(state["active"]).bit_count())
    solution = cfr.solve(tree, clusters, weights, future(0), max(least, min(iterations, most)))
    outline = Outline.of(tree, solution)
    moves, kinds = outline.moves[outline.after(0)], made.chances.shape[1]
    values = outline.values[outline.after(0), :kinds] + np.float32(state["paid"][state["to_act"]])
    chances = np.zeros_like(values)
    for move, charted in zip(made.moves, made.chances, strict=True):
        # The tree drops a size that is near to the added one, which then stands for it.
        chances[np.abs(moves - move).argmin()] += charted
    return MoveValues(state, made.ranges, moves, made.cluster_of, chances, values)


def _chart_menus() -> list[Menu]:
    """Each offers the charts' own moves at the root, and lets a raise be raised."""
    rich = menus(0)[0]._replace(same_size=_USUAL_SIZES)
    small = rich._replace(sized_raises=2, most_raises=3)
    return [rich, small._replace(entrants=3), small._replace(entrants=2)]
