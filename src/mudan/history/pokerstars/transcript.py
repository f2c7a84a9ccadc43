"""What the lines of a PokerStars hand say. Nothing here knows the rules."""

import re
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from mudan.cards import Card
from mudan.errors import MudanError
from mudan.history.amounts import Amount
from mudan.history.errors import Place, blamed, printable
from mudan.history.pokerstars.heading import MONEY, Title, money, read_table, read_title
from mudan.history.script import cards_of

MAX_LINE_LENGTH = 1000
OUR_NOTE = "Mudan rules: "
"""Starts a last line of `name=value` words, for what the site's text has no way to say."""

_CARDS = r"\[(?P<cards>[^\[\]]*)\]"
_SEAT = re.compile(rf"Seat (\d\d?): (.+) \(({MONEY}) in chips(?:, [^()]*)?\)(.*)")
_DEED = re.compile(
    rf" ?: (?P<verb>posts (?:the ante|small & big blinds|(?:small|big|button) blind|straddle)"
    r"|folds|checks|calls|bets|raises|shows|mucks hand|doesn't show hand)"
    rf"(?: (?:(?P<by>{MONEY}) to )?(?P<amount>{MONEY}))?(?: {_CARDS})?(?: \(.*\))?"
    r"(?P<all_in> and is all[- ]in)?"
)
_COLLECTED = re.compile(rf" collected ({MONEY}) from (?:the )?(?:main |side )?pot(?:-\d+)?")
_DEALT = re.compile(rf"Dealt to (?P<name>.+?)(?: {_CARDS})?")
_UNCALLED = re.compile(rf"Uncalled bet \(({MONEY})\) returned to (.+)")
_STREET = re.compile(
    rf"\*\*\* (?P<street>FLOP|TURN|RIVER) \*\*\*(?: \[(?P<old>[^]]*)\])? ?{_CARDS}"
)
_TOTAL = re.compile(rf"Total pot ({MONEY})(?: [^|]*)? \| Rake ({MONEY})(?: \|.*)?")
_OUTCOME = re.compile(
    rf"(?: \([a-z ]+\))*(?: (?P<verb>showed|mucked)(?: {_CARDS})?)?"
    rf"(?:(?: and)? (?:won|collected) \((?P<amount>{MONEY})\))?"
)
_CHAT = re.compile(r' said, ?["“]')
_ASIDE = re.compile(
    r".+(?: (?:joins|leaves) the table| has (?:timed out|returned)| is (?:dis)?connected"
    r"| is sitting out| sits out| will be allowed to play| was removed from the table"
    r"| finished the tournament| wins (?:the|an?|\S*\d\S*) | split the .* bounty| re-buys and"
    r"| takes the add-on|: Table deposit)"
)
_WITH_AMOUNT = ("posts", "calls", "bets", "raises")
_REFUSED = {
    "run_it_twice": re.compile(r"\*\*\* (?:FIRST|SECOND) |Hand was run (?:twice|two|three)"),
    "cashed_out": re.compile(r".* cashed out (?:the hand|for)|.*player cashed out"),
    "cancelled": re.compile(r"Hand (?:was )?cancell?ed"),
}


class Seat(NamedTuple):
    number: int
    stack: Amount


class Deed(NamedTuple):
    """A line about cards or chips. `verb` is the site's own word; the dealer has no `name`."""

    place: Place
    name: str
    verb: str
    amount: Amount = 0
    cards: tuple[Card, ...] = ()
    all_in: bool = False
    by: Amount | None = None
    """What a raise says that it adds."""


@dataclass
class Transcript:
    title: Title
    place: Place
    button: int = 0
    seats: dict[str, Seat] = field(default_factory=dict)
    absent: set[str] = field(default_factory=set)
    """Those whose seat line says that they are not playing."""
    posts: list[Deed] = field(default_factory=list)
    deeds: list[Deed] = field(default_factory=list)
    summed_up: set[str] = field(default_factory=set)
    """Those whom the summary lists."""
    claims: list[Deed] = field(default_factory=list)
    """What the summary repeats or adds: winnings, mucked cards, the board."""
    total: Deed | None = None
    rake: Amount = 0
    note: dict[str, Any] = field(default_factory=dict)


def transcribe(text: str, first_line: int) -> Transcript:
    places = [
        Place(line=number, text=tidy)
        for number, line in enumerate(text.split("\n"), first_line)
        if (tidy := " ".join(line.split()).strip("\x1a\0"))
    ]
    reader = _Reader(Transcript(_title_unless_refused(places), places[0]))
    for place in places[1:]:
        try:
            reader.read(place)
        except MudanError as error:
            raise blamed(error, place) from None
    return reader.transcript


def _title_unless_refused(places: list[Place]) -> Title:
    """Refuses, by name, the kinds of hand that Mudan does not play."""
    refusal = next(
        (
            blamed(MudanError(code), place)
            for place in places
            for code, mark in _REFUSED.items()
            if mark.match(place.text[:MAX_LINE_LENGTH]) and not _CHAT.search(place.text)
        ),
        None,
    )
    try:
        title = read_title(places[0].text[:MAX_LINE_LENGTH])
    except MudanError as error:
        placed = blamed(error, places[0])
        placed.also = refusal.cause if refusal else None
        raise placed from None
    if refusal:
        raise refusal
    if not any(_TOTAL.fullmatch(place.text[:MAX_LINE_LENGTH]) for place in reversed(places)):
        raise blamed(MudanError("cut_off"), places[-1])
    return title


