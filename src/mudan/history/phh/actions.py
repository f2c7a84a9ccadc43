"""PHH's notation for one action."""

import re
import unicodedata
from decimal import Decimal
from functools import cache

from mudan.errors import MudanError
from mudan.history.amounts import Amount, places_of
from mudan.history.script import CARDS, Step, Verb, cards_of

_AMOUNT = re.compile(r"[0-9]{1,30}(?:\.[0-9]{1,30})?(?:[eE][+-]?[0-9]{1,2})?")
_PLAYER = re.compile(r"p([0-9]{1,4})")
_BARE = {"f": Verb.FOLD, "cc": Verb.CHECK_OR_CALL, "sm": Verb.MUCK, "look": Verb.LOOK}
_HOLE, _BOARD = Verb.HOLE, Verb.BOARD
_REMEMBERED = 4096
_LONGEST_REMEMBERED = 20


class Steps(dict[str, Step]):
    """The step for each action's text, at a table of one size. Most recur from hand to hand."""

    def __init__(self, players: int) -> None:
        self._players = players
        self._deals = {f"d dh p{seat + 1} ": seat for seat in range(players)}

    def __missing__(self, text: str) -> Step:
        # Deals are of too many kinds to be worth keeping, so they have a short way of their own.
        seat = self._deals.get(text[:-4])
        if seat is not None and (first := text[-4:-2]) in CARDS and text[-2:] in CARDS:
            return Step(_HOLE, seat, (CARDS[first], CARDS[text[-2:]]))
        if text[:5] == "d db " and text[5:].isalnum():
            return Step(_BOARD, 0, cards_of(text[5:]))
        step = _read(text, self._players)
        if len(self) < _REMEMBERED and len(text) <= _LONGEST_REMEMBERED:
            self[text] = step
        return step


steps_for = cache(Steps)


def _read(text: str, players: int) -> Step:
    match unicodedata.normalize("NFKC", text).partition("#")[0].split():
        case []:
            return Step(Verb.NOTHING)
        case ["d", "dh", player, *cards] if dealt := cards_of("".join(cards)):
            return Step(Verb.HOLE, _seat(player, players), dealt)
        case ["d", "db", *cards] if dealt := cards_of("".join(cards)):
            return Step(Verb.BOARD, cards=dealt)
        case [player, verb] if verb in _BARE:
            return Step(_BARE[verb], _seat(player, players))
        case [player, "cbr", amount]:
            return Step(Verb.RAISE, _seat(player, players), amount=_amount(amount))
        case [player, "cmp", other]:
            return Step(Verb.COMPARE, _seat(player, players), target=_seat(other, players))
        case [player, "sm", *cards]:
            shown = () if cards == ["-"] else cards_of("".join(cards))
            return Step(Verb.SHOW, _seat(player, players), shown)
    raise MudanError("unreadable_action")


def _seat(text: str, players: int) -> int:
    player = _PLAYER.fullmatch(text)
    if player is None:
        raise MudanError("unreadable_action")
    if not 1 <= int(player[1]) <= players:
        raise MudanError("no_such_player", player=text, last=f"p{players}")
    return int(player[1]) - 1


def _amount(text: str) -> Amount:
    if not _AMOUNT.fullmatch(text):
        raise MudanError("bad_amount", value=ascii(text[:40])[1:-1])
    amount = int(text) if text.isdigit() else Decimal(text)
    places_of(amount)
    return amount
