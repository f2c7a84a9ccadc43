"""Cuts a range's text into terms with their weights, in the notations of the common tools."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from mudan.errors import MudanError, quoted
from mudan.text import Phrase

# What word processors and chat programs make of a hyphen, and what they add unseen.
_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("‐‑‒–—―−", "-")
    | dict.fromkeys("、;", ",")
    | dict.fromkeys("\"'‘’“”「」\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\xad", "")
)
# A Japanese keyboard's hyphen is a long vowel, which class names have too.
_LONG_VOWEL = re.compile(r"(?<=[0-9A-Za-z]) ?ー ?(?=[0-9A-Za-z])")
# Spaces part the terms of a range, but not a term from its weight or the words of a class.
_SPACED_SIGN = re.compile(r" ?([:@-]) ?| (?=[+%(])")
_SPACED_CLASS = re.compile(r"(straight) (flush)|(high) (card)", re.IGNORECASE)
_ONE_CARD = re.compile(r"(?:10|[2-9TJQKA])[cdhs♣♦♥♠♧♢♡♤]\ufe0f?|[♣♦♥♠♧♢♡♤]\ufe0f?(?:10|\w)", re.I)
_NUMBER = r"(?:[0-9]{1,30}(?:\.[0-9]{0,99})?|\.[0-9]{1,99})(?:[eE][+-]?[0-9]{1,3})?"
_WEIGHT = re.compile(rf"(-(?=0\.?0*$))?({_NUMBER})(%?)")
_GROUP = re.compile(
    r"\[ ?(?P<percent>[0-9][0-9.,%]{0,40}) ?\](?P<within>[^\[\]]*+)\[ ?/[0-9.,% ]*+\]"
    rf"|(?<![^ ,)\]])(?P<share>0,[0-9]{{1,30}}|{_NUMBER}%?)\((?P<inside>[^()\[\]]*+)\)"
)
_DECIMAL_COMMA = re.compile(r"([^ ,]{1,20}:0),([0-9]{1,20}%?)(?![^ ,])")
# A solver's rounding can leave a weight a hair over one.
_ROUNDING = 1e-5


class Term(NamedTuple):
    text: str
    """As it is written, for an error."""
    name: str
    weight: str
    """Empty for a full weight."""


def plain(text: str) -> str:
    if not text.isascii():
        text = _LONG_VOWEL.sub("-", unicodedata.normalize("NFKC", text))
    text = _SPACED_SIGN.sub(r"\1", " ".join(text.translate(_TYPOGRAPHY).split()))
    return _SPACED_CLASS.sub(lambda words: words[0].replace(" ", "_"), text)


def terms_of(text: str) -> Iterator[Term]:
    """The terms of a `plain` text. `[50]AK,AQ[/50]` and `0.5(AK,AQ)` weigh several at once."""
    start = 0
    for group in _GROUP.finditer(text) if "(" in text or "[" in text else ():
        yield from _listed(text[start : group.start()], "")
        weight = group["share"] or group["percent"].removesuffix("%") + "%"
        yield from _listed(group["within"] or group["inside"] or "", weight.replace(",", "."))
        start = group.end()
    yield from _listed(text[start:], "")


def weight_of(term: Term) -> float:
    if not term.weight:
        return 1
    match = _WEIGHT.fullmatch(term.weight)
    if not match or (weight := float(match[2]) / (100 if match[3] else 1)) > 1 + _ROUNDING:
        raise MudanError("bad_weight", text=quoted(term.text))
    return min(weight, 1)


def decimal_commas(text: str) -> dict[str, Phrase]:
    """A warning for each weight that may be written with a comma, by the digits after it."""
    return {
        digits: Phrase(
            "odds.decimal_comma",
            {"text": f"{term},{digits}", "term": term, "next": digits, "meant": f"{term}.{digits}"},
        )
        for term, digits in (_DECIMAL_COMMA.findall(text) if ":0," in text else ())
    }


def _listed(text: str, weight: str) -> Iterator[Term]:
    for part in text.split(","):
        words = part.split()
        if len(words) > 1 and _ONE_CARD.fullmatch(words[0]):
            words = [part.strip()]
        for word in words:
            name, colon, own = word.partition(":")
            if not colon and "@" in word:
                name, _, own = word.partition("@")
                own = own.removesuffix("%") + "%"
            if colon and not own:
                raise MudanError("bad_weight", text=quoted(word))
            yield Term(f"{word}:{weight}" if weight and not own else word, name, own or weight)
