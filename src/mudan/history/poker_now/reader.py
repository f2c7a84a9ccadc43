"""What the rows of a Poker Now log say. Nothing here knows the rules."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import takewhile
from typing import Any

from mudan.cards import Card
from mudan.errors import MudanError
from mudan.history.amounts import Amount
from mudan.history.errors import HistoryError, Place, blamed, printable
from mudan.history.poker_now.rows import HAND_END, HAND_START, Row, hands_of, rows_of
from mudan.history.record import History, is_named
from mudan.history.script import cards_of
from mudan.history.source import check_decoded, lines_in
from mudan.history.transcripts.hand import make_hand
from mudan.history.transcripts.transcript import (
    MAX_LINE_LENGTH,
    MONEY,
    RUNS,
    Deed,
    Seat,
    Transcript,
    money,
    utc_fields,
)

_AMOUNT = rf"(?P<amount>{MONEY})"
_ALL_IN = r"(?P<all_in> and (?:go )?all in)?"
_WORDS: list[tuple[Any, str]] = [
    ("folds", "folds"),
    ("checks", r"checks(?: \(bomb pot bet\))?"),
    ("ante", rf"(?:posts a bet of|calls|bets) {_AMOUNT}(?=.*\(bomb pot bet\)).*"),
    ("calls", f"calls (?:with )?{_AMOUNT}"),
    ("raises", f"(?:bets|raises to|raises with) {_AMOUNT}"),
    ("small blind", f"posts a small blind of {_AMOUNT}"),
    ("big blind", f"posts a big blind of {_AMOUNT}"),
    ("ante", f"posts an? (?:big blind )?ante of {_AMOUNT}"),
    ("collected", rf"collected {_AMOUNT} from (?:the )?(?:main |side )?pot\b.*"),
    ("collected", f"gained {_AMOUNT}"),
    ("collected", rf"wins {_AMOUNT} with .*\(hand: (?P<cards>[^()]*)\).*"),
    ("shows", r"shows an? (?P<cards>[^.]*)"),
    ("straddle", f"posts a straddle of {_AMOUNT}"),
    ("dead blind", f"posts a miss(?:ing|ed) small blind of {_AMOUNT}"),
    ("late blind", f"posts a miss(?:ing|ed) big blind of {_AMOUNT}"),
    ("bounty", f'pa(?:id|ys) (?=.*bounty){_AMOUNT} [^"]*to "(?P<payee>.*)"[^"]*'),
]
_DEEDS = [(verb, re.compile(rf"{words}{_ALL_IN}\.?")) for verb, words in _WORDS]
_ABOUT_CHIPS = re.compile(r"(?:posts|calls|bets|raises|paid|pays|collected(?!.* bounty)) ")
_PLAYER = re.compile(r'"(.*? @ [\w-]+)" (.*)')
_STACKS = re.compile(r"Players? stacks: ")
_SEAT = re.compile(rf'#(\d\d?) "(.{{1,200}}?)" \(({MONEY})\)(?: \| (?=#\d\d? ")|$)')
_TITLE = re.compile(
    r"(?: \(id: [\w-]*\))? *+(?P<game>.*?)"
    r' *+(?:\((?:dealer: "(?P<dealer>.*)"|dead button)\))? *+(?:--)?'
)
_HOLDEM = re.compile(r"(?:No[ -]Limit (?:Texas )?Hold['’]?em)?", re.IGNORECASE)
_STREET = re.compile(
    rf"(?ai:(?:flop|turn|river)(?: \((?P<run>{'|'.join(RUNS)}) (?:run|board)\))?):(?P<cards>.*)"
)
_OWN_CARDS = re.compile(r"Your hand is (.*)")
_UNCALLED = re.compile(rf'Uncalled bet of ({MONEY}) returned to "(.*)"')
_BIG_BLIND = re.compile(rf"The game's big blind was changed from {MONEY} to ({MONEY})\.")


def read_hands(
    blocks: Iterable[str], rules: Mapping[str, Any], hero: str | None
) -> Iterator[History | HistoryError]:
    """The log's "Your hand is" rows name nobody, so they count only if there is a `hero`."""
    hands = list(hands_of(rows_of(lines_in(blocks))))
    if not hands:
        raise MudanError("no_hand_in_log")
    ids, owner = _identify(hands, hero) if hero else (set(), None)
    big_blind: Amount = 0
    for rows in hands:
        reader = _Reader(rows[0].place, big_blind, ids, with_own_cards=owner is None)
        try:
            yield reader.hand(rows, rules)
        except MudanError as error:
            yield blamed(error, Place(rows[0].line))
        big_blind = reader.next_big_blind
    if hero and owner and ids:
        raise MudanError("wrong_hero", name=printable(hero), owner=printable(owner))


