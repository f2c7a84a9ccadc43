"""Ranges as players write them: `QQ+, AKs, A5s-A2s, KQo:0.5`, or Zhajinhua's `pair+`."""

import re
import warnings
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from mudan.cards import RANKS, Card, parse_cards
from mudan.errors import InvalidCards, MudanError, quoted
from mudan.odds.evaluation.evaluator import evaluator
from mudan.odds.evaluation.masks import SUITS, Floats, mask_of
from mudan.odds.evaluation.shape import shape_of
from mudan.odds.evaluation.zhajinhua import hand_strengths, suit_blind
from mudan.odds.terms import decimal_commas, plain, terms_of, weight_of
from mudan.ranking import PokerRanking, Ranking, ZhajinhuaRanking
from mudan.text import LANGUAGES, Phrase, say, word

Chosen: TypeAlias = NDArray[np.bool_]
Places: TypeAlias = list[int] | NDArray[np.intp]

_MOST_WARNINGS = 3
_RANK = f"[{RANKS}]"
_POKER = re.compile(rf"({_RANK})({_RANK}|X)([SO]?)(?:(\+)|-({_RANK})({_RANK})\3)?")
_ZHAJINHUA = re.compile(rf"({_RANK}{{2,3}})([SO]?)")
_NOT_CARDS = re.compile(r"[+:@(\[-]|\b[2-9TJQKA]{2}", re.IGNORECASE)


class RangeWarning(UserWarning):
    """A range that can be read, but probably not as its writer meant."""


class Reading(NamedTuple):
    weights: Floats
    """One for each of the game's hands."""
    warnings: list[Phrase]


def cards_in(ranking: Ranking, text: str) -> tuple[Card, ...]:
    """The cards in `text`, or none if it is anything but distinct cards of the game."""
    if _NOT_CARDS.search(text):  # much quicker than the error
        return ()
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
    """As `read_range`, with its warnings given as Python's."""
    reading = read_range(ranking, text)
    for warning in reading.warnings:
        warnings.warn(word(warning), RangeWarning, stacklevel=2)
    return reading.weights


def read_range(ranking: Ranking, text: str) -> Reading:
    """Where terms overlap, the later one's weight holds."""
    weights = np.zeros(len(shape_of(ranking).hands))
    text = plain(text)
    doubts = decimal_commas(text)
    for term in terms_of(text):
        chosen = _choose(ranking, term.name)
        if not len(chosen):
            if term.text in doubts:
                raise MudanError("decimal_comma", **doubts[term.text].params)
            raise MudanError(f"unreadable_{ranking.family}_range", text=quoted(term.text))
        weights[chosen] = weight_of(term)
    return Reading(weights, list(doubts.values())[:_MOST_WARNINGS])


def _choose(ranking: Ranking, name: str) -> Places:
    """The places of the hands that a term names. Empty if it cannot be read."""
    squeezed = name.upper().replace("10", "T")
    if isinstance(ranking, PokerRanking) and (match := _POKER.fullmatch(squeezed)):
        return _choose_poker(ranking, *match.groups())
    if squeezed == "RANDOM":
        return np.arange(len(shape_of(ranking).hands))
    try:
        return [_places(ranking)[check_hand(ranking, parse_cards(name, deck=ranking.deck))]]
    except InvalidCards as error:
        if error.code != "unreadable_card" and name:
            raise
    chosen = None if isinstance(ranking, PokerRanking) else _choose_zhajinhua(ranking, squeezed)
    return [] if chosen is None else np.flatnonzero(chosen)


@cache
def _places(ranking: Ranking) -> dict[int, int]:
    return {mask: place for place, mask in enumerate(shape_of(ranking).masks.tolist())}


def _with_suits(ranking: Ranking, chosen: Chosen, letter: str) -> Chosen:
    if not letter:
        return chosen
    suits = shape_of(ranking).hands % SUITS
    suited: Chosen = (suits == suits[:, :1]).all(axis=1)
    return chosen & (suited if letter == "S" else ~suited)


@lru_cache(maxsize=1024)  # most ranges are made of the same few hundred terms
def _choose_poker(
    ranking: PokerRanking, one: str, other: str, suits: str, plus: str | None, *end: str
) -> Places:
    shape = shape_of(ranking)
    _check_ranks(ranking, (one, other, *end))
    if other != "X":
        lower, higher = sorted(map(RANKS.index, (one, other)))
        run = _run(lower, higher, bool(plus), end)
    elif plus or end[0]:
        run = []
    else:
        rank = RANKS.index(one)
        run = [(min(rank, kicker), max(rank, kicker)) for kicker in shape.ranks if kicker != rank]
    places = [place for low, high in run for place in shape.cells.get((low, high, suits), ())]
    return np.array(places, np.intp)


def _check_ranks(ranking: Ranking, letters: Iterable[str]) -> None:
    lowest = ranking.deck[0]
    for letter in letters:
        if letter and 0 <= RANKS.find(letter) < lowest.rank:
            raise MudanError("rank_not_in_deck", rank=letter, lowest=lowest[0])


def _run(low: int, high: int, plus: bool, end: tuple[str, ...]) -> list[tuple[int, int]]:
    """The low and high rank of each cell in a run."""
    ace, gap = len(RANKS) - 1, high - low
    if end[0]:
        last_low, last_high = sorted(map(RANKS.index, end))
    elif not plus:
        last_low, last_high = low, high
    elif gap <= 1:  # no kicker can rise, so both cards do
        last_low, last_high = ace - gap, ace
    else:
        last_low, last_high = high - 1, high
    lows = range(min(low, last_low), max(low, last_low) + 1)
    # A run either keeps the gap, as in 99-66 and T9s-65s, or keeps the top card, as in A5s-A2s.
    if last_high - last_low == gap:
        return [(rank, rank + gap) for rank in lows]
    if high == last_high and high not in (low, last_low):
        return [(rank, high) for rank in lows]
    return []


def _choose_zhajinhua(ranking: ZhajinhuaRanking, name: str) -> Chosen | None:
    base = name.removesuffix("+")
    strengths = hand_strengths(suit_blind(ranking))
    chosen: Chosen
    if match := _ZHAJINHUA.fullmatch(base):
        _check_ranks(ranking, match[1])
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
        made = evaluator(suit_blind(ranking)).category[strengths]
        chosen = made == ranking.categories.index(category)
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
