"""Follows a hand from one seat, keeping every player's range, and solves that seat's decisions.

Nothing here sees a player's cards, so the answer is for the whole range at once and takes the
same time whatever is held. Each step depends only on the one before and on public events. The
caches therefore change no answer: they only save doing the earlier steps again.

A solve starts where the seat last acted, or where the street began. The opponents' real moves
since then are in its tree beside the menu's, so they are answered as moves that were chosen.
"""

from dataclasses import dataclass, replace
from functools import lru_cache, reduce
from typing import Self

import numpy as np

from mudan.bots.poker.holdings import Weights, all_holdings
from mudan.bots.poker.solving import cfr
from mudan.bots.poker.solving.betting import (
    CALL,
    FOLD,
    State,
    after,
    first_round,
    next_round,
)
from mudan.bots.poker.solving.clusters import Clusters, on_board
from mudan.bots.poker.solving.tree import Tree
from mudan.bots.poker.strong import preflop, starting_hands
from mudan.bots.poker.strong.effort import budget, future, menus, richest_tree
from mudan.cards import Card
from mudan.games import Holdem, ShortDeck, View
from mudan.games.events import Began, BoardDealt, Called, Checked, Folded, Raised
from mudan.odds.evaluation.masks import Floats, Integers, mask_of
from mudan.ranking import PokerRanking

Line = tuple[float, ...]

_KEPT = 64  # steps of each kind
_MOST_RAISES = 8  # a longer war in one round narrows no range further, which bounds the work
_RARE = 0.03  # a move with a smaller chance is noise from the solve, and is dropped
# An opponent may not play as the solution does. This share of the range from before a move stays
# in the range after it: for a check or a call, and for a raise.
_DOUBT_BEFORE_FLOP = (0.08, 0.02)
_DOUBT = (0.15, 0.06)
_ANY_HAND = 0.003  # the least chance of any move with any hand


@dataclass(frozen=True, eq=False)
class Position:
    """A point at which a solve can start."""

    ranking: PokerRanking
    seat: int
    effort: float
    state: State
    board: tuple[Card, ...]
    ranges: Weights
    """By seat and holding. Each sums to one."""
    clusters: Clusters | None
    """None where the charts are played."""
    expected: "tuple[Outline, int] | None" = None
    """The solve that led here, and this point's node in it."""


@dataclass(frozen=True, eq=False)
class Outline:
    """What is kept of a solved tree."""

    actors: Integers
    first: Integers
    children: Integers
    moves: Floats
    chances: Weights
    line: Integers
    """The nodes of the real line, from the root."""
    values: Weights
    """By node and cluster. See `cfr.Solution.mean_values`."""

    @classmethod
    def of(cls, tree: Tree, solution: cfr.Solution) -> Self:
        actors, chances = tree.states["to_act"].copy(), solution.chances
        shape = tree.first, tree.children, tree.moves
        return cls(actors, *shape, chances, tree.line, solution.mean_values)

    def after(self, node: int) -> slice:
        """The node's children."""
        return slice(self.first[node], self.first[node] + self.children[node])


@dataclass(frozen=True, eq=False)
class Decision:
    state: State
    ranges: Weights
    """By seat and holding."""
    moves: Floats
    cluster_of: Integers
    """By holding."""
    chances: Weights
    """By move and cluster."""
    values: Weights | None = None
    """By move and cluster: the chips expected, beyond folding. The charts have none."""
    solved: tuple[Outline, int] | None = None


def decision(view: View, effort: float) -> Decision:
    """For the seat to act, whose view this must be."""
    return _decide(*locate(view, effort))


def locate(view: View, effort: float) -> tuple[Position, Line]:
    """Where a solve for the seat to act starts, and the opponents' moves since."""
    game, began = view.game, view.events[0]
    position = _begin(game, began, view.seat, effort)
    line: Line = ()
    for event in view.events:
        if type(event) is BoardDealt:
            position, line = _deal(position, line, event.cards), ()
        elif isinstance(event, Folded | Checked | Called | Raised):
            move = FOLD if type(event) is Folded else CALL
            move = float(event.to) if type(event) is Raised else move
            if event.seat == view.seat:
                position, line = _own_move(position, line, move), ()
            else:
                line += (move,)
    return position, line


def forget() -> None:
    """Empties the caches, so that a benchmark can time a decision from nothing."""
    for step in (_begin, _deal, _own_move, _decide, solve):
        step.cache_clear()


@lru_cache(_KEPT)
def _begin(game: Holdem | ShortDeck, began: Began, seat: int, effort: float) -> Position:
    ranking, seats = game.ranking, len(began.stacks)
    holdings = len(all_holdings(ranking))
    ranges = np.full((seats, holdings), 1 / holdings, np.float32)
    # Heads-up, the round before the flop is small enough to solve at the table too.
    clusters = starting_hands.clusters(ranking) if seats == 2 and effort else None
    return Position(ranking, seat, effort, first_round(game, began), (), ranges, clusters)


