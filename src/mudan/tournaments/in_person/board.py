"""An event as the television shows it. Whoever has the clock's code may see all of this."""

from collections.abc import Mapping

from msgspec import Struct

from mudan.room.people.names import NOBODY
from mudan.room.protocol.messages import Name
from mudan.tournaments.in_person.clock import WallClock
from mudan.tournaments.in_person.event import Event, EventPlan, EventStage
from mudan.tournaments.online.lobby import LobbyClock
from mudan.tournaments.seating import Reseating
from mudan.tournaments.structure import Period

# A television that loses the server goes on through these by itself.
_LEVELS_AHEAD = 6


class BoardEntrant(Struct, frozen=True):
    id: str
    name: Name
    entries: int
    table: int | None
    chair: int | None
    """From 0, as in `moves`. People are told one more."""
    place: int | None
    """Final once entry has closed."""
    may_reenter: bool


class EventBoard(Struct, frozen=True, kw_only=True):
    revision: int
    plan: EventPlan
    status: EventStage
    clock: LobbyClock
    levels: list[Period]
    entry_open: bool
    entrants: list[BoardEntrant]
    """Those still in by their seats, then the others by their places."""
    left: int
    average: int
    moves: list[Reseating]
    due: list[str]
    """Those who the host has said are due for the big blind, while there are moves."""
    last_out: list[str]
    """Those of the latest knock-out that stands."""
    ended_at: float | None


def board(event: Event, names: Mapping[str, str]) -> EventBoard:
    """`names` are those of the club's members."""
    schedule, seats, places = event.schedule, event.seats, event.places()
    clock = event.clock or WallClock(1, on_break=False, left=schedule.period(1).seconds)
    entrants = [
        BoardEntrant(
            id=key,
            name=person.name or names.get(person.member or "", NOBODY),
            entries=person.entries,
            table=seats[key][0] if key in seats else None,
            chair=seats[key][1] if key in seats else None,
            place=places.get(key),
            may_reenter=event.may_reenter(person),
        )
        for key, person in event.people.items()
    ]
    shown = max(len(schedule.periods), clock.level + _LEVELS_AHEAD)
    left, knockouts = len(event.still_in), event.standing_knockouts()
    return EventBoard(
        revision=event.revision,
        plan=event.plan,
        status=event.stage,
        clock=LobbyClock(
            level=clock.level,
            game=schedule.period(clock.level).game,
            ms=round(1000 * clock.left),
            running=clock.since is not None,
            on_break=clock.on_break,
        ),
        levels=[schedule.period(level) for level in range(1, shown + 1)],
        entry_open=event.is_entry_open,
        entrants=sorted(entrants, key=lambda one: (one.place or 0, one.table or 0, one.chair or 0)),
        left=left,
        average=event.chips_in_play // max(1, left),
        moves=sorted(event.moves, key=lambda move: (move.table, move.chair)),
        due=[
            table.chairs[table.clockwise(table.chairs)[0]]
            for table in event.tables.values()
            if table.blind is not None and table.chairs
        ],
        last_out=list(knockouts[-1]) if knockouts else [],
        ended_at=event.ended_at,
    )
