"""How every holding fares on a board, over the cards still to come."""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from mudan.bots.poker.holdings import Weights, all_holdings, shuffled_deck
from mudan.cards import Card
from mudan.jit.cache import kernel
from mudan.odds.evaluation.evaluator import Evaluator, evaluator, strength
from mudan.odds.evaluation.masks import Integers, Masks, mask_of
from mudan.ranking import PokerRanking

Places: TypeAlias = NDArray[np.int16]

FUTURES = 12
"""Run-outs are grouped into this many futures, from the worst for a player to the best."""
_FLOP_SHOWDOWNS = 120_000  # about a millisecond: 98 run-outs in Hold'em, 198 in Short Deck


class Prospects(NamedTuple):
    """One player's cards against each holding, in the street's order of holdings."""

    beats: Weights
    """By future and holding: the share of the pot won at a showdown."""
    chances: Weights
    """Of each future."""
    possible: Weights
    """By holding: how much of it the player's own cards leave for an opponent."""


class Board(NamedTuple):
    holdings: Integers
    """Those that the board leaves, as indexes of `all_holdings`, the least promising first."""
    masks: Masks
    places: Places
    """By run-out and holding: see `place_holdings`."""

    def prospects(self, cards: tuple[Card, ...]) -> Prospects:
        mask = mask_of(cards)
        beats, chances = face_off(self.places, int((self.masks == mask).argmax()))
        return Prospects(beats, chances, ((self.masks & mask) == 0).astype(np.float32))


@lru_cache(maxsize=64)
def survey(ranking: PokerRanking, cards: tuple[Card, ...]) -> Board:
    """Public knowledge, and most of a decision's work, so all players at a table share it."""
    board = mask_of(cards)
    holdings = np.flatnonzero((all_holdings(ranking) & board) == 0)
    masks = all_holdings(ranking)[holdings]
    left = shuffled_deck(ranking)
    left = left[(left & board) == 0]
    if len(cards) == 3:
        # A sample in which all cards come equally often, so that no draw's outs are missed.
        steps = range(1, 1 + _FLOP_SHOWDOWNS // (len(left) * len(masks)))
        to_come = np.concatenate([left | np.roll(left, step) for step in steps])
    else:
        to_come = left if len(cards) == 4 else np.zeros(1, np.int64)
    places = place_holdings(evaluator(ranking), to_come | board, masks)
    order = promise(places).argsort()
    return Board(holdings[order], masks[order], places.take(order, axis=1))


@kernel
def place_holdings(tables: Evaluator, boards: Masks, holdings: Masks) -> Places:
    """On each full board, how many holdings are no better than each. Zero where cards clash."""
    places = np.zeros((len(boards), len(holdings)), np.int16)
    no_better = np.empty(len(tables.category), np.int16)
    for runout in range(len(boards)):
        board, row = boards[runout], places[runout]
        no_better[:] = 0
        for holding in range(len(holdings)):
            if not holdings[holding] & board:
                row[holding] = strength(tables, holdings[holding] | board)
                no_better[row[holding]] += 1
        total = 0
        for value in range(len(no_better)):
            total += no_better[value]
            no_better[value] = total
        for holding in range(len(holdings)):
            row[holding] = no_better[row[holding]]
    return places


@kernel(fastmath=True)
def promise(places: Places) -> Weights:
    """Each holding's mean cubed place. The cube puts a draw to a great hand above a weak pair."""
    total = np.zeros(places.shape[1], np.float32)
    seen = np.zeros(places.shape[1], np.float32)
    for runout in range(len(places)):
        for holding in range(len(total)):
            place = np.float32(places[runout, holding])
            total[holding] += place * place * place
            seen[holding] += place > 0
    for holding in range(len(total)):
        total[holding] /= seen[holding]
    return total


@kernel(fastmath=True)
def face_off(places: Places, own: int) -> tuple[Weights, Weights]:
    """`Prospects.beats` and `.chances` for the holding at `own`."""
    runouts, holdings = places.shape
    # A counting sort of the run-outs by this holding's place in each.
    ahead = np.zeros(holdings + 2, np.int64)
    for runout in range(runouts):
        ahead[places[runout, own] + 1] += places[runout, own] > 0
    for place in range(1, len(ahead)):
        ahead[place] += ahead[place - 1]
    usable = ahead[-1]
    futures = min(FUTURES, usable)

    won = np.zeros((futures, holdings), np.float32)
    met = np.zeros((futures, holdings), np.float32)
    chances = np.zeros(futures, np.float32)
    for runout in range(runouts):
        mine = places[runout, own]
        if not mine:
            continue
        future = ahead[mine] * futures // usable
        ahead[mine] += 1
        chances[future] += 1 / usable
        for holding in range(holdings):
            theirs = places[runout, holding]
            dealt = np.float32(theirs > 0)
            met[future, holding] += dealt
            won[future, holding] += dealt * (np.float32(mine > theirs) + np.float32(mine >= theirs))
    for future in range(futures):
        for holding in range(holdings):
            if met[future, holding]:
                won[future, holding] /= 2 * met[future, holding]
            else:  # it clashes with all of this future's few run-outs, so guess by rank
                won[future, holding] = own > holding
    return won, chances
