"""The fields of a PHH hand: their names, and checks of their types."""

from collections.abc import Sequence
from decimal import Decimal
from difflib import get_close_matches
from functools import lru_cache
from typing import Any

from mudan.errors import MudanError, quoted
from mudan.games import GameName, Post
from mudan.games.events import PostKind
from mudan.history.amounts import Amount
from mudan.history.errors import printable
from mudan.text import Phrase

VARIANTS: dict[str, GameName] = {"NT": "holdem", "NS": "short-deck", "ZJH": "zhajinhua"}
OURS = "_mudan"
"""A table for what PHH has no field for."""

_OTHER_VARIANTS = {
    "FT": "Fixed-limit Texas Hold'em",
    "PO": "Pot-limit Omaha",
    "FO/8": "Fixed-limit Omaha Hi/Lo",
    "F7S": "Seven Card Stud",
    "F7S/8": "Seven Card Stud Hi/Lo",
    "FR": "Razz",
    "N2L1D": "2-7 Single Draw",
    "F2L3D": "2-7 Triple Draw",
    "FB": "Badugi",
}
# Optional fields that bear on the result, so that a slip in the name would change it unseen.
_WEIGHTY = ("ante_trimming_status", "finishing_stacks", "players", "_rules")
_NUMBERS = frozenset({int, Decimal})


def game_name(fields: dict[str, Any]) -> GameName:
    variant: str = typed(fields, "variant", str, "text")
    if variant not in VARIANTS:
        known = _OTHER_VARIANTS.get(variant)
        game = f"{known} ({variant})" if known else quoted(variant)
        raise MudanError("unsupported_game", game=game)
    return VARIANTS[variant]


def typed(fields: dict[str, Any], name: str, kind: type, words: str, default: Any = None) -> Any:
    value = fields.get(name, default)
    if value is None:
        raise MudanError("missing_field", name=name)
    if type(value) is not kind:
        raise bad_field(name, words)
    return value


def amounts(fields: dict[str, Any], name: str, count: int | None, signed: bool = False) -> Any:
    """A list of `count` amounts, one for each player."""
    values: list[Amount] = typed(fields, name, list, "amounts")
    if not _NUMBERS.issuperset(map(type, values)):
        raise bad_field(name, "amounts")
    if count is not None and len(values) != count:
        raise MudanError("wrong_length", name=name, count=len(values), players=count)
    if not all(type(value) is int or value.is_finite() for value in values):  # type: ignore[union-attr]
        raise MudanError("amount_unknown", name=name)
    if not signed and values and min(values) < 0:
        raise bad_field(name, "amounts")
    return values


def bad_field(name: str, words: str) -> MudanError:
    return MudanError("bad_field", name=name, expected=Phrase(f"history.expects.{words}"))


@lru_cache(maxsize=64)
def check_names(names: tuple[str, ...]) -> None:
    for name in names:
        if name[:1] == "_" and name.lower() not in ("_rule", "_rules"):
            continue
        for meant in get_close_matches(name[:40].strip().lower(), _WEIGHTY, n=1, cutoff=0.9):
            if meant not in names:
                raise MudanError("misspelt_field", name=printable(name[:40]), meant=meant)


def posts_of(
    game: GameName, antes: Sequence[int], blinds: Sequence[int], trimmed: bool
) -> tuple[Post, ...]:
    """The forced bets that `antes` and `blinds_or_straddles` stand for, in the order paid."""
    seats = written_order(len(antes))
    ante_kind: PostKind = "ante" if trimmed else "dead"
    paid_antes = [
        Post(seat, ante_kind, ante) for seat, ante in zip(seats, antes, strict=True) if ante
    ]
    paid_antes.sort(key=lambda post: post.seat)
    live = [(seat, blind) for seat, blind in zip(seats, blinds, strict=True) if blind > 0]
    kinds: list[PostKind] = ["small_blind", "big_blind", *["straddle"] * len(live)]  # type: ignore[list-item]
    if len(live) == 1:
        on_button = game == "short-deck" and live[0][0] == len(seats) - 1
        kinds = ["button_blind" if on_button else "big_blind"]
    paid_blinds = [
        Post(seat, kind, blind) for (seat, blind), kind in zip(live, kinds, strict=False)
    ]
    paid_blinds += [
        Post(seat, "late_blind", -blind)
        for seat, blind in zip(seats, blinds, strict=True)
        if blind < 0
    ]
    are_equal = len(set(antes)) == 1
    return (*paid_antes, *paid_blinds) if are_equal else (*paid_blinds, *paid_antes)


def written_order(count: int) -> range:
    """The seats as antes and blinds list them. Heads-up, that is backwards."""
    return range(1, -1, -1) if count == 2 else range(count)
