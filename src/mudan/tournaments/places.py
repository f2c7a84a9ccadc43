"""Places, from the order of the knock-outs (rules 4, 5 and 7 of docs/rules.md)."""

from collections.abc import Mapping, Sequence

Knockout = Mapping[str, int]
"""Those who went out in one hand, each with the chips with which they began it."""


def place(out: Knockout, left: int) -> dict[str, int]:
    """The places just below the `left` players who are still in. Equal stacks share the higher."""
    return {
        player: left + 1 + sum(other > chips for other in out.values())
        for player, chips in out.items()
    }


def places(knockouts: Sequence[Knockout], left: int) -> dict[str, int]:
    """From the knock-outs, earliest first. They must leave out any that a re-entry has undone."""
    found: dict[str, int] = {}
    for out in reversed(knockouts):
        found |= place(out, left + len(found))
    return found


def is_hand_for_hand(left: int, paid: int, tables: int) -> bool:
    """Whether several tables are one knock-out from the `paid` places, those that score."""
    return tables > 1 and left == paid + 1
