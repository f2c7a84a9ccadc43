"""Boils the solution down for the lessons, by following it against itself."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import groupby
from operator import itemgetter
from typing import get_args

import numpy as np
from numpy.typing import NDArray

from mudan.bots.zhajinhua.solution import BUCKETS, CERTAIN, Strategy
from mudan.bots.zhajinhua.summary import Band, Move, SolvedTurn
from mudan.bots.zhajinhua.training.deals import Deals
from mudan.bots.zhajinhua.tree import Betting, End, extend, options
from mudan.games import Zhajinhua

Doubles = NDArray[np.float64]

_NAMES: tuple[Move, ...] = get_args(Move)  # In the tree's order, with every raise as one.
_NEGLIGIBLE = 1e-9
_WORTH_TEACHING = 0.002
_COST_OF_A_BAND = 1.0


@dataclass
class _Tally:
    """The chance that a hand has this kind of turn, by move and bucket."""

    blind: Doubles = field(default_factory=lambda: np.zeros((len(_NAMES), BUCKETS)))
    seen: Doubles = field(default_factory=lambda: np.zeros((len(_NAMES), BUCKETS)))


def lessons(
    game: Zhajinhua, deals: Deals, strategy: Strategy
) -> tuple[float, tuple[SolvedTurn, ...]]:
    """The first player's gain, with card removal, and the commonest kinds of turn."""
    meets, beats, ties = (table.astype(np.float64) for table in deals.between_buckets(removal=1))
    outcomes = np.array([beats, ties, meets - beats - ties])
    tallies: defaultdict[tuple[int, int, int, bool], _Tally] = defaultdict(_Tally)

    def follow(spot: Betting, line: int, reach: list[Doubles]) -> float:
        seat, gain = spot.seat, 0.0
        tally = tallies[spot.round, seat, game.units[spot.step], spot.seen[1 - seat]]
        met = reach[1 - seat] @ meets
        leads_to = dict(options(game, spot))
        for move, shares in zip(*strategy.after(line), strict=True):
            onward = reach.copy()
            onward[seat] = reach[seat] * shares / CERTAIN
            chance = onward[seat] * met
            (tally.seen if spot.seen[seat] else tally.blind)[min(move, len(_NAMES) - 1)] += chance
            after = leads_to[move]
            if isinstance(after, End):
                gain += np.array(after) @ (onward[1] @ outcomes @ onward[0])
            elif chance.sum() > _NEGLIGIBLE:
                gain += follow(after, extend(line, move), onward)
        return float(gain)

    value = follow(Betting(), 0, [np.ones(BUCKETS)] * 2)
    turns = []
    for kind, tally in sorted(tallies.items()):
        # A turn that starts with a look is in both tables.
        frequency = tally.blind.sum() + tally.seen.sum() - tally.blind[_NAMES.index("look")].sum()
        if frequency >= _WORTH_TEACHING:
            blind = _mix(tally.blind) if tally.blind.sum() >= _WORTH_TEACHING / 2 else {}
            seen = _bands(deals, tally.seen) if tally.seen.sum() >= _WORTH_TEACHING / 2 else ()
            turns.append(SolvedTurn(*kind, round(float(frequency), 4), blind, seen))
    return round(value, 4), tuple(turns)


def _mix(chances: Doubles) -> dict[Move, float]:
    shares = (chances.sum(axis=1) / chances.sum()).round(2).tolist()
    return {name: share for name, share in zip(_NAMES, shares, strict=True) if share}


def _bands(deals: Deals, chances: Doubles) -> tuple[Band, ...]:
    reach = chances.sum(axis=0) / deals.bucket_shares
    present = np.flatnonzero(reach > 0.01 * reach.max()).tolist()
    bands = []
    favourites = _steady_favourites((chances[:, present] / chances[:, present].sum(axis=0)).T)
    for favourite, group in groupby(zip(present, favourites, strict=True), key=itemgetter(1)):
        buckets = [bucket for bucket, _ in group]
        first, last = buckets[0], buckets[-1]
        members = np.flatnonzero((deals.buckets >= first) & (deals.buckets <= last))
        bands.append(
            Band(
                move=_NAMES[favourite],
                weakest=deals.examples[members[0]],
                strongest=deals.examples[members[-1]],
                hands=round(float(deals.bucket_shares[first : last + 1].sum()), 4),
                mix=_mix(chances[:, first : last + 1]),
            )
        )
    return tuple(bands)


def _steady_favourites(mixes: Doubles) -> list[int]:
    """A move for each bucket that fits its mix best, when every change of move has a cost.

    Where the solution is indifferent its favourite flickers from bucket to bucket, which is true
    but teaches nothing.
    """
    fits: list[tuple[float, list[int]]] = [(0.0, [])] * len(_NAMES)
    for mix in mixes:
        best, path = max(fits)
        fits = [max(fit, (best - _COST_OF_A_BAND, path)) for fit in fits]
        fits = [(fit + mix[move], [*moves, move]) for move, (fit, moves) in enumerate(fits)]
    return max(fits)[1]
