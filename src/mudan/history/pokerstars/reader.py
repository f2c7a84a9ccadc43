"""What the lines of a hand in PokerStars' layout say. Nothing here knows the rules."""

import re
from collections.abc import Mapping
from typing import Any

from mudan.errors import MudanError
from mudan.history.errors import Place, blamed, printable
from mudan.history.pokerstars.heading import read_table, read_title
from mudan.history.pokerstars.vocabulary import CARDS, cards_in, deed_of, stranger_in
from mudan.history.record import History
from mudan.history.source import Passage, text_of
from mudan.history.transcripts.hand import make_hand
from mudan.history.transcripts.transcript import (
    CARDS_BEFORE,
    MAX_LINE_LENGTH,
    MONEY,
    POSTED,
    RUNS,
    Deed,
    Seat,
    Transcript,
    money,
)

OUR_NOTE = "Mudan rules: "
"""Starts a last line of `name=value` words, for what the site's text has no way to say."""


def _line(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


_RUN = rf"(?:(?P<run>(?a:{'|'.join(RUNS)})) )?"
_SEAT = _line(rf"Seat #?(\d\d?) ?: (.+) \(({MONEY}) in chips(?:, [^()]*)?\)(.*)")
_BARE_SEAT = _line(rf"Seat #?(\d\d?) ?: (.+) \( ?({MONEY})(?: chips)? ?\)( is sitting out|)")
_MARK = _line(
    rf"\*+ ?{_RUN}(?P<mark>[A-Z -]+?) ?\*+:?"
    rf"(?: ?\[(?P<old>[^]]*)\](?= ?\[))?(?: ?{CARDS})?(?: \(.*\))?"
)
_DEALT = _line(rf"Dealt to (?P<name>.+?):?(?: {CARDS})?")
_UNCALLED = _line(rf"Uncalled bet(?: of)?:? \(?({MONEY})\)? (?:is )?returned to (.+)")
_CASH_DROP = _line(rf"(?:Cash Drop to Pot ?: total|STP added:) ({MONEY})")
_TOTAL = _line(rf"Total pot ?:? ?\(?({MONEY})\)?((?:[ |,;.].*)?)")
_CHARGE = _line(rf"\b(Rake|Jackpot|Bingo|Fortune|Tax|Fee) ?:? ?\(?({MONEY})")
_BOARD = _line(rf"{_RUN}Board ?:? ?{CARDS}")
_OUTCOME = _line(rf"(?: \([a-z ]+\))*(?: (?P<verb>showed|mucked)(?: {CARDS})?)?")
_WON = _line(rf" (?:won|collected) \(({MONEY})\)")
_CANCELLED = _line(r"Hand (?:was )?cancell?ed")
_CHAT = re.compile(r' said, ?["“]')
_ASIDE = _line(
    r".+(?: (?:joins|enters|leaves) the table| is (?:dis)?connected"
    r"| has (?:timed out|returned|(?:dis|re)connected|requested time|\d+ seconds)"
    r"| is sitting out| sits out| will be allowed to play| was removed from the table"
    r"| finished the tournament| wins (?:the|an?|\S*\d\S*) | split the .* bounty| re-buys and"
    r"| takes the add-on|: Table deposit| declines straddle)"
)
_SILENT_MARKS = ("holecards", "preflop", "showdown", "bombpot")


def read_hand(passage: Passage, rules: Mapping[str, Any]) -> History:
    text = text_of(passage)
    places = [
        Place(line=number, text=tidy)
        for number, line in enumerate(text.split("\n"), passage.line)
        if (tidy := " ".join(line.split()).strip("\x1a\0"))
    ]
    reader = _Reader(_title_unless_refused(places), text)
    for place in places[1:]:
        try:
            reader.read(place)
        except MudanError as error:
            raise blamed(error, place) from None
    if reader.transcript.total is None:
        raise blamed(MudanError("no_total"), places[-1])
    return make_hand(reader.transcript, rules)


def _title_unless_refused(places: list[Place]) -> Transcript:
    """Refuses a hand of another game, and one that never came to an end."""
    cancelled = (p for p in places if _CANCELLED.match(p.text) and not _CHAT.search(p.text))
    refusal = next((blamed(MudanError("cancelled"), place) for place in cancelled), None)
    try:
        transcript = read_title(places[0])
    except MudanError as error:
        placed = blamed(error, places[0])
        placed.also = refusal.cause if refusal else None
        raise placed from None
    if refusal:
        raise refusal
    is_summed_up = any(p.text.strip("* ").upper() == "SUMMARY" for p in reversed(places[:-2]))
    if not is_summed_up and not any(_TOTAL.match(place.text) for place in reversed(places)):
        raise blamed(MudanError("cut_off"), places[-1])
    return transcript


def _noted(value: str) -> bool | int | str:
    if re.fullmatch(r"[0-9]{1,24}", value):
        return int(value)
    return {"true": True, "false": False}.get(value, value)


class _Reader:
    """Reads line after line. `_part` is the method for the part of the hand that it has reached."""

    def __init__(self, transcript: Transcript, text: str) -> None:
        self.transcript = transcript
        self._text = text
        # A bound method would make a cycle, and each hand would wait for the garbage collector.
        self._part = _Reader._seating
        self._names: list[str] = []
        self._absent: set[str] = set()

    def read(self, place: Place) -> None:
        if len(place.text) > MAX_LINE_LENGTH:
            raise MudanError("unreadable_line")
        self._part(self, place)

    def _seating(self, place: Place) -> None:
        transcript = self.transcript
        if seat := _SEAT.fullmatch(place.text) or _BARE_SEAT.fullmatch(place.text):
            name = seat[2]
            transcript.seat(name, Seat(int(seat[1]), money(seat[3]), self._as_written(name)))
            if re.search("sitting out|out of hand", seat[4], re.IGNORECASE):
                self._absent.add(name)
            # One name may begin with another, as "B: two" does with "B".
            self._names = sorted(transcript.seats, key=len, reverse=True)
        elif self._names or not read_table(place.text, transcript):
            self._play(place)

    def _play(self, place: Place) -> None:
        transcript = self.transcript
        if mark := _MARK.fullmatch(place.text):
            self._begin(place, mark)
        elif deed := self._deed(place):
            if deed.verb in POSTED and any(d.verb != "dealt" for d in transcript.deeds):
                raise MudanError("unreadable_line")
            transcript.add(deed)

    def _begin(self, place: Place, mark: re.Match[str]) -> None:
        name = re.sub("[ -]", "", mark["mark"].lower())
        self._part = _Reader._summary if name == "summary" else _Reader._play
        if name in CARDS_BEFORE and mark["cards"]:
            run = _run_of(mark)
            cards = cards_in(mark["old"]) + cards_in(mark["cards"])
            if len(cards) == 1:  # the street's own card, without those before it
                cards = self.transcript.shared(name, run) + cards
            self.transcript.deal(place, cards, run)
        elif name not in (*_SILENT_MARKS, "summary"):
            raise MudanError("unreadable_line")

    def _summary(self, place: Place) -> None:
        transcript, text = self.transcript, place.text
        if total := _TOTAL.fullmatch(text):
            transcript.end, transcript.total = place, money(total[1])
            self._charge(total[2])
        elif _CHARGE.match(text):
            self._charge(text)
        elif board := _BOARD.fullmatch(text):
            # A later run may list only the cards that are its own.
            cards, run = cards_in(board["cards"]), _run_of(board)
            dealt = transcript.boards[run] if run < len(transcript.boards) else ()
            if cards != (dealt[-len(cards) :] if run else dealt):
                raise MudanError("board_differs")
        elif text.startswith(OUR_NOTE):
            words = (word.partition("=") for word in text.removeprefix(OUR_NOTE).split())
            transcript.note = {name: _noted(value) for name, _, value in words}
        elif _SEAT.fullmatch(text) or text.lower().startswith("total pot"):
            raise MudanError("unreadable_line")  # a seat here is the next hand's
        elif seat := re.match(r"Seat #?\d+ ?: ", text, re.IGNORECASE):
            self._outcome(place, text[seat.end() :])

    def _charge(self, text: str) -> None:
        for name, amount in _CHARGE.findall(text):
            if name.lower() == "rake":
                self.transcript.rake = money(amount)
            else:
                self.transcript.fees += money(amount)

    def _outcome(self, place: Place, text: str) -> None:
        transcript = self.transcript
        for name in self._names:
            if text.startswith(name + " ") and (outcome := _OUTCOME.match(text, len(name))):
                # One who never acts but is summed up has lost a line, and the rules will say so.
                cards = cards_in(outcome["cards"])
                if said := outcome["verb"]:
                    is_shown = said.lower() == "showed"
                    verb: Any = "holds" if is_shown else "mucks"
                    transcript.deeds.append(Deed(place, name, verb, cards=cards))
                elif name not in self._absent:
                    transcript.deeds.append(Deed(place, name, "holds"))
                if won := _WON.findall(text, len(name)):
                    amount = sum(map(money, won))
                    transcript.summed_up.append(Deed(place, name, "collected", amount))
                return

    def _deed(self, place: Place) -> Deed | None:
        """What a line says, or None for chat and the like. Any other line is an error."""
        text = place.text
        for name in self._names:
            if text.startswith(name) and (found := deed_of(place, name)):
                deed, is_capped = found
                if is_capped:
                    self.transcript.capped.add(name)
                return deed
        if dealt := _DEALT.fullmatch(text):
            for name, cards in (text[len("Dealt to ") :], None), (dealt["name"], dealt["cards"]):
                if name in self._names:
                    return Deed(place, name, "dealt", cards=cards_in(cards))
        if uncalled := _UNCALLED.fullmatch(text):
            for name in uncalled[2], uncalled[2].removesuffix("."):
                if name in self._names:
                    return Deed(place, name, "returned", money(uncalled[1]))
        if drop := _CASH_DROP.fullmatch(text):
            return Deed(place, "", "cash drop", money(drop[1]))
        if _CHAT.search(text):
            return None
        if stranger := stranger_in(place):
            raise MudanError("not_seated", name=printable(stranger))
        if _ASIDE.match(text) or (not self.transcript.deeds and read_table(text, self.transcript)):
            return None
        raise MudanError("unreadable_line")

    def _as_written(self, name: str) -> str:
        """Lines are read with their spaces evened out. This gives a name its own back."""
        words = map(re.escape, name.split(" "))
        spelt = " " in name and re.search("[ \u3000]+".join(words), self._text)
        return spelt[0] if spelt else name


def _run_of(line: re.Match[str]) -> int:
    return RUNS.index(line["run"].casefold()) if line["run"] else 0
