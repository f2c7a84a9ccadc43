"""The site's own words for hands, names and a hand's first two lines."""

import datetime
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any
from zoneinfo import ZoneInfo

from mudan.cards import RANKS
from mudan.games import Holdem, ShortDeck
from mudan.history.pokerstars.heading import ZONE
from mudan.history.record import History, began
from mudan.history.transcripts.transcript import CURRENCIES
from mudan.ranking import HandValue

_LOW_RANKS = ("Deuce", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine")
_RANK_WORDS = dict(zip(RANKS, (*_LOW_RANKS, "Ten", "Jack", "Queen", "King", "Ace"), strict=True))
_HANDS = {
    "royal_flush": "a Royal Flush",
    "straight_flush": "a straight flush, {low} to {top}",
    "four_of_a_kind": "four of a kind, {tops}",
    "full_house": "a full house, {tops} full of {seconds}",
    "flush": "a flush, {top} high",
    "straight": "a straight, {low} to {top}",
    "three_of_a_kind": "three of a kind, {tops}",
    "two_pair": "two pair, {tops} and {seconds}",
    "one_pair": "a pair of {tops}",
    "high_card": "high card {top}",
}
# The format has no quoting, so a name must not hold the phrases that readers look for.
_PHRASES = re.compile(
    r"\*\*\*|\b(?:PokerStars|Seat|Hand|Game|Table|Total|Dealt|Uncalled|said|cashed|collected|posts|folds"
    r"|checks|calls|bets|raises|shows|showed|mucks|mucked|won|chips|button|blind|reached)\b"
)
_LONGEST_NAME = 100


def describe(value: HandValue) -> str:
    top, second = (_RANK_WORDS[rank] for rank in (value.ranks * 2)[:2])
    tops, seconds = (word + ("es" if word == "Six" else "s") for word in (top, second))
    low = _RANK_WORDS[value.cards[-1][0]]
    return _HANDS[value.category].format(top=top, tops=tops, seconds=seconds, low=low)


def safe_names(players: Sequence[str]) -> list[str]:
    """Names that are distinct, on one line, and cannot pass for anything but a name."""
    names: dict[str, str] = {}  # by how a reader, which evens out spaces, sees each
    for seat, player in enumerate(players, 1):
        name = _safe(player) or f"p{seat}"
        while name in names:
            name += f"_{seat}"
        is_intact = re.sub("[ \u3000]+", " ", player) == name
        names[name] = player if is_intact else name
    return list(names.values())


def _safe(text: str) -> str:
    text = " ".join("".join(c if c.isprintable() else " " for c in text[:_LONGEST_NAME]).split())
    if _PHRASES.search(text):
        text = re.sub(r"[ :]", "_", text)
        return f"{text}_" if _PHRASES.fullmatch(text) else text
    return text


def currency_sign(fields: dict[str, Any]) -> str:
    sign = fields.get("currency_symbol")
    return (
        sign
        if sign in list(CURRENCIES.values())
        else CURRENCIES.get(str(fields.get("currency")), "")
    )


def seat_numbers(history: History) -> list[int]:
    """The history's own if they run clockwise from the button's left, or else 1, 2, 3…"""
    seats, count = history.fields.get("seats"), len(history.players)
    if (
        isinstance(seats, list | tuple)
        and len(seats) == count
        and all(type(seat) is int and 0 < seat < 100 for seat in seats)
        and sum(seats[i - 1] >= seats[i] for i in range(count)) == 1
        and len(set(seats)) == count
    ):
        return list(seats)
    return list(range(1, count + 1))


def heading(
    history: History, game: Holdem | ShortDeck, number: int, money: Callable[[int], str]
) -> list[str]:
    fields = history.fields
    hand = str(fields.get("hand"))
    hand = hand if re.fullmatch(r"[0-9]{1,30}", hand) else str(number)
    if isinstance(game, Holdem):
        name, stakes = "Hold'em No Limit", f"{money(game.small_blind)}/{money(game.big_blind)}"
    else:
        name = "6+ Hold'em No Limit"
        stakes = f"Button Blind {money(game.full_blind)} - Ante {money(game.ante)}"
    stacks = zip(began(history).stacks, history.behind, strict=False)
    cap = max((stack for stack, behind in stacks if behind), default=0)
    # Trackers know these forms only with the site's own spaces, even if no currency follows.
    if cap:
        stakes += f" - {money(cap)} Cap - "
    elif isinstance(game, ShortDeck):
        stakes += " "
    if str(fields.get("currency")) in CURRENCIES:
        stakes += f" {fields['currency']}"
    event, level = str(fields.get("event")), str(fields.get("_level"))
    if re.fullmatch(r"(?:\w+ )?Tournament #\d+,[\w $€£₹+.,]{0,60}", event):
        level = level if re.fullmatch(r"[IVXLC]{1,12}", level) else "I"
        description = f"{event} {name} - Level {level} ({stakes})"
    else:
        description = f" {name} ({stakes})"
    seats = seat_numbers(history)
    size = fields.get("seat_count")
    size = max(*seats, size if type(size) is int and size < 100 else 0)
    table = _safe(str(fields.get("table", ""))) or "Mudan"
    return [
        f"PokerStars Hand #{hand}: {description} - {_time(fields)}",
        f"Table '{table}' {size}-max Seat #{seats[-1]} is the button",
    ]


def _time(fields: dict[str, Any]) -> str:
    """Trackers read Eastern Time. A hand with no date gets the first day of 1970."""
    try:
        day = datetime.date(fields.get("year", 1970), fields.get("month", 1), fields.get("day", 1))
        moment = datetime.datetime.combine(day, fields.get("time", datetime.time()))
    except (TypeError, ValueError, OverflowError):
        moment = datetime.datetime(1970, 1, 1)
    # Release 0.1.0 wrote this field with an underscore.
    names = (
        fields.get(key)
        for key in ("time_zone_abbreviation", "_time_zone_abbreviation", "time_zone")
    )
    zone = next((n.upper() for n in names if isinstance(n, str) and re.fullmatch(ZONE, n)), "ET")
    if "time_zone" in fields:
        # A zone that is not known here keeps its short name.
        with suppress(TypeError, ValueError, KeyError, OSError, OverflowError):
            aware = moment.replace(tzinfo=ZoneInfo(fields["time_zone"]))
            moment, zone = aware.astimezone(ZoneInfo("America/New_York")), "ET"
    return f"{moment.year:04}/{moment:%m/%d} {moment.hour}:{moment:%M:%S} {zone}"
