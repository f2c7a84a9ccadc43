"""Reading and writing files of hands, one hand at a time."""

import io
import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import nullcontext
from pathlib import Path
from typing import IO, Any, Literal, NamedTuple

import msgspec

from mudan.errors import MudanError, quoted
from mudan.history import collection
from mudan.history.errors import HistoryError, Place, blamed, printable
from mudan.history.formats import hands_of
from mudan.history.phh import writer as phh_writer
from mudan.history.pokerstars import writer as stars_writer
from mudan.history.record import History, is_named
from mudan.history.source import blocks_of
from mudan.history.stakes import check_rules
from mudan.history.transcripts.transcript import CURRENCIES

Format = Literal["phh", "pokerstars"]
Source = str | os.PathLike[str] | IO[bytes]

_NAMES_OFFERED = 20


class Found(NamedTuple):
    file: str
    number: int
    """Counts that file's hands from 1."""
    hand: History | HistoryError


class Reading(msgspec.Struct, frozen=True, kw_only=True):
    """The one way that files are read: by `scan`, by the commands, and for a dropped file."""

    rules: Mapping[str, Any] = {}
    encoding: str | None = None
    hero: str | None = None
    most_unpacked: int = collection.MAX_UNPACKED
    watch: Callable[[IO[bytes]], IO[bytes]] = lambda file: file
    """Wraps each file that is opened by its path, as for a progress bar."""

    def hands_in(self, sources: Iterable[tuple[str, Source]]) -> Iterator[Found]:
        """The hands of these named files, folders and zips. A hero must be in one of them."""
        check_rules(self.rules)
        is_found = not self.hero
        names: dict[str, None] = {}
        last = None
        for name, source in sources:
            for last in self._of_source(name, source):
                if not is_found and self.hero and isinstance(last.hand, History):
                    is_found = is_seen_by(last.hand, self.hero)
                    if len(names) < _NAMES_OFFERED:
                        names |= dict.fromkeys(last.hand.players)
                yield last
        if last and names and not is_found:
            players = list(map(printable, names))
            error = MudanError("no_such_hero", name=quoted(self.hero), players=players)
            yield _failed(last.file, last.number + 1, error)

    def _of_source(self, name: str, source: Source) -> Iterator[Found]:
        if not isinstance(source, str | os.PathLike):
            yield from self._of_file(name, source)
            return
        try:
            paths = collection.paths_in(os.fspath(source))
        except MudanError as error:
            yield _failed(name, 1, error)
        except OSError as error:
            yield _failed(name, 1, collection.unreadable(error))
        else:
            for path in paths:
                is_given = path == os.fspath(source)
                yield from self._of_file(name if is_given else _shown(path), path)

    def _of_file(self, name: str, file: str | IO[bytes]) -> Iterator[Found]:
        try:
            with Path(file).open("rb") if isinstance(file, str) else nullcontext(file) as opened:
                stream = opened if opened is file else self.watch(opened)
                for inner in collection.files_in(stream, self.most_unpacked):
                    path = "/".join(filter(None, (name, inner[0])))
                    if isinstance(inner, collection.Opened):
                        yield from self._of_text(path, inner)
                    else:
                        yield _failed(path, 1, inner[1])
        except MudanError as error:
            yield _failed(name, 1, error)
        except OSError as error:
            yield _failed(name, 1, collection.unreadable(error))

    def _of_text(self, name: str, file: collection.Opened) -> Iterator[Found]:
        number = 0
        try:
            blocks = blocks_of(file.head, file.rest, self.encoding)
            for number, hand in enumerate(hands_of(blocks, self.rules, self.hero), 1):
                if isinstance(hand, HistoryError):
                    hand.file, hand.hand = name, number
                yield Found(name, number, hand)
        except MudanError as error:
            yield _failed(name, number + 1, error)
        except collection.READ_ERRORS as error:
            yield _failed(name, number + 1, collection.unreadable(error))


def scan(
    source: Source,
    *,
    rules: Mapping[str, Any] | None = None,
    encoding: str | None = None,
    hero: str | None = None,
) -> Iterator[History | HistoryError]:
    """Yield each hand of a file, a folder or a zip, and in place of a bad one its error.

    The format is known by its content. `rules` are house rules to judge by, over the file's own.
    `hero` names the player whose hands these are.

    >>> from mudan import history
    >>> [type(each).__name__ for each in history.scan("hands.phhs")]
    ['History']
    """
    reading = Reading(rules=rules or {}, encoding=encoding, hero=hero)
    name = _shown(source) if isinstance(source, str | os.PathLike) else ""
    for found in reading.hands_in([(name, source)]):
        yield found.hand


