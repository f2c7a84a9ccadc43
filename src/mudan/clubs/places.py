"""The places in one result."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Annotated

from msgspec import Meta, Struct

EVENING_GAP_SECONDS = 6 * 3_600
"""A ring game's hands are one result until this long passes without one."""
LEAST_PEOPLE = 2
"""Nobody earns anything by playing AI players alone."""

# A season's sum of these stays exact in a browser, whose numbers are doubles.
_MOST_NET = 10**12


class ClubPlace(Struct, frozen=True, forbid_unknown_fields=True):
    member: Annotated[str, Meta(pattern=r"^\w{1,40}\Z")]
    place: Annotated[int, Meta(ge=1, le=1_000)]
    net: Annotated[int, Meta(ge=-_MOST_NET, le=_MOST_NET)] = 0
    """Chips won, less chips lost."""


def ranks(keys: Sequence[int | Fraction]) -> list[int]:
    """The lowest key is first. Equal keys share the higher rank, and the next is left empty."""
    ordered = sorted(keys)
    return [1 + bisect_left(ordered, key) for key in keys]


def renumbered(places: Iterable[ClubPlace], *, by_net: bool = False) -> list[ClubPlace]:
    """In order from first, with no gap but those that shared places leave.

    A member who stands twice, as after a recovery in mid-game, keeps the better place and the
    sum of the nets.
    """
    own: dict[str, ClubPlace] = {}
    for line in places:
        other = own.get(line.member, ClubPlace(line.member, line.place))
        own[line.member] = ClubPlace(
            line.member, min(line.place, other.place), line.net + other.net
        )
    lines = list(own.values())
    numbers = ranks([-line.net if by_net else line.place for line in lines])
    ranked = (ClubPlace(line.member, n, line.net) for line, n in zip(lines, numbers, strict=True))
    return sorted(ranked, key=lambda line: (line.place, line.member))
