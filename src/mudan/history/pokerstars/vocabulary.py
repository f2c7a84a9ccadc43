"""The words in which PokerStars, GGPoker and converters tell what a player did."""

import re
from typing import Any

from mudan.cards import Card
from mudan.errors import MudanError
from mudan.history.errors import Place
from mudan.history.script import cards_of
from mudan.history.transcripts.transcript import MONEY, Deed, money

CARDS = r"\[(?P<cards>[^\[\]]*)\]"

_AMOUNT = rf"(?: of)?:? [(\[]?(?P<amount>{MONEY})[)\]]?"
_POSTS = "posts? (?:the |an? )?"
_HELD = rf"(?: {CARDS})?"
_WORDS: list[tuple[Any, str]] = [
    ("folds", f"(?:Bet & Muck )?folds{_HELD}"),
    ("checks", "checks"),
    ("calls", f"calls{_AMOUNT}"),
    ("raises", rf"(?P<total>bets|raises|Bet & Muck)(?: (?P<by>{MONEY})(?= to))?(?: to)?{_AMOUNT}"),
    ("small blind", f"{_POSTS}small blind{_AMOUNT}"),
    ("big blind", f"{_POSTS}big blind{_AMOUNT}"),
    ("ante", f"(?:{_POSTS}(?:big blind )?ante|antes){_AMOUNT}"),
    ("collected", rf"collected{_AMOUNT}(?: from (?:the )?(?:main |side )?pot(?:[- ]\d+)?)?"),
    ("collected", f"wins(?: the (?:main |side )?pot)?{_AMOUNT}"),
    ("shows", f"shows{_HELD}"),
    ("mucks", f"mucks(?: hand| cards)?{_HELD}"),
    ("holds", f"does(?:n['’]?t| not) show(?: hand)?{_HELD}"),
    ("button blind", f"{_POSTS}button blind{_AMOUNT}"),
    ("small & big blinds", f"{_POSTS}small (?:&|and) big blinds?{_AMOUNT}"),
    ("dead blind", f"{_POSTS}(?:missed|dead)(?: small)? blind{_AMOUNT}"),
    ("straddle", f"(?:{_POSTS}straddle|(?P<total>straddles?)){_AMOUNT}"),
    ("cashed out", rf"cashed out(?: the hand)? for{_AMOUNT}(?: \| Cash Out Fee .*)?"),
    (
        "cash_out",
        rf"(?:(?P<minus>pays?)|receives?|gets?) [\w -]*(?:cash ?out|insurance)[a-z ]*?{_AMOUNT}",
    ),
    ("holds", "Chooses to EV Cashout|gets? an all-in insurance .*"),
]
_ENDING = (
    r"(?P<all_in>,?(?: and)?(?: is| go| goes)? \(?all[- ]?in\)?)?(?: \(.*\))?"
    r"(?P<capped> and has reached the .{0,30}cap)?(?P<also_all_in> and is all[- ]?in)?\.?"
)
_DEEDS = [
    (verb, re.compile(rf" ?:? (?:{words}){_ENDING}", re.IGNORECASE)) for verb, words in _WORDS
]
_HIDDEN = re.compile(r"XX|\*\*|--", re.IGNORECASE)


def deed_of(place: Place, player: str) -> tuple[Deed, bool] | None:
    """What a line that starts with `player` says, and whether the player reached the cap."""
    for verb, pattern in _DEEDS:
        if match := pattern.fullmatch(place.text, len(player)):
            said = match.groupdict()
            amount = money(said.get("amount") or "0")
            deed = Deed(
                place,
                player,
                verb,
                -amount if said.get("minus") else amount,
                cards_in(said.get("cards")),
                all_in=bool(said["all_in"] or said["also_all_in"]),
                is_total=bool(said.get("total")),
                by=money(said["by"]) if said.get("by") else None,
            )
            return deed, bool(said["capped"])
    return None


def cards_in(text: str | None) -> tuple[Card, ...]:
    return cards_of(_HIDDEN.sub("??", text).replace(" ", "")) if text else ()


def stranger_in(place: Place) -> str | None:
    """The name in a line that is a deed of someone who has no seat."""
    for mark in re.finditer(": | collected | cashed out ", place.text):
        name = place.text[: mark.start()]
        try:
            if deed_of(place, name):
                return name
        except MudanError:
            return name
    return None