def read(
    source: Source,
    *,
    rules: Mapping[str, Any] | None = None,
    encoding: str | None = None,
    hero: str | None = None,
) -> Iterator[History]:
    """Like `scan`, but a bad hand raises its `HistoryError`.

    >>> from mudan import history
    >>> [hand.nets for hand in history.read("hands.phhs")]
    [(50, -50)]
    """
    for hand in scan(source, rules=rules, encoding=encoding, hero=hero):
        if isinstance(hand, HistoryError):
            if hand.file:
                hand.add_note(printable(hand.file))
            raise hand
        yield hand


def loads(
    text: str, *, rules: Mapping[str, Any] | None = None, hero: str | None = None
) -> list[History]:
    """The hands in a string.

    >>> from mudan import history
    >>> text = '''
    ... variant = "NT"
    ... antes = [0, 0]
    ... blinds_or_straddles = [1, 2]
    ... min_bet = 2
    ... starting_stacks = [200, 200]
    ... actions = ["d dh p1 AsAh", "d dh p2 7c2d", "p2 f"]
    ... '''
    >>> history.loads(text)[0].nets
    (1, -1)
    """
    file = io.BytesIO(text.encode(errors="replace"))
    return list(read(file, rules=rules, encoding="utf-8-sig", hero=hero))


def dumps(
    hands: History | Iterable[History], format: Format = "phh", *, currency: str | None = None
) -> str:
    """The text of one hand, or of several. In PHH these are a `.phh` and a `.phhs`.

    `currency`, such as "$" or "EUR", is written for hands that have none of their own.

    >>> from mudan import Fold, Holdem, history
    >>> hand = Holdem().deal([10_000] * 2, deck="As 7c Ah 2d")
    >>> _ = hand.act(1, Fold())
    >>> played = history.History.from_hand(hand, ["Ann", "Bob"])
    >>> history.dumps(played).splitlines()[0]
    'variant = "NT"'
    """
    if isinstance(hands, History):
        return entry(hands, format, None, currency)
    return "".join(entry(hand, format, number, currency) for number, hand in enumerate(hands, 1))


def write(
    hands: Iterable[History], file: IO[str], format: Format = "phh", *, currency: str | None = None
) -> None:
    """Write hands to a text file as they come.

    >>> from mudan import history
    >>> with open("hands.txt", "w", encoding="utf-8") as file:
    ...     history.write(history.read("hands.phhs"), file, "pokerstars")
    """
    for number, hand in enumerate(hands, 1):
        file.write(entry(hand, format, number, currency))


def entry(hand: History, format: Format, number: int | None, currency: str | None = None) -> str:
    """The text of the hand that is `number` in its file, or with None of a file's only hand."""
    if currency:
        asked = currency_fields(currency)
        is_tournament = "Tournament #" in str(hand.fields.get("event"))
        if not is_tournament and asked.keys().isdisjoint(hand.fields):
            hand = msgspec.structs.replace(hand, fields=hand.fields | asked)
    if format == "pokerstars":
        return stars_writer.write_hand(hand, number or 1) + "\n\n\n"
    if format != "phh":
        raise MudanError("unknown_output_format", name=quoted(format))
    text = phh_writer.write_hand(hand)
    return text if number is None else f"[{number}]\n{text}\n"


def currency_fields(currency: str) -> dict[str, str]:
    """The PHH fields for a currency's code or sign."""
    for code, sign in CURRENCIES.items():
        if currency.upper() in (code, sign):
            return {"currency": code, "currency_symbol": sign}
    known = [f"{code} ({sign})" for code, sign in CURRENCIES.items()]
    raise MudanError("unknown_currency", name=quoted(currency), known=known)


def is_seen_by(hand: History, hero: str) -> bool:
    """A Poker Now player may be given with their id, which the hand's names leave out."""
    name = "" if hand.hero is None else hand.players[hand.hero]
    return is_named(name, hero) or is_named(name, hero.rpartition(" @ ")[0] or hero)


def _shown(path: str | os.PathLike[str]) -> str:
    return os.fsencode(path).decode(errors="replace")


def _failed(file: str, number: int, error: MudanError) -> Found:
    placed = blamed(error, Place())
    placed.file, placed.hand = file, number
    return Found(file, number, placed)
