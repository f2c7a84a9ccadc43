"""Who wins among some hands, and why."""

from collections.abc import Sequence
from itertools import chain

import msgspec

from mudan.cards import Cards, parse_cards
from mudan.errors import InvalidCards
from mudan.ranking.poker import PokerRanking
from mudan.ranking.value import HandValue
from mudan.ranking.zhajinhua import ZhajinhuaRanking, deciding_card
from mudan.text import Phrase

Ranking = PokerRanking | ZhajinhuaRanking

# How many of a hand's deciding ranks come before its kickers.
_MAIN_RANKS = {"pair": 1, "one_pair": 1, "two_pair": 2, "three_of_a_kind": 1, "four_of_a_kind": 1}


class Verdict(msgspec.Struct, frozen=True):
    hands: tuple[HandValue, ...]
    winners: tuple[int, ...]
    """Indexes into `hands`."""
    reasons: tuple[Phrase, ...]
    """What decided it. Empty for a single hand."""


def judge(ranking: Ranking, hands: Sequence[Cards], board: Cards = "") -> Verdict:
    """Judges hands as at a showdown. With no board, a poker hand is five to seven cards."""
    held = [parse_cards(hand, deck=ranking.deck) for hand in hands]
    shared = parse_cards(board, deck=ranking.deck)
    parse_cards(chain(shared, *held))
    if not held:
        raise InvalidCards("no_hands")
    if shared and isinstance(ranking, ZhajinhuaRanking):
        raise InvalidCards("zhajinhua_has_no_board")
    if shared and not 3 <= len(shared) <= 5:
        raise InvalidCards("board_size", count=len(shared))
    for cards in held:
        if shared and len(cards) != 2:
            raise InvalidCards("hole_cards_size", cards=" ".join(cards), count=len(cards))
    values = tuple(ranking.evaluate(cards + shared) for cards in held)
    return Verdict(values, tuple(ranking.winners(values)), explain(ranking, values))


def explain(ranking: Ranking, hands: Sequence[HandValue]) -> tuple[Phrase, ...]:
    """Why the winners of a showdown win."""
    reasons = []
    if isinstance(ranking, ZhajinhuaRanking):
        left = [hand for hand in hands if not any(ranking.upsets(h, hand) for h in hands)]
        if len(left) < len(hands):
            reasons.append(Phrase(f"why.235.{ranking.rule_235}"))
            hands = left
    if len(hands) > 1:
        best, second = sorted(hands, key=lambda hand: hand.strength, reverse=True)[:2]
        reasons.append(_difference(ranking, best, second))
    return tuple(reasons)


def _difference(ranking: Ranking, best: HandValue, second: HandValue) -> Phrase:
    higher, lower = (Phrase(f"category.{ranking.family}.{h.category}") for h in (best, second))
    if best.strength == second.strength:
        return Phrase("why.tie")
    if best.category != second.category:
        return Phrase("why.category", {"higher": higher, "lower": lower})
    if best.ranks == second.ranks:
        won, lost = (deciding_card(hand.cards).pretty for hand in (best, second))
        return Phrase("why.suit", {"higher": won, "lower": lost})
    if isinstance(ranking, ZhajinhuaRanking) and "32A" in (best.ranks, second.ranks):
        return Phrase(f"why.a23.{ranking.a23}")
    place = next(place for place, rank in enumerate(best.ranks) if rank != second.ranks[place])
    if place >= _MAIN_RANKS.get(best.category, len(best.ranks)):
        key = "why.kicker"
    else:
        key = "why.next_rank" if place else "why.rank"
    high, low = (Phrase(f"rank.{hand.ranks[place]}") for hand in (best, second))
    return Phrase(key, {"category": higher, "higher": high, "lower": low})
