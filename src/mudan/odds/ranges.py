"""Ranges as players write them: `QQ+, AKs, A5s-A2s, KQo:0.5`, or Zhajinhua's `pair+`."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from mudan.cards import RANKS, Card, parse_cards
from mudan.errors import InvalidCards, MudanError, quoted
from mudan.odds.evaluator import evaluator
from mudan.odds.masks import SUITS, Floats, mask_of
from mudan.odds.shape import shape_of
from mudan.odds.zhajinhua import hand_strengths
from mudan.ranking import PokerRanking, Ranking, ZhajinhuaRanking
from mudan.text import LANGUAGES, say

Chosen: TypeAlias = NDArray[np.bool_]

_RANK = f"[{RANKS}]"
_POKER = re.compile(rf"({_RANK})({_RANK}|X)([SO]?)(?:(\+)|-({_RANK})({_RANK})\3)?")
_ZHAJINHUA = re.compile(rf"({_RANK}{{2,3}})([SO]?)")
_WEIGHT = re.compile(r"([0-9]+(?:\.[0-9]*)?|\.[0-9]+)(%?)")
# Spaces part the terms of a range, but not a term from its weight or the words of a class.
_SPACED_SIGN = re.compile(r" ?([:-]) ?| (?=[+%])")
_SPACED_CLASS = re.compile(r"(straight) (flush)|(high) (card)", re.IGNORECASE)


def cards_in(ranking: Ranking, text: str) -> tuple[Card, ...]:
    """The cards in `text`, or none if it is anything but distinct cards of the game."""
    try:
        return parse_cards(text, deck=ranking.deck)
    except InvalidCards:
        return ()


def check_hand(ranking: Ranking, cards: tuple[Card, ...]) -> int:
    """The mask of one player's cards."""
    size = shape_of(ranking).hole
    if len(cards) != size:
        raise InvalidCards("odds_hand_size", cards=quoted(" ".join(cards)), size=size)
    return mask_of(cards)


def parse_range(ranking: Ranking, text: str) -> Floats:
    """The weight of each of the game's hands. Where terms overlap, the later one's weight holds."""
    weights = np.zeros(len(shape_of(ranking).hands))
    for term in _terms(ranking, text):
        name, colon, weight = term.partition(":")
        chosen = _choose(ranking, name)
        if chosen is None or not chosen.any():
            raise MudanError(f"unreadable_{ranking.family}_range", text=quoted(term))
        weights[chosen] = _weight(weight, term) if colon else 1
    return weights


def _terms(ranking: Ranking, text: str) -> Iterator[str]:
    for part in re.split("[,、;]", unicodedata.normalize("NFKC", text)):
        part = _SPACED_SIGN.sub(r"\1", " ".join(part.split()))
        part = _SPACED_CLASS.sub(lambda words: words[0].replace(" ", "_"), part)
        words = part.split()
        if len(words) > 1 and len(cards_in(ranking, words[0])) == 1:
            yield part
        else:
            yield from words


def _weight(text: str, term: str) -> float:
    match = _WEIGHT.fullmatch(text)
    if not match or (weight := float(match[1]) / (100 if match[2] else 1)) > 1:
        raise MudanError("bad_weight", text=quoted(term))
    return weight


def _choose(ranking: Ranking, name: str) -> Chosen | None:
    shape = shape_of(ranking)
    if name.lower() == "random":
        return np.ones(len(shape.hands), np.bool_)
    try:
        return np.equal(shape.masks, check_hand(ranking, parse_cards(name, deck=ranking.deck)))
    except InvalidCards as error:
        if error.code != "unreadable_card" and name:
            raise
    name = name.upper().replace("10", "T")
    if isinstance(ranking, PokerRanking):
        return _choose_poker(ranking, name)
    return _choose_zhajinhua(ranking, name)


def _with_suits(ranking: Ranking, chosen: Chosen, letter: str) -> Chosen:
    if not letter:
        return chosen
    suits = shape_of(ranking).hands % SUITS
    suited: Chosen = (suits == suits[:, :1]).all(axis=1)
    return chosen & (suited if letter == "S" else ~suited)


def _choose_poker(ranking: PokerRanking, name: str) -> Chosen | None:
    if not (match := _POKER.fullmatch(name)):
        return None
    one, other, suits, plus, *end = match.groups()
    shape = shape_of(ranking)
    for letter in (one, other, *end):
        if letter and 0 <= RANKS.find(letter) < shape.ranks.start:
            raise MudanError("rank_not_in_deck", rank=letter, lowest=RANKS[shape.ranks.start])
    lows, highs = (shape.hands // SUITS).astype(np.int64).T
    if other == "X":
        rank = RANKS.index(one)
        chosen = (highs == rank) ^ (lows == rank)
        return None if plus or end[0] else _with_suits(ranking, chosen, suits)

    low, high = sorted(map(RANKS.index, (one, other)))
    if end[0]:
        last_low, last_high = sorted(map(RANKS.index, end))
    elif plus:
        last_low, last_high = (len(RANKS) - 1,) * 2 if low == high else (high - 1, high)
    else:
        last_low, last_high = low, high
    # A run either keeps the gap, as in 99-66 and T9s-65s, or keeps the top card, as in A5s-A2s.
    if high - low == last_high - last_low:
        chosen = highs - lows == high - low
    elif high == last_high and high not in (low, last_low):
        chosen = highs == high
    else:
        return None
    chosen &= (min(low, last_low) <= lows) & (lows <= max(low, last_low))
    return _with_suits(ranking, chosen, suits)


def _choose_zhajinhua(ranking: ZhajinhuaRanking, name: str) -> Chosen | None:
    base = name.removesuffix("+")
    strengths = hand_strengths(ranking)
    chosen: Chosen
    if match := _ZHAJINHUA.fullmatch(base):
        ranks = sorted(map(RANKS.index, match[1]))
        held = shape_of(ranking).hands // SUITS
        if len(ranks) == 3:
            chosen = (held == ranks).all(axis=1)
        elif ranks[0] == ranks[1]:
            chosen = (held == ranks[0]).sum(axis=1) == 2
        else:
            return None
        chosen = _with_suits(ranking, chosen, match[2])
    elif category := _class_names(ranking).get(_squeezed(base)):
        chosen = evaluator(ranking).category[strengths] == ranking.categories.index(category)
    else:
        return None
    if base != name and chosen.any():
        chosen = strengths >= strengths[chosen].min()
    return chosen


@cache
def _class_names(ranking: ZhajinhuaRanking) -> dict[str, str]:
    """Each class under its name in every language."""
    return {
        _squeezed(say(f"category.zhajinhua.{category}", lang)): category
        for category in ranking.categories
        for lang in LANGUAGES
    }


def _squeezed(name: str) -> str:
    return re.sub("[ _-]", "", name).upper()