def _identify(hands: list[list[Row]], hero: str) -> tuple[set[str], str | None]:
    """The hero's ids, and whose log this is if only another player ever showed its cards."""
    labels = set()
    shown_by: Counter[str] = Counter()
    for rows in hands:
        own = None
        for row in rows:
            if _STACKS.match(row.text):
                labels |= {seat[2] for seat in _SEAT.finditer(row.text[: 10 * MAX_LINE_LENGTH])}
            elif cards := _OWN_CARDS.fullmatch(row.text):
                own = set(cards[1].split(", "))
            else:
                label, _, shown = row.text.rpartition('" shows a ')
                if own and label and own >= set(shown.rstrip(".").split(", ")):
                    shown_by[label[1:]] += 1
    ids = {
        _id_of(label)
        for label in labels
        if is_named(label, hero) or is_named(_name_of(label), hero)
    }
    others = [label for label, _ in shown_by.most_common() if _id_of(label) not in ids]
    is_anothers = others and len(others) == len(shown_by)
    return ids, _name_of(others[0]) if is_anothers else None


def _name_of(label: str) -> str:
    return label.rpartition(" @ ")[0] or label


def _id_of(label: str) -> str:
    return label.rpartition(" @ ")[2]


class _Reader:
    """Reads one hand. A player's key is the label in its stacks row: "name @ id"."""

    def __init__(
        self, start: Place, big_blind: Amount, hero: set[str], with_own_cards: bool
    ) -> None:
        self.next_big_blind = big_blind
        self._transcript = Transcript(start, {"venue": "Poker Now"}, big_blind=big_blind, rake=0)
        self._hero_ids = hero
        self._with_own_cards = with_own_cards
        self._own_cards: tuple[Place, tuple[Card, ...]] | None = None

    def hand(self, rows: list[Row], rules: Mapping[str, Any]) -> History:
        transcript = self._transcript
        for row in rows:
            if changed := _BIG_BLIND.fullmatch(row.text):
                self.next_big_blind = money(changed[1])
        place = rows[0].place
        try:
            dealer = self._read_title(rows[0])
            if not any(HAND_END.match(row.text) or '" collected ' in row.text for row in rows):
                place = rows[-1].place
                raise MudanError("cut_off")
            if not any(_STACKS.match(row.text) for row in rows):
                raise MudanError("no_stacks")
            for row in rows[1:]:
                self._read(place := row.place)
        except MudanError as error:
            raise blamed(error, place) from None
        # A dealer who has stood up has no seat, and is then a dead button.
        if dealer in transcript.seats:
            transcript.button = transcript.seats[dealer].number
        transcript.end = transcript.end or place
        self._settle_big_blind(is_changed=any(_BIG_BLIND.match(row.text) for row in rows))
        heroes = [label for label in transcript.seats if _id_of(label) in self._hero_ids]
        transcript.hero = heroes[0] if len(heroes) == 1 else None
        if transcript.hero and self._own_cards and self._with_own_cards:
            place, cards = self._own_cards
            transcript.deeds.insert(0, Deed(place, transcript.hero, "dealt", cards=cards))
        return make_hand(transcript, rules)

    def _read_title(self, row: Row) -> str | None:
        """Takes in the row that starts a hand, and returns its dealer."""
        start = HAND_START.match(row.text)
        title = start and _TITLE.fullmatch(row.text[:MAX_LINE_LENGTH], start.end())
        if not start or not title:
            raise MudanError("cut_off")
        if not _HOLDEM.fullmatch(game := re.sub(r"^\((.*)\)$", r"\1", title["game"])):
            raise MudanError("unsupported_game", game=printable(game[:60]))
        self._transcript.fields |= {"hand": int(start[1]), **utc_fields(row.at)}
        return title["dealer"]

    def _settle_big_blind(self, is_changed: bool) -> None:
        """A bomb pot or a short blind does not show the stakes, so they carry over."""
        transcript = self._transcript
        posts = transcript.posts
        small = next((post.amount for post in posts if post.verb == "small blind"), 0)
        big = next((post for post in posts if post.verb == "big blind"), None)
        if big and not big.all_in and big.amount < transcript.seats[big.player].stack:
            transcript.big_blind = big.amount
            self.next_big_blind = self.next_big_blind if is_changed else big.amount
        elif not transcript.big_blind:
            bets = [deed.amount for deed in posts + transcript.deeds if deed.amount]
            played = takewhile(lambda deed: deed.verb not in ("raises", "board"), transcript.deeds)
            limps = [deed.amount for deed in played if deed.verb == "calls"]
            transcript.big_blind = max(limps, default=2 * small or min(bets, default=0))

    def _read(self, place: Place) -> None:
        transcript, text = self._transcript, place.text
        check_decoded(text)
        if text[0] == '"':
            self._read_deed(place)
        elif stacks := _STACKS.match(text):
            self._read_stacks(text[stacks.end() :])
        elif street := _STREET.fullmatch(text):
            cards = cards_of(re.sub(r"[\[\]]", " ", street["cards"]))
            transcript.deal(place, cards, RUNS.index((street["run"] or RUNS[0]).lower()))
        elif uncalled := _UNCALLED.fullmatch(text):
            player = self._seated(uncalled[2])
            transcript.payments.append(Deed(place, player, "returned", money(uncalled[1])))
        elif own := _OWN_CARDS.fullmatch(text):
            self._own_cards = place, cards_of(own[1])
        elif HAND_END.match(text):
            transcript.end = transcript.end or place

    def _read_stacks(self, text: str) -> None:
        if len(text) > 10 * MAX_LINE_LENGTH:
            raise MudanError("unreadable_line")
        seats = list(_SEAT.finditer(text))
        if sum(len(seat[0]) for seat in seats) != len(text):
            raise MudanError("unreadable_line")
        names = Counter(_name_of(seat[2]) for seat in seats)
        for number, label, stack in (seat.groups() for seat in seats):
            name = _name_of(label) if names[_name_of(label)] == 1 else label
            self._transcript.seat(label, Seat(int(number), money(stack), name))

    def _read_deed(self, place: Place) -> None:
        transcript, text = self._transcript, place.text
        if len(text) > MAX_LINE_LENGTH:
            raise MudanError("unreadable_line")
        starts = [label for label in transcript.seats if text.startswith(f'"{label}" ')]
        if starts:
            label = max(starts, key=len)
        elif said := _PLAYER.match(text):
            label = said[1]
        else:
            raise MudanError("unreadable_line")
        words = text[len(label) + 3 :]
        for verb, pattern in _DEEDS:
            if match := pattern.fullmatch(words):
                self._add(place, self._seated(label), verb, match.groupdict())
                return
        if _ABOUT_CHIPS.match(words):
            raise MudanError("unreadable_line")

    def _add(self, place: Place, player: str, verb: Any, said: Mapping[str, Any]) -> None:
        transcript = self._transcript
        amount, cards = money(said.get("amount") or "0"), cards_of(said.get("cards") or "")
        is_total = verb in ("calls", "raises", "straddle")
        deed = Deed(place, player, verb, amount, cards, bool(said["all_in"]), is_total)
        if verb == "bounty":
            payee = self._seated(said["payee"])
            transcript.payments += [deed._replace(amount=-amount), deed._replace(player=payee)]
        elif verb != "checks" or "(bomb pot bet)" not in place.text:
            transcript.add(deed)
            if verb == "collected" and cards:
                transcript.add(deed._replace(verb="shows"))

    def _seated(self, label: str) -> str:
        """The key of a player, who may have logged in or changed name since the deal."""
        seats = self._transcript.seats
        for part in str, _id_of, _name_of:
            same = [key for key in seats if part(key) == part(label)]
            if len(same) == 1:
                return same[0]
        raise MudanError("not_seated", name=printable(_name_of(label)))
