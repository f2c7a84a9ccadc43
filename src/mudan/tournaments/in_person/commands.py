"""What the host can do. docs/organising.md describes each."""

from typing import Annotated

from msgspec import Meta, Struct

from mudan.tournaments.in_person.clock import LAST_LEVEL
from mudan.tournaments.in_person.event import EventPlan
from mudan.tournaments.structure import MOST_ENTRANTS, Amount

Key = Annotated[str, Meta(max_length=40)]
Keys = Annotated[tuple[Key, ...], Meta(max_length=MOST_ENTRANTS)]
Stacks = Annotated[dict[Key, Amount], Meta(min_length=1, max_length=MOST_ENTRANTS)]


class _Command(Struct, frozen=True, forbid_unknown_fields=True, tag_field="type"):
    pass


class ChangePlan(_Command, frozen=True, tag="change_plan"):
    plan: EventPlan


class Enter(_Command, frozen=True, tag="enter"):
    guests: Annotated[tuple[str, ...], Meta(max_length=MOST_ENTRANTS)] = ()
    members: Keys = ()


class RenameGuest(_Command, frozen=True, tag="rename"):
    entrant: Key
    name: str


class Reenter(_Command, frozen=True, tag="reenter"):
    entrant: Key


class TakeEntryBack(_Command, frozen=True, tag="take_entry_back"):
    entrant: Key


class DrawSeats(_Command, frozen=True, tag="draw"):
    pass


class StartClock(_Command, frozen=True, tag="start"):
    pass


class PauseClock(_Command, frozen=True, tag="pause"):
    pass


class GoToLevel(_Command, frozen=True, tag="go_to"):
    level: Annotated[int, Meta(ge=1, le=LAST_LEVEL)]
    on_break: bool = False


class AddTime(_Command, frozen=True, tag="add_time"):
    seconds: Annotated[int, Meta(ge=-7_200, le=7_200)]


class KnockOut(_Command, frozen=True, tag="knock_out"):
    stacks: Stacks
    """Those who went out in one hand, with the chips with which they began it."""


class EndByChips(_Command, frozen=True, tag="end"):
    stacks: Stacks
    """Those of everyone who is still in."""


class Reinstate(_Command, frozen=True, tag="reinstate"):
    entrants: Keys


class NextBigBlind(_Command, frozen=True, tag="next_big_blind"):
    """Who is due for the big blind at their table, which decides who moves and to which chair."""

    entrant: Key


class MovesMade(_Command, frozen=True, tag="moved"):
    pass


EventCommand = (
    ChangePlan
    | Enter
    | RenameGuest
    | Reenter
    | TakeEntryBack
    | DrawSeats
    | StartClock
    | PauseClock
    | GoToLevel
    | AddTime
    | KnockOut
    | EndByChips
    | Reinstate
    | NextBigBlind
    | MovesMade
)


class EventOrder(Struct, frozen=True, forbid_unknown_fields=True):
    command: EventCommand
    revision: Annotated[int, Meta(ge=0, le=2**31)]
    """That of the event as the host saw it. The same command at the same revision acts once."""
