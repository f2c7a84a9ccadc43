"""The fields of a PHH hand: their names, and checks of their types."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from difflib import get_close_matches
from functools import lru_cache
from typing import Annotated, Any

import msgspec

from mudan.errors import MudanError, quoted
from mudan.games import GameName, Post
from mudan.games.events import PostKind
from mudan.history.amounts import MAX_DIGITS, Amount, places_needed, places_of, to_chips
from mudan.history.errors import printable
from mudan.history.record import UNKNOWN_STACK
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

_Chips = Annotated[int, msgspec.Meta(ge=0, lt=10**MAX_DIGITS)]


class Fields(msgspec.Struct, gc=False):
    """The fields that bear on the play, with amounts in whole chips."""

    starting_stacks: tuple[_Chips, ...]
    antes: tuple[_Chips, ...]
    blinds_or_straddles: tuple[_Chips, ...]
    min_bet: Annotated[int, msgspec.Meta(gt=0, lt=10**MAX_DIGITS)]
    actions: list[str]
    ante_trimming_status: bool = False
    players: tuple[str, ...] | None = None
    finishing_stacks: tuple[_Chips, ...] | None = None


def whole_fields(fields: dict[str, Any]) -> Fields | None:
    """The usual hand, checked in one call. None if it needs `scaled_fields`."""
    try:
        return msgspec.convert(fields, Fields)
    except msgspec.ValidationError:
        return None


def scaled_fields(
    fields: dict[str, Any], game: GameName, others: Iterable[Amount]
) -> tuple[Fields, int]:
    """Any hand's fields, and the finest decimal place written in them or in `others`."""
    unknown = unknown_stacks(fields)
    # An unknown stack stands as 0 here, and is given enough chips once the bets are known.
    fields = fields | {
        name: [0 if seat in unknown else stack for seat, stack in enumerate(fields[name])]
        for name in ("starting_stacks", "finishing_stacks")
        if type(fields.get(name)) is list
    }
    stacks, antes = amounts(fields, "starting_stacks"), amounts(fields, "antes")
    if game == "zhajinhua":
        fields = {"blinds_or_straddles": [0] * len(stacks), **fields, "min_bet": 1}
    blinds = amounts(fields, "blinds_or_straddles", signed=True)
    if "min_bet" not in fields:
        raise MudanError("missing_field", name="min_bet")
    min_bet = fields["min_bet"]
    if type(min_bet) not in (int, Decimal) or not Decimal(min_bet).is_finite() or min_bet <= 0:
        raise bad_field("min_bet", "amount")
    stated = amounts(fields, "finishing_stacks") if "finishing_stacks" in fields else None
    written = [*stacks, *antes, *blinds, min_bet, *others]
    # Finishing stacks count only where they split a chip: 10112.5 does, and 9775.0 does not.
    places = max([*map(places_of, written), *map(places_needed, stated or ())])

    def chips(values: Iterable[Amount]) -> tuple[int, ...]:
        return tuple([to_chips(value, places) for value in values])

    checked = Fields(
        chips(stacks),
        chips(antes),
        chips(blinds),
        to_chips(min_bet, places),
        texts(fields, "actions"),
        typed(fields, "ante_trimming_status", bool, "switch", False),
        tuple(texts(fields, "players")) if "players" in fields else None,
        None if stated is None else chips(stated),
    )
    return checked, places


def unknown_stacks(fields: dict[str, Any]) -> list[int]:
    """The seats whose starting stack is written as `inf`."""
    stacks = typed(fields, "starting_stacks", list, "amounts")
    return [seat for seat, stack in enumerate(stacks) if stack == UNKNOWN_STACK]


def check_lengths(checked: Fields) -> None:
    players = len(checked.starting_stacks)
    for name in "antes", "blinds_or_straddles", "players", "finishing_stacks":
        values = getattr(checked, name)
        if values is not None and len(values) != players:
            raise MudanError("wrong_length", name=name, count=len(values), players=players)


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


def amounts(fields: dict[str, Any], name: str, signed: bool = False) -> list[Amount]:
    values: list[Amount] = typed(fields, name, list, "amounts")
    if not all(type(value) in (int, Decimal) for value in values):
        raise bad_field(name, "amounts")
    if not all(Decimal(value).is_finite() for value in values):
        raise MudanError("amount_unknown", name=name)
    if not signed and any(value < 0 for value in values):
        raise bad_field(name, "amounts")
    return values


def texts(fields: dict[str, Any], name: str) -> list[str]:
    values: list[str] = typed(fields, name, list, "texts")
    if not all(type(value) is str for value in values):
        raise bad_field(name, "texts")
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
