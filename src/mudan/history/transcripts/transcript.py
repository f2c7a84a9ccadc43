"""What a site says about one hand, in words that are the same for every site."""

import datetime
import re
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any, Literal, NamedTuple, get_args

from mudan.cards import Card
from mudan.errors import MudanError
from mudan.history.amounts import Amount, places_of
from mudan.history.errors import Place

CURRENCIES = {"USD": "$", "EUR": "€", "GBP": "£", "INR": "₹", "CNY": "¥"}
SIGN = r"(?:(?:US|HK|[ACR])?\$|[£¥￥\u20a0-\u20bf]|Rs\.)"
MONEY = rf"(?:{SIGN} ?)?\d(?:[\d,.]*\d)?(?: ?{SIGN})?"
MAX_LINE_LENGTH = 1000
CARDS_BEFORE = {"flop": 0, "turn": 3, "river": 4}
RUNS = ("first", "second", "third")

_NUMBER = re.compile(r"(?:\d{1,30}|[1-9]\d{0,2}(?:,\d{2,3}){0,9},\d{3})(\.\d{1,30})?")

Posted = Literal[
    "ante",
    "small blind",
    "big blind",
    "button blind",
    "straddle",
    "late blind",
    "dead blind",
    "small & big blinds",
]
Played = Literal[
    "folds", "checks", "calls", "raises", "covers", "shows", "mucks", "dealt", "holds", "board"
]
"""Only the hero is `dealt` cards. `holds` says that a player is in the hand, with any cards.
`covers` is no site's word: it is a raise that turns out to put everyone else all in."""
Paid = Literal["returned", "collected", "cashed out", "cash drop", "cash_out", "bonus", "bounty"]
"""`cashed out` is paid in place of the pot. The last three are adjustments, and may be negative."""
POSTED, PAID = get_args(Posted), get_args(Paid)


class Seat(NamedTuple):
    number: int
    stack: Amount
    name: str
    """As it is to be shown, which need not be the key by which the site's lines know the player."""


class Deed(NamedTuple):
    """A line about cards or chips. The dealer has no `player`."""

    place: Place
    player: str
    verb: Posted | Played | Paid
    amount: Amount = 0
    cards: tuple[Card, ...] = ()
    all_in: bool = False
    is_total: bool = False
    """The amount is the player's whole bet on this street, and not what the line adds to it."""
    by: Amount | None = None
    """What a raise says that it adds to the highest bet."""


@dataclass
class Transcript:
    place: Place
    fields: dict[str, Any] = field(default_factory=dict)
    """What PHH has a name for."""
    short_deck: bool = False
    small_blind: Amount = 0
    big_blind: Amount = 0
    """In Short Deck, the button blind."""
    ante: Amount = 0
    cap: Amount = 0
    button: int | None = None
    hero: str | None = None
    """If the site names nobody, it is the one player who is dealt known cards."""
    seats: dict[str, Seat] = field(default_factory=dict)
    capped: set[str] = field(default_factory=set)
    """Those who are said to have reached the cap."""
    posts: list[Deed] = field(default_factory=list)
    deeds: list[Deed] = field(default_factory=list)
    payments: list[Deed] = field(default_factory=list)
    summed_up: list[Deed] = field(default_factory=list)
    """What a summary says that each player collected."""
    boards: list[tuple[Card, ...]] = field(default_factory=lambda: [()])
    """One for each run."""
    end: Place | None = None
    """The line that has the total, or else closes the hand."""
    total: Amount | None = None
    rake: Amount | None = None
    fees: Amount = 0
    """What comes off the pot besides the rake, as for a jackpot."""
    note: dict[str, Any] = field(default_factory=dict)

    @property
    def starts_on_flop(self) -> bool:
        moves = (deed.verb for deed in self.deeds if deed.verb not in ("dealt", "holds", "shows"))
        return next(moves, None) == "board"

    def deal(self, place: Place, cards: tuple[Card, ...], run: int = 0) -> None:
        """Takes a run's board as it now stands. Only the first run has betting, and so deeds."""
        self.boards += [()] * (run + 1 - len(self.boards))
        before = self.boards[run]
        if cards[: len(before)] != before:
            raise MudanError("board_differs")
        self.boards[run] = cards
        if not run:
            self.deeds.append(Deed(place, "", "board", cards=cards[len(before) :]))

    def shared(self, street: str, run: int) -> tuple[Card, ...]:
        """A run's cards before a street. A run that starts there has those of the first."""
        return self.boards[run if run < len(self.boards) else 0][: CARDS_BEFORE[street]]

    def add(self, deed: Deed) -> None:
        if deed.verb in POSTED:
            self.posts.append(deed)
        elif deed.verb in PAID:
            self.payments.append(deed)
        elif len(self.boards) > 1 and deed.verb in ("checks", "calls", "raises"):
            raise MudanError("double_board")
        else:
            self.deeds.append(deed)

    def seat(self, player: str, seat: Seat) -> None:
        if player in self.seats or any(s.number == seat.number for s in self.seats.values()):
            raise MudanError("seated_twice")
        self.seats[player] = seat


def money(text: str) -> Amount:
    digits = re.sub(SIGN, "", text).strip()
    number = _NUMBER.fullmatch(digits)
    if number is None:
        raise MudanError("bad_amount", value=text[:40])
    digits = digits.replace(",", "")
    amount = Decimal(digits) if number[1] else int(digits)
    places_of(amount)
    return amount


def number_fields(hand_id: str) -> dict[str, Any]:
    """A hand's number is all the digits of its id, since trackers drop hands that share one."""
    digits = re.sub("[^0-9]", "", hand_id)[:30]
    return {"hand": int(digits)} if digits else {}


def date_fields(moment: datetime.datetime) -> dict[str, Any]:
    time = moment.time().replace(microsecond=0)
    return {"year": moment.year, "month": moment.month, "day": moment.day, "time": time}


def utc_fields(text: str) -> dict[str, Any]:
    """The fields for an ISO time. One that cannot be read is left out, as no chip depends on it."""
    try:
        moment = datetime.datetime.fromisoformat(text)
        moment = moment.astimezone(datetime.UTC) if moment.tzinfo else moment
    except (ValueError, OverflowError):
        return {}
    return date_fields(moment) | {"time_zone": "UTC"}
