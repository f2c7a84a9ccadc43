"""Turns a View into the numbers that the players think in."""

from __future__ import annotations

from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement

from mudan.bots.zhajinhua.situation import Situation, note_compare, note_payment
from mudan.cards import DECK, RANKS
from mudan.games import View, Zhajinhua
from mudan.games.events import Called, Challenged, Compared, Folded, Looked, Raised
from mudan.ranking.zhajinhua import ZhajinhuaRanking


def read(game: Zhajinhua, view: View) -> Situation:
    """The situation of the seat to act.

    An opponent's look counts from their next turn. Until then it has told the table nothing.
    """
    seats, ante = len(view.stacks), game.ante
    now = Situation(
        units=game.units,
        top_step=len(game.units) - 1,
        max_rounds=game.max_rounds,
        cap=game.cap,
        compare_from=game.compare_from,
        compare_cost=game.compare_cost,
        blind_rounds=game.blind_rounds,
        seats=seats,
        stack=[0.0] * seats,
        paid=[1.0] * seats,
        live=[True] * seats,
        seen=[False] * seats,
        power=[1.0] * seats,
        pot=seats,
    )
    looked = set()
    for event in view.events:
        if isinstance(event, Looked):
            looked.add(event.seat)
        elif isinstance(event, Called | Raised | Compared | Challenged):
            now.seat = event.seat
            now.seen[event.seat] = event.seat in looked
            note_payment(now, event.amount / ante, isinstance(event, Raised))
        if isinstance(event, Compared):
            winner = event.other if event.loser == event.seat else event.seat
            note_compare(now, winner, event.seat + event.other - winner)
        elif isinstance(event, Folded | Challenged):
            now.live[event.seat] = False

    assert view.seat is not None
    now.seat, now.round, now.step = view.seat, view.round, game.units.index(view.unit // ante)
    now.seen[view.seat] = view.seat in looked
    now.stack = [chips / ante for chips in view.stacks]
    return now


def percentile(game: Zhajinhua, view: View) -> float:
    """The share of all hands that the viewer's beats, with half of its equals; 0.5 when blind."""
    return percentiles(game.ranking)[view.hand.strength] if view.hand else 0.5


@cache
def percentiles(ranking: ZhajinhuaRanking) -> dict[int, float]:
    """By strength, rising. One example of each stands for all its choices of suits."""
    counts: Counter[int] = Counter()
    for ranks in combinations_with_replacement(range(len(RANKS)), 3):
        mixed = [DECK[4 * rank + suit] for suit, rank in enumerate(ranks)]
        counts[ranking.value_of(mixed).strength] = {1: 4, 2: 24, 3: 60}[len(set(ranks))]
    for suited in combinations(DECK[::4], 3):
        counts[ranking.value_of(suited).strength] = 4

    shares, below, hands = {}, 0, counts.total()
    for strength in sorted(counts):
        shares[strength] = (below + counts[strength] / 2) / hands
        below += counts[strength]
    return shares
