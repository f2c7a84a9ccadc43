"""Exact values against the heads-up solution, in the lines that it plays itself."""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from mudan.bots.zhajinhua import files, solution
from mudan.bots.zhajinhua.solution import BUCKETS, CERTAIN
from mudan.bots.zhajinhua.strengths import strengths, usual_place
from mudan.bots.zhajinhua.training import graph
from mudan.bots.zhajinhua.training.deals import Matchups
from mudan.bots.zhajinhua.training.response import edge_values
from mudan.bots.zhajinhua.tree import LINE_BASE, LOOK, MOVES, extend
from mudan.games import Action, View, Zhajinhua
from mudan.odds.evaluation.masks import Floats, Integers
from mudan.ranking import ZhajinhuaRanking
from mudan.review.turns import own_seat
from mudan.review.zhajinhua.ranges import beaten, hands_of, own_range, unseen_share

# The solution's own play is too coarse in a line that it takes more rarely than this.
_RAREST = 0.002


class Solved(NamedTuple):
    values: dict[Action, float]
    """In antes, if the player goes on to make the best reply."""
    ranges: dict[int, Floats]
    """By seat and strength."""


def solve(game: Zhajinhua, view: View) -> Solved | None:
    """None unless the solution would have played both hands this way."""
    if game.bonuses or not solution.policy(files.shipped_solution(), game, view):
        return None
    ranking, seat, line = game.ranking, own_seat(view), solution.line_of(game, view)
    spot, reach = _follow(line, 1 - seat)
    counts = hands_of(ranking).counts
    theirs = reach[_bucket_of(ranking)] * counts
    if theirs.sum() < _RAREST * counts.sum():
        return None
    if view.hand:
        own = own_range(ranking, view, counts)[None]
        gains = _gains(_matchups(ranking, own, unseen_share(ranking, view)), line, seat)
    else:
        gains = _blind_gains(ranking, line, seat)
    moves = _game().move[_game().first[spot] :][: len(gains)].tolist()
    paid = view.paid[seat] / game.ante
    values = {solution.action(game, view, m): g + paid for m, g in zip(moves, gains, strict=True)}
    return Solved(values, {seat: counts, 1 - seat: theirs})


@cache
def _game() -> graph.Graph:
    return graph.whole(Zhajinhua())


@cache
def _bucket_of(ranking: ZhajinhuaRanking) -> Integers:
    places = [usual_place(strength.percentile) for strength in strengths(ranking).values()]
    return files.shipped_solution().buckets[places].astype(np.int64)


def _follow(line: int, rival: int) -> tuple[int, Floats]:
    """The line's spot, and by bucket the chance that the rival plays their part of it."""
    moves: list[int] = []
    while line:
        line, digit = divmod(line - 1, LINE_BASE)
        moves.insert(0, LOOK + digit)
    game, strategy = _game(), files.shipped_solution().strategy
    spot, reach = len(game.seat) - 1, np.ones(BUCKETS)
    for move in moves:
        if game.seat[spot] == rival:
            played, shares = strategy.after(line)
            reach *= shares[played.index(move)] / CERTAIN if move in played else 0
        edge = game.first[spot] + game.move[game.first[spot] :][:MOVES].tolist().index(move)
        spot, line = int(game.target[edge]), extend(line, move)
    return spot, reach


def _matchups(ranking: ZhajinhuaRanking, kinds: Floats, unseen: Floats) -> Matchups:
    """`kinds` are the player's own ranges, by strength, which they can tell apart."""
    rivals = np.eye(BUCKETS)[_bucket_of(ranking)].T * hands_of(ranking).counts * unseen
    wins = np.array([beaten(ranking, weights) for weights in rivals]) - rivals / 2
    meets = np.broadcast_to(rivals.sum(axis=1, keepdims=True), rivals.shape)
    tallies = [np.einsum("bs,ks->bk", each, kinds) for each in (meets, wins, rivals)]
    return Matchups(*np.ascontiguousarray(tallies, np.float32))


def _gains(matchups: Matchups, line: int, seat: int) -> list[float]:
    """For each legal move, over the whole hand."""
    spot, reach = _follow(line, 1 - seat)
    strategy = files.shipped_solution().strategy
    by_kind = edge_values(_game(), matchups, strategy, seat, spot, line, reach)
    gains: list[float] = (by_kind.sum(axis=1) / (reach @ matchups.meets).sum()).tolist()
    return gains


@lru_cache(4096)
def _blind_gains(ranking: ZhajinhuaRanking, line: int, seat: int) -> list[float]:
    """A few blind lines make up most hands, and they are the longest to work out."""
    counts = hands_of(ranking).counts
    kinds = np.eye(BUCKETS)[_bucket_of(ranking)].T * counts / counts.sum()
    return _gains(_matchups(ranking, kinds, np.ones(len(counts))), line, seat)
