"""Knows a file's format by its content, and reads its hands."""

import itertools
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from mudan.errors import MudanError
from mudan.history.errors import HistoryError, Place, blamed
from mudan.history.ohh import passages as ohh_passages
from mudan.history.ohh import reader as ohh_reader
from mudan.history.phh import reader as phh_reader
from mudan.history.phh import tables as phh_tables
from mudan.history.poker_now import reader as poker_now_reader
from mudan.history.poker_now.rows import is_of_log
from mudan.history.pokerstars import passages as stars_passages
from mudan.history.pokerstars import reader as stars_reader
from mudan.history.record import History, with_hero
from mudan.history.source import MAX_HAND_LENGTH, Passage, lines_in
from mudan.text import Phrase

Rules = Mapping[str, Any]
_Reader = Callable[[Iterable[str], Rules, str | None], Iterator[History | HistoryError]]

_PHH_LINE = re.compile(r"""\s*["']?(?:variant|antes|starting_stacks|actions)["']?\s*=""")
# Files that people mistake for those that Mudan reads: what gives each away, and what to say.
_LOOKALIKES = {
    r"player_nickname.{1,3}player_id": Phrase("history.lookalike.ledger"),
    r'"handVersion"|"playerId".{0,200}"gameId"': Phrase("history.lookalike.json_log"),
    r"(?m)^(?:PokerStars )?Tournament #\d+,": Phrase("history.lookalike.summary"),
    r"(?m)^(?!PokerStars (?:\w+ )*(?:Hand|Game) #|PokerStars[ \w]{0,12}$).{0,30}PokerStars": (
        Phrase("history.lookalike.translated")
    ),
    **{
        mark: Phrase("history.lookalike.site", {"site": site})
        for site, mark in {
            "888poker": r"888poker|Pacific Hand History",
            "partypoker": r"\*\*\*\*\* Hand History [Ff]or Game",
            "Winamax": r"Winamax Poker -",
            "Ignition / Bovada": r"(?:Ignition|Bovada|Bodog) Hand #",
            "Winning Poker Network": r"(?m)^(?:Game )?Hand #\d+ - ",
            "iPoker": r"<session sessioncode",
        }.items()
    },
}


def _passage_by_passage(
    passages: Callable[[Iterable[str]], Iterator[Passage]],
    read_hand: Callable[[Passage, Rules], History],
) -> _Reader:
    def read(
        blocks: Iterable[str], rules: Rules, hero: str | None
    ) -> Iterator[History | HistoryError]:
        for passage in passages(blocks):
            try:
                hand = read_hand(passage, rules)
                yield with_hero(hand, hero) if hero else hand
            except MudanError as error:
                yield blamed(error, Place(passage.line))

    return read


_read_stars = _passage_by_passage(stars_passages.passages, stars_reader.read_hand)
_FORMATS: list[tuple[Callable[[str], object], _Reader]] = [
    (_PHH_LINE.match, _passage_by_passage(phh_tables.passages, phh_reader.read_hand)),
    (stars_passages.starts_hand, _read_stars),
    (is_of_log, poker_now_reader.read_hands),
    (ohh_passages.KEY.match, _passage_by_passage(ohh_passages.passages, ohh_reader.read_hand)),
]


def hands_of(
    blocks: Iterator[str], rules: Rules, hero: str | None
) -> Iterator[History | HistoryError]:
    """Reads up to the first line that only one of the formats could have, and goes on in that."""
    head = ""
    for block in blocks:
        head += block
        for line in lines_in([block]):
            for has_line, read in _FORMATS:
                if has_line(line):
                    return read(itertools.chain([head], blocks), rules, hero)
        if len(head) > MAX_HAND_LENGTH:
            raise _with_likeness(MudanError("no_hand_in_sight", limit=MAX_HAND_LENGTH), head)
    head = head.replace("\ufeff", "")
    if not head.strip():
        raise MudanError("empty_file")
    unknown = _with_likeness(MudanError("unknown_format"), head)
    # Another site's text has such lines too, but under a first line of its own.
    is_foreign = unknown.also or re.match(r"\s*+(?!Poker(?:Stars| Hand)).{0,60}#\w{5}", head)
    if is_foreign or not any(map(stars_passages.HAND_LINE.search, lines_in([head]))):
        raise unknown
    return _read_stars([head], rules, hero)


def _with_likeness(error: MudanError, head: str) -> HistoryError:
    placed = blamed(error, Place())
    start = head[:2000]
    placed.also = next((said for mark, said in _LOOKALIKES.items() if re.search(mark, start)), None)
    return placed
