"""`mudan replay`."""

import sys
from collections import Counter
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

import msgspec
import typer

from mudan.cli.common import JsonOption, LangOption, Language, RuleOption, parse_rules
from mudan.cli.hand_files import EncodingOption, FilesArgument, HeroOption, complain, hands_in
from mudan.history import History, HistoryError, story
from mudan.history.amounts import Amount
from mudan.history.errors import printable
from mudan.history.files import Found
from mudan.history.record import UNKNOWN_STACK
from mudan.text import Phrase, say

_PLAYERS_LISTED = 20
_MOST_PLAYERS_TALLIED = 10_000
_encode = msgspec.json.Encoder(decimal_format="number").encode


def command(
    files: FilesArgument,
    rule: RuleOption = None,
    encoding: EncodingOption = None,
    lang: LangOption = Language.EN,
    as_json: JsonOption = False,
    hero: HeroOption = None,
) -> None:
    """Play recorded hands through the rules."""
    hands = hands_in(files, parse_rules(rule), encoding, lang, with_bar=not as_json, hero=hero)
    refused = _print_lines(hands, lang) if as_json else _tell(hands, lang)
    if refused:
        raise typer.Exit(1)


def _print_lines(hands: Iterator[Found], lang: str) -> int:
    refused = 0
    for file, number, hand in hands:
        line: dict[str, Any] = {"file": file, "hand": number}
        if isinstance(hand, HistoryError):
            line["error"] = {"code": hand.code, "message": hand.message(lang)}
            refused += 1
        else:
            stacks = hand.finishing_stacks
            line |= {"game": hand.game.name, "players": hand.players}
            line["finishing_stacks"] = stacks and list(map(_number, stacks))
            if None in hand.behind:
                line["nets"] = hand.nets and list(map(_number, hand.nets))
        sys.stdout.buffer.write(_encode(line) + b"\n")
    return refused


def _number(amount: Amount) -> Amount | None:
    if amount == UNKNOWN_STACK:
        return None
    return amount if amount % 1 else int(amount)


def _tell(hands: Iterator[Found], lang: str) -> int:
    """Tell one hand as a story, or sum up several. Returns how many were refused."""
    tally = _Tally()
    last = None
    for file, _, hand in hands:
        if isinstance(hand, HistoryError):
            complain(file, hand, lang)
            tally.refused += 1
        else:
            tally.add(last := hand)
    if tally.refused + tally.games.total() > 1:
        print(*tally.lines(lang), sep="\n")
    elif last:
        print(story(last, lang))
    return tally.refused


class _Tally:
    def __init__(self) -> None:
        self.games: Counter[str] = Counter()
        self.refused = 0
        self._open = 0
        self._hands: Counter[str] = Counter()
        self._net: dict[str, Decimal] = {}
        self._is_partial = False

    def add(self, history: History) -> None:
        self.games[history.game.name] += 1
        nets = history.nets
        if nets is None:
            self._open += 1
            return
        for name, net in zip(history.players, nets, strict=True):
            if name in self._net or len(self._net) < _MOST_PLAYERS_TALLIED:
                self._hands[name] += 1
                self._net[name] = self._net.get(name, Decimal()) + net
            else:
                self._is_partial = True

    def lines(self, lang: str) -> Iterator[str]:
        played = self.games.total()
        yield say(
            "cli.replay.total",
            lang,
            count=played + self.refused,
            played=played,
            refused=self.refused,
        )
        for game, count in self.games.most_common():
            yield "  " + say("cli.replay.game", lang, game=Phrase(f"game.{game}"), count=count)
        if self._open:
            yield "  " + say("cli.replay.open", lang, count=self._open)
        listed = [name for name, _ in self._hands.most_common(_PLAYERS_LISTED)]
        if listed:
            is_all = len(listed) == len(self._net) and not self._is_partial
            yield say("cli.replay.net" if is_all else "cli.replay.net_of_some", lang, n=len(listed))
        for name in sorted(listed, key=self._net.__getitem__, reverse=True):
            net, count = f"{self._net[name]:+,f}", self._hands[name]
            yield "  " + say("cli.replay.player", lang, name=printable(name), net=net, count=count)
