"""The first two lines of a hand in PokerStars' layout."""

import datetime
import re
from typing import Any

from mudan.errors import MudanError
from mudan.history.errors import Place, printable
from mudan.history.transcripts.transcript import (
    MAX_LINE_LENGTH,
    MONEY,
    SIGN,
    Transcript,
    date_fields,
    money,
    number_fields,
)

# The look ahead tells a first line from the deed of a player who is called "Big Hand #1".
# A first line without its colon must name a limit and stakes.
HAND_START = re.compile(
    r"(?!Game Hand #\d+ - )"  # the Winning Poker Network's own layout
    r"(?P<room>\w[\w.'&+-]{0,30})\s+(?:[\w.'&+-]{1,30}\s+){0,3}(?:Hand|Game)\s*#\s?"
    r"(?P<id>[A-Z_-]{0,8}\d[\w-]*+)"
    r"(?:\s?:|[\s,]-?(?=.{0,200}Limit)(?=.{0,200}/))"
    r"(?!\s(?:posts|folds|checks|calls|bets|raises|shows|mucks|doesn't|sits|is)\b)",
    re.IGNORECASE,
)

_TOURNAMENT = re.compile(
    r"(?:\w+ )?Tournament (?:\(.*?\) )?#\d+,? ?(?:(?!6\+ H)\S*\d\S* (?-i:[A-Z]{2,3} )?|Freeroll )?",
    re.IGNORECASE,
)
_SHORT = r"6\+|Six Plus|Short ?Deck"
_HOLDEM = rf"(?:(?:{_SHORT}) ?)?(?:Texas )?Hold ?['’`]? ?em(?: (?:{_SHORT}))?|Short ?Deck"
_NO_LIMIT = r"(?:Cap )?(?:No[ -]?Limit|NL)(?: Cap)?"
_GAME = re.compile(
    rf"(?<![^\s(])(?:(?:{_HOLDEM}|NLH)(?:,? | - | ?\()(?:{_NO_LIMIT})\)?"
    rf"|(?:{_NO_LIMIT}) (?:{_HOLDEM})|NLHE?)(?=,|\)| ?[(\[]| -|$| Level| \W?\d)",
    re.IGNORECASE,
)
_SHORT_DECK = re.compile(_SHORT, re.IGNORECASE)
# Each of these is Hold'em No Limit by name, and another game by its rules.
_OTHER_HOLDEM = re.compile(r"\b(?:Split|Showtime|Swap|Tempest|Pineapple) $", re.IGNORECASE)
ZONE = r"[A-Za-z]{2,5}(?:[+-]\d\d?(?::?\d\d)?)?|[+-]\d\d(?::?\d\d)?"
"""A time zone's short name or offset: JST, UTC+9, +09:00."""
_TIME = re.compile(
    r"(?<!\d)(\d{4})[/.-](\d\d?)[/.-](\d\d?)[ T-]+(\d\d?):(\d\d)(?::(\d\d))?"
    rf"(?: ?([AP]M)\b)?(?: \(?({ZONE})\b)?",
    re.IGNORECASE,
)
_BLINDS = re.compile(rf"(?<![\w/.,])({MONEY}) ?/ ?({MONEY})")
_BUTTON_BLIND = re.compile(rf"Button Blind ({MONEY})", re.IGNORECASE)
_LONE_STAKE = re.compile(rf"\((?:Ante )?({MONEY})[ )]", re.IGNORECASE)
_ANTE = re.compile(rf"Ante:? ({MONEY})", re.IGNORECASE)
_CAP = re.compile(rf"- ({MONEY}) Cap\b|\bCap:? ({MONEY})", re.IGNORECASE)
_BUTTON = re.compile(r"(?:^| )Seat ?#? ?(\d\d?) is the (?:button|dealer)", re.IGNORECASE)
_TABLE = re.compile(
    r"""Table:? (?:['"‘“](.*)['"’”]|(.*?))(?: \(?(\d\d?)[- ]?max\)?)?(?: \(.*\))?[ ,-]*""",
    re.IGNORECASE,
)


