"""The first two lines of a PokerStars hand, and how it writes money."""

import datetime
import re
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from mudan.errors import MudanError
from mudan.history.amounts import Amount, places_of
from mudan.history.errors import printable

CURRENCIES = {"USD": "$", "EUR": "€", "GBP": "£", "INR": "₹", "CNY": "¥"}

_SIGN = r"(?:[$€£₹¥￥]|Rs\.)"
MONEY = rf"(?:{_SIGN} ?)?\d(?:[\d,.]*\d)?(?: ?{_SIGN})?"
_NUMBER = re.compile(r"(?:\d{1,30}|[1-9]\d{0,2}(?:,\d{2,3}){0,9},\d{3})(\.\d{1,30})?")

_TITLE = re.compile(r"PokerStars [A-Za-z ]*?(?:Hand|Game) #(\d{1,30}): ?(?:\{.*?\} )?(.*)")
_TOURNAMENT = re.compile(
    r"(?:\w+ )?Tournament #\d+, ?(?:(?!6\+ H)\S*\d\S* (?:[A-Z]{2,3} )?|Freeroll )?"
)
_GAME = re.compile(r"(?<!\S)(?:\()?(6\+ )?Hold['’]em No Limit(?=[,)]| \(| -)")
_BLINDS = re.compile(rf"(?:\(|Limit, )({MONEY}) ?/ ?({MONEY})")
_BUTTON_BLIND = re.compile(rf"Button Blind ({MONEY})")
_LONE_STAKE = re.compile(rf"\((?:Ante )?({MONEY})[ )]")
_ANTE = re.compile(rf"Ante ({MONEY})")
_TIME = re.compile(r" (\d{4})/(\d\d?)/(\d\d?)[ -]+(\d\d?):(\d\d)(?::(\d\d))?(?: \(?([A-Z]{2,5}))?")
_TABLE = re.compile(r"Table '(.*)'(?: (\d\d?)-max)?(?: \(.*\))? Seat #(\d\d?) is the button")


@dataclass(slots=True)
class Title:
    """A hand's first line. `fields` holds what PHH has a name for."""

    short_deck: bool
    small_blind: Amount
    big_blind: Amount
    """In Short Deck, the button blind."""
    ante: Amount
    fields: dict[str, Any] = field(default_factory=dict)


def money(text: str) -> Amount:
    digits = re.sub(_SIGN, "", text).strip()
    number = _NUMBER.fullmatch(digits)
    if number is None:
        raise MudanError("bad_amount", value=text[:40])
    digits = digits.replace(",", "")
    amount = Decimal(digits) if number[1] else int(digits)
    places_of(amount)
    return amount


def read_title(line: str) -> Title:
    title = _TITLE.match(line)
    if title is None:
        raise MudanError("cut_off")
    fields: dict[str, Any] = {"venue": "PokerStars", "hand": int(title[1])}
    rest = title[2]
    if tournament := _TOURNAMENT.match(rest):
        fields["event"] = tournament[0].strip()
        if level := re.search(r"Level ([IVXLC]+) ", rest):
            fields["_level"] = level[1]
        rest = rest[tournament.end() :]
    game = _GAME.search(rest)
    # "Split Hold'em No Limit" is another game, but "Mixed (Hold'em No Limit, …" is this one.
    if game is None or (game.start() and not tournament and game[0][0] != "("):
        raise _another_game(rest)
    if tournament and re.search(r"(?:Split|Showtime|Swap|Tempest) $", rest[: game.start()]):
        raise _another_game(rest)
    rest = rest[game.start() :]
    if re.search(r"\bCap\b", rest):
        raise MudanError("capped_table")
    ante = _ANTE.search(rest)
    if button_blind := _BUTTON_BLIND.search(rest):
        small, big = "0", button_blind[1]
    elif blinds := _BLINDS.search(rest):
        small, big = blinds.groups()
    elif game[1] and (lone := _LONE_STAKE.search(rest)):
        small, big = "0", lone[1]
    else:
        raise MudanError("unreadable_line")
    fields |= _currency(big, rest) | _time(rest)
    return Title(bool(game[1]), money(small), money(big), money(ante[1]) if ante else 0, fields)


def read_table(line: str) -> tuple[int, dict[str, Any]]:
    """The button's seat number, and the fields that the second line gives."""
    table = _TABLE.match(line)
    if table is None:
        raise MudanError("unreadable_line")
    size = {"seat_count": int(table[2])} if table[2] else {}
    return int(table[3]), {"table": table[1], **size}


def _another_game(description: str) -> MudanError:
    name = re.match(rf"(.*?)(?:,? \(?(?:{_SIGN} ?)?[\d.,]+/| - )", description)
    if name is None:
        return MudanError("cut_off")
    return MudanError("unsupported_game", game=printable(name[1][:60] + ")" * name[1].count("(")))


def _currency(big_blind: str, rest: str) -> dict[str, str]:
    sign = re.search(_SIGN, big_blind)
    if sign is None:
        return {}
    code = re.search(r" ([A-Z]{3})\)", rest)
    return {"currency_symbol": sign[0].replace("Rs.", "₹")} | (
        {"currency": code[1]} if code else {}
    )


def _time(rest: str) -> dict[str, Any]:
    when = _TIME.search(rest)
    if when is None:
        return {}
    year, month, day, hour, minute, second = (int(part or 0) for part in when.groups()[:6])
    try:
        moment = datetime.datetime(year, month, day, hour, minute, second)
    except ValueError:
        raise MudanError("unreadable_line") from None
    zone = {"_time_zone_abbreviation": when[7]} if when[7] else {}
    return {"year": year, "month": month, "day": day, "time": moment.time(), **zone}