@lru_cache(_KEPT)
def _deal(position: Position, line: Line, cards: tuple[Card, ...]) -> Position:
    followed = _follow(position, line, position.expected)
    followed = followed or _follow(position, line, (solve(position, line), 0))
    assert followed
    state, ranges = followed
    state, board, ranking = next_round(state), position.board + cards, position.ranking
    live = [seat for seat in range(len(ranges)) if state["live"] >> seat & 1]
    ranges = ranges * ((all_holdings(ranking) & mask_of(board)) == 0)
    ranges /= ranges.sum(axis=1, keepdims=True)
    allowed = budget(position.effort)
    pooled = ranges[live].mean(axis=0)
    clusters = on_board(ranking, board, pooled, allowed.clusters, allowed.flop_rounds)
    return Position(ranking, position.seat, position.effort, state, board, ranges, clusters)


@lru_cache(_KEPT)
def _own_move(position: Position, line: Line, move: float) -> Position:
    if position.state["raises"] > _MOST_RAISES:
        state = reduce(after, (*line, move), position.state)
        return replace(position, state=state, expected=None)
    made = _decide(position, line)
    ranges, expected = made.ranges.copy(), None
    if move in made.moves:
        place = made.moves.tolist().index(move)
        chances = made.chances[place] + np.float32(1e-5)
        if made.solved:
            expected = made.solved[0], made.solved[0].first[made.solved[1]] + place
    else:  # A person made this move, or the player at another effort.
        alike = made.moves > 0 if move > 0 else made.moves != FOLD
        chances = made.chances[alike].sum(axis=0) + np.float32(0.05)
    ranges[position.seat] *= chances[made.cluster_of]
    ranges[position.seat] /= ranges[position.seat].sum()
    return replace(position, state=after(made.state, move), ranges=ranges, expected=expected)


@lru_cache(_KEPT)
def _decide(position: Position, line: Line) -> Decision:
    if position.clusters is None:
        followed = _follow(position, line, None)
        assert followed
        state, ranges = followed
        moves, chances = preflop.mix(position.ranking, state, ranges)
        kinds = starting_hands.kinds(position.ranking)
        return Decision(state, ranges, moves, kinds, without_rare(chances))
    outline = solve(position, line)
    followed, node = _follow(position, line, (outline, 0)), int(outline.line[-1])
    assert followed
    state, ranges = followed
    children = outline.after(node)
    return Decision(
        state=state,
        ranges=ranges,
        moves=outline.moves[children],
        cluster_of=position.clusters.of,
        chances=without_rare(outline.chances[children]),
        values=outline.values[children] + np.float32(state["paid"][position.seat]),
        solved=(outline, node),
    )


@lru_cache(_KEPT)
def solve(position: Position, line: Line) -> Outline:
    """The rest of the round, in a tree that holds the line."""
    clusters, allowed, street = position.clusters, budget(position.effort), position.state["street"]
    assert clusters
    tree, _ = richest_tree(position.state, np.array(line, float), menus(street), allowed.nodes)
    weights = np.array([np.bincount(clusters.of, own, clusters.size) for own in position.ranges])
    later = future(street, allowed.later_rounds)
    return Outline.of(tree, cfr.solve(tree, clusters, weights, later, allowed.iterations_for(tree)))


def _follow(
    position: Position, line: Line, solved: tuple[Outline, int] | None
) -> tuple[State, Weights] | None:
    """The state and the ranges after the opponents' moves. None if the solve lacks a move."""
    state, ranges = position.state, position.ranges.copy()
    for move in line:
        seat = state["to_act"]
        if position.clusters is None:
            if move != FOLD:
                chances = preflop.likelihood(position.ranking, state, move)
                _narrow(ranges[seat], chances[starting_hands.kinds(position.ranking)], state, move)
        elif solved and solved[0].actors[solved[1]] == seat:
            outline, node = solved
            moves = outline.moves[outline.after(node)].tolist()
            if move not in moves:
                return None
            solved = outline, outline.first[node] + moves.index(move)
            _narrow(ranges[seat], outline.chances[solved[1]][position.clusters.of], state, move)
        elif move != FOLD:
            return None
        state = after(state, move)
    return state, ranges


def _narrow(weights: Weights, chances: Weights, state: State, move: float) -> None:
    """Bayes' rule, with a floor that keeps every hand possible."""
    doubt = (_DOUBT if state["street"] else _DOUBT_BEFORE_FLOP)[int(move > 0)]
    weights *= chances + np.float32(doubt / (1 - doubt) * (weights * chances).sum() + _ANY_HAND)
    np.maximum(weights / weights.sum(), 1e-12 * (weights > 0), out=weights, casting="same_kind")


def without_rare(chances: Weights) -> Weights:
    kept = np.where(chances < _RARE, np.float32(0), chances)
    scaled: Weights = kept / kept.sum(axis=0)
    return scaled
