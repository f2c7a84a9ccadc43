"""Plays the charts, and reads opponents by them."""

import numpy as np

from mudan.bots.poker.holdings import Weights
from mudan.bots.poker.solving import cfr
from mudan.bots.poker.solving.betting import CALL, FOLD, State, called_pot, raise_limits
from mudan.bots.poker.solving.tree import MOST_MOVES, offer
from mudan.bots.poker.strong import charts, starting_hands
from mudan.bots.poker.strong.effort import future, menus, richest_tree
from mudan.odds.evaluation.masks import Floats
from mudan.ranking import PokerRanking

_CLEAR_EDGE = 0.04  # of the pot
_CHECK_NODES, _CHECK_ITERATIONS = 40, 12
# Where the charts do not offer a move, the chance that any hand calls, and that the best hand
# goes all in, for each pot that this adds.
_STRAY_CALLS, _STRAY_SHOVES = 0.1, 0.006


def mix(ranking: PokerRanking, state: State, ranges: Weights) -> tuple[Floats, Weights]:
    """The moves of the seat to act, and their chances by kind of hand."""
    slots = _slots(state)
    offered = slots != charts.NOT_OFFERED
    moves, chances = slots[offered], charts.chart(ranking, state, slots)[offered]
    if moves.tolist() == [FOLD, CALL] and not state["fixed_entry"]:
        # The network blurs rare spots, which costs most when a stack is at stake. So where the
        # equity against the opponents' ranges is clear, that decides.
        edge = _call_edge(ranking, state, ranges)[: chances.shape[1]]
        chances[1] = np.where(np.abs(edge) > _CLEAR_EDGE, edge > 0, chances[1])
        chances[0] = 1 - chances[1]
    return moves, chances


def likelihood(ranking: PokerRanking, state: State, move: float) -> Weights:
    """By kind of hand, the chance of an opponent's call or raise, at its real size."""
    slots, slot = _slots(state), charts.slot_of(state, move)
    if slot == charts.RAISES and move > 0.4 * raise_limits(state)[1]:
        slot = charts.SHOVES
    is_stray = slots[slot] == charts.NOT_OFFERED
    slots[slot] = move
    chances: Weights = charts.chart(ranking, state, slots)[slot]
    if is_stray and slot == charts.CALLS:
        chances += _STRAY_CALLS
    elif is_stray and slot == charts.SHOVES:
        # Reading it as any two cards would pay off a player who does this only with the best.
        pots = (raise_limits(state)[1] - state["bet"]) / called_pot(state)
        chances += min(_STRAY_SHOVES * pots, 1) * starting_hands.merits(ranking) ** 6
    return chances


def _slots(state: State) -> Floats:
    moves, slots = np.empty(MOST_MOVES), np.full(charts.SLOTS, charts.NOT_OFFERED)
    for move in moves[: offer(state, menus(0)[0], 0, 1.0, moves)]:
        slots[charts.slot_of(state, move)] = move
    return slots


def _call_edge(ranking: PokerRanking, state: State, ranges: Weights) -> Weights:
    """By kind of hand, what a call is worth beyond a fold, in pots."""
    clusters = starting_hands.clusters(ranking)
    tree, _ = richest_tree(state, np.zeros(0), menus(0), _CHECK_NODES)
    weights = np.array([np.bincount(clusters.of, own, clusters.size) for own in ranges])
    values = cfr.solve(tree, clusters, weights, future(0, 1), _CHECK_ITERATIONS).values
    edge: Weights = (values[2] - values[1]) / called_pot(state)
    return edge