def read_title(place: Place) -> Transcript:
    start = HAND_START.match(place.text[:MAX_LINE_LENGTH])
    if start is None:
        raise MudanError("unreadable_line" if _TIME.search(place.text) else "cut_off")
    room = {"poker": "GGPoker", "pokerstars": "PokerStars"}.get(start["room"].lower())
    fields: dict[str, Any] = {"venue": room or start["room"], **number_fields(start["id"])}
    rest = re.sub(r"^ ?(?:\{.*?\} )?", "", start.string[start.end() :])
    if tournament := _TOURNAMENT.search(rest):
        fields["event"] = tournament[0].strip()
        if level := re.search(r"Level ([IVXLC]+) ", rest):
            fields["_level"] = level[1]
    # A tournament's title is free text that may name a game, so the last name is the one.
    games = list(_GAME.finditer(rest))
    if not games or _OTHER_HOLDEM.search(rest[: games[-1].start()]):
        raise _another_game(rest[tournament.end() :] if tournament else rest)
    transcript = Transcript(place, fields, short_deck=bool(_SHORT_DECK.search(games[-1][0])))
    fields |= _time(rest)
    rest = _TIME.sub("", rest)
    after = _TIME.sub("", games[-1].string[games[-1].end() :])
    stakes = after if re.search(r"\d", after) else rest
    if button_blind := _BUTTON_BLIND.search(stakes):
        small, big = "0", button_blind[1]
    elif blinds := _BLINDS.search(stakes):
        small, big = blinds.groups()
    elif transcript.short_deck and (lone := _LONE_STAKE.search(stakes)):
        small, big = "0", lone[1]
    else:
        raise MudanError("unreadable_line")
    transcript.small_blind, transcript.big_blind = money(small), money(big)
    if ante := _ANTE.search(stakes):
        transcript.ante = money(ante[1])
    if cap := _CAP.search(stakes):
        transcript.cap = money(cap[1] or cap[2])
    fields |= _currency(big, stakes)
    return transcript


def read_table(text: str, transcript: Transcript) -> bool:
    """Takes in the line that names the table, the button or both. False for any other line."""
    if buttons := list(_BUTTON.finditer(text)):
        text = text[: buttons[-1].start()]
    table = _TABLE.fullmatch(text)
    if text and table is None:
        return False
    if buttons:
        transcript.button = int(buttons[-1][1])
    if table:
        transcript.fields["table"] = table[1] or table[2] or ""
        transcript.fields |= {"seat_count": int(table[3])} if table[3] else {}
    return True


def _another_game(description: str) -> MudanError:
    name = re.match(rf"(.*?)(?:,? \(?(?:{SIGN} ?)?[\d.,]+/| - )", description)
    if name is None:
        return MudanError("cut_off")
    game = name[1].strip()[-60:]
    unclosed = max(0, game.count("(") - game.count(")"))
    return MudanError("unsupported_game", game=printable(game + ")" * unclosed))


def _currency(big_blind: str, stakes: str) -> dict[str, str]:
    sign = re.search(SIGN, big_blind)
    if sign is None:
        return {}
    code = re.search(r" ([A-Z]{3})\)", stakes.upper())
    return {"currency_symbol": sign[0].replace("Rs.", "₹")} | (
        {"currency": code[1]} if code else {}
    )


def _time(rest: str) -> dict[str, Any]:
    when = _TIME.search(rest)
    if when is None:
        return {}
    year, month, day, hour, minute, second = (int(part or 0) for part in when.groups()[:6])
    if when[7]:
        hour = hour % 12 + 12 * (when[7].upper() == "PM")
    try:
        moment = datetime.datetime(year, month, day, hour, minute, second)
    except ValueError:
        raise MudanError("unreadable_line") from None
    return date_fields(moment) | ({"time_zone_abbreviation": when[8].upper()} if when[8] else {})
