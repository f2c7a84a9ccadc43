"""PHH's notation for one action."""

import re
import unicodedata
from decimal import Decimal
from functools import lru_cache

from mudan.errors import MudanError
from mudan.history.amounts import Amount, places_of
from mudan.history.script import Step, Verb, cards_of

_AMOUNT = re.compile(r"[0-9]{1,30}(?:\.[0-9]{1,30})?(?:[eE][+-]?[0-9]{1,2})?")
_PLAYER = re.compile(r"p([0-9]{1,4})")
_BARE = {"f": Verb.FOLD, "cc": Verb.CHECK_OR_CALL, "sm": Verb.MUCK, "look": Verb.LOOK}
_CACHED_LENGTH = 40


def step_of(text: str, players: int) -> Step:
    # Most actions recur from hand to hand. A long comment would only fill the cache.
    return (_read_once if len(text) <= _CACHED_LENGTH else _read)(text, players)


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


_read_once = lru_cache(maxsize=16384)(_read)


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