def _noted(value: str) -> bool | int | str:
    if re.fullmatch(r"[0-9]{1,24}", value):
        return int(value)
    return {"true": True, "false": False}.get(value, value)


class _Reader:
    """Reads line after line. `_part` is the method for the part of the hand that it has reached."""

    def __init__(self, transcript: Transcript) -> None:
        self.transcript = transcript
        # A bound method would make a cycle, and each hand would wait for the garbage collector.
        self._part = _Reader._table
        self._names: list[str] = []
        self._board: tuple[Card, ...] = ()

    def read(self, place: Place) -> None:
        if len(place.text) > MAX_LINE_LENGTH:
            raise MudanError("unreadable_line")
        self._part(self, place)

    def _table(self, place: Place) -> None:
        self.transcript.button, fields = read_table(place.text)
        self.transcript.title.fields |= fields
        self._part = _Reader._seating

    def _seating(self, place: Place) -> None:
        seats = self.transcript.seats
        if seat := _SEAT.fullmatch(place.text):
            number, name = int(seat[1]), seat[2]
            if name in seats or any(other.number == number for other in seats.values()):
                raise MudanError("seated_twice")
            seats[name] = Seat(number, money(seat[3]))
            if "sitting out" in seat[4] or "out of hand" in seat[4]:
                self.transcript.absent.add(name)
            # One name may begin with another, as "B: two" does with "B".
            self._names = sorted(seats, key=len, reverse=True)
        elif place.text == "*** HOLE CARDS ***":
            self._part = _Reader._play
        elif deed := self._deed(place):
            if not deed.verb.startswith("posts"):
                raise MudanError("unreadable_line")
            self.transcript.posts.append(deed)

    def _play(self, place: Place) -> None:
        if place.text == "*** SUMMARY ***":
            self._part = _Reader._summary
        elif street := _STREET.fullmatch(place.text):
            cards = cards_of(street["cards"])
            if cards_of(street["old"] or "") != self._board:
                raise MudanError("board_differs")
            self._board += cards
            self.transcript.deeds.append(Deed(place, "", "board", cards=cards))
        elif place.text not in ("*** SHOW DOWN ***", "*** SHOWDOWN ***") and (
            deed := self._deed(place)
        ):
            if deed.verb.startswith("posts"):
                raise MudanError("unreadable_line")
            self.transcript.deeds.append(deed)

    def _summary(self, place: Place) -> None:
        transcript, text = self.transcript, place.text
        if total := _TOTAL.fullmatch(text):
            transcript.total = Deed(place, "", "total", money(total[1]))
            transcript.rake = money(total[2])
        elif board := re.fullmatch(f"Board {_CARDS}", text):
            if cards_of(board["cards"]) != self._board:
                raise MudanError("board_differs")
        elif text.startswith(OUR_NOTE):
            words = (word.partition("=") for word in text.removeprefix(OUR_NOTE).split())
            transcript.note = {name: _noted(value) for name, _, value in words}
        elif _SEAT.fullmatch(text):  # the next hand, without its first lines
            raise MudanError("unreadable_line")
        elif seat := re.match(r"Seat \d+: ", text):
            self._outcome(place, text[seat.end() :])

    def _outcome(self, place: Place, text: str) -> None:
        for name in self._names:
            if text.startswith(name + " ") and (outcome := _OUTCOME.match(text, len(name))):
                self.transcript.summed_up.add(name)
                if verb := outcome["verb"]:
                    cards = cards_of(outcome["cards"] or "")
                    self.transcript.claims.append(Deed(place, name, verb, cards=cards))
                if outcome["amount"]:
                    amount = money(outcome["amount"])
                    self.transcript.claims.append(Deed(place, name, "won", amount))
                return

    def _deed(self, place: Place) -> Deed | None:
        """What a line says, or None for chat and the like. Any other line is an error."""
        text = place.text
        for name in self._names:
            if not text.startswith(name):
                continue
            if deed := _DEED.fullmatch(text, len(name)):
                verb, amount = deed["verb"], deed["amount"]
                if verb.startswith(_WITH_AMOUNT) != bool(amount):
                    raise MudanError("unreadable_line")
                cards = cards_of(deed["cards"] or "")
                by = money(deed["by"]) if deed["by"] else None
                return Deed(
                    place, name, verb, money(amount or "0"), cards, bool(deed["all_in"]), by
                )
            if collected := _COLLECTED.fullmatch(text, len(name)):
                return Deed(place, name, "collected", money(collected[1]))
        if (dealt := _DEALT.fullmatch(text)) and dealt["name"] in self._names:
            return Deed(place, dealt["name"], "dealt", cards=cards_of(dealt["cards"] or ""))
        if (uncalled := _UNCALLED.fullmatch(text)) and uncalled[2] in self._names:
            return Deed(place, uncalled[2], "returned", money(uncalled[1]))
        if _CHAT.search(text):
            return None
        if stranger := _DEED.search(text):
            if stranger.end() == len(text):
                raise MudanError("not_seated", name=printable(text[: stranger.start()]))
        elif _ASIDE.match(text) and not _COLLECTED.search(text):
            return None
        raise MudanError("unreadable_line")
