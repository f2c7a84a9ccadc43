"""How a room, a tournament or an in-person event belongs to a club.

Each is an activity, known by its own id, which is also the `room` of every table that it has.
For an id that is no club's, `admission` lets everyone in and the rest do nothing.
"""

import time
from collections.abc import Sequence
from typing import Any, Literal

import sqlalchemy as sa
from msgspec import Struct

from mudan.clubs import roles
from mudan.clubs.places import LEAST_PEOPLE, ClubPlace, renumbered
from mudan.errors import MudanError
from mudan.store.clubs import members, places
from mudan.store.schema import club_activities, club_corrections, club_results, tables
from mudan.tournaments.online.ids import tournament_of

ActivityKind = Literal["room", "tournament", "in_person"]

MOST_LISTED = 50


class Admission(Struct, frozen=True):
    """What a player is to an activity's club. All is empty where there is no club."""

    club: str | None = None
    member: str | None = None
    name: str | None = None
    is_host: bool = False


class Finisher(Struct, frozen=True):
    """Whoever has neither a `player` nor a `member` is the club's guest of that name."""

    name: str
    place: int
    net: int
    """Their chips at the end, less all the chips that they were given."""
    player: str | None = None
    member: str | None = None
    is_ai: bool = False


def club_of(connection: sa.Connection, activity: str) -> str | None:
    query = sa.select(club_activities.c.club_id).where(club_activities.c.id == activity)
    club: str | None = connection.scalar(query)
    return club


def admission(connection: sa.Connection, activity: str, player: str | None) -> Admission | None:
    """None for an outsider, who must be answered as if there were no such activity."""
    club = club_of(connection, activity)
    if club is None:
        return Admission()
    member = members.held_by(connection, club, player) if player else None
    if member is None or member.role not in roles.IN_THE_CLUB:
        return None
    return Admission(club, member.id, member.name, roles.is_host(member.role))


def admission_to_table(connection: sa.Connection, table: str, player: str) -> Admission | None:
    room = connection.scalar(sa.select(tables.c.room).where(tables.c.id == table))
    return admission(connection, room or tournament_of(table) or table, player)


def adopt(
    connection: sa.Connection,
    club: str,
    player: str,
    activity: str,
    *,
    kind: ActivityKind,
    path: str,
    game: str,
    name: str | None = None,
) -> Admission:
    """Call it before the activity is stored, or in the same transaction. Only a host may."""
    members.lock(connection, club)
    host = members.acting(connection, club, player, "host")
    listed = club_activities.c.club_id == club, club_activities.c.is_listed
    if connection.execute(sa.select(sa.func.count()).where(*listed)).scalar_one() >= MOST_LISTED:
        raise MudanError("too_many_club_tables", most=MOST_LISTED)
    row = {"id": activity, "club_id": club, "kind": kind, "path": path, "game": game, "name": name}
    connection.execute(
        club_activities.insert(), row | {"active_at": time.time(), "is_listed": True}
    )
    return Admission(club, host.id, host.name, is_host=True)


def adopt_side_game(connection: sa.Connection, club: str, room: str, game: str) -> None:
    """Only members can enter it. It has no results, which would reward going out early."""
    row = {"id": room, "club_id": club, "kind": "side_game", "path": "", "game": game}
    connection.execute(
        club_activities.insert(), row | {"active_at": time.time(), "is_listed": False}
    )


def record(
    connection: sa.Connection,
    activity: str,
    *,
    format: str,
    game: str,
    ended_at: float,
    finishers: Sequence[Finisher],
    event: int | None = None,
) -> None:
    """Gives the club a result, in place of any that it had. One that a host has corrected stands.

    A room has many results, and numbers each as its `event`. Any other activity ends with its own.
    """
    club = club_of(connection, activity)
    if club is None or not members.lock(connection, club):
        return
    change(connection, activity, active_at=ended_at, is_listed=event is not None)
    lines = renumbered(members_in(connection, club, finishers))
    if _drop(connection, activity, event) and len(lines) >= LEAST_PEOPLE:
        result = places.add_result(
            connection,
            club,
            activity_id=activity,
            event=event or 0,
            format=format,
            game=game,
            name=name_of(connection, activity),
            ended_at=ended_at,
            had_ai=any(finisher.is_ai for finisher in finishers),
        )
        places.replace(connection, result, lines)


def retract(connection: sa.Connection, activity: str) -> None:
    """Takes back the result of an activity that turns out not to be over."""
    club = club_of(connection, activity)
    if club is not None and members.lock(connection, club):
        _drop(connection, activity, None)
        change(connection, activity, is_listed=True)


def close(connection: sa.Connection, activity: str) -> None:
    """Takes an activity off its club's page. It stays the club's own."""
    change(connection, activity, is_listed=False)


def change(connection: sa.Connection, activity: str, **values: Any) -> None:
    this = club_activities.c.id == activity
    connection.execute(club_activities.update().where(this).values(values))


def name_of(connection: sa.Connection, activity: str) -> str | None:
    query = sa.select(club_activities.c.name).where(club_activities.c.id == activity)
    name: str | None = connection.scalar(query)
    return name


def members_in(
    connection: sa.Connection, club: str, finishers: Sequence[Finisher]
) -> list[ClubPlace]:
    """The people among the finishers, as memberships. AI players are left out."""
    people = [finisher for finisher in finishers if not finisher.is_ai]
    held = members.by_player(connection, club, [each.player for each in people if each.player])
    known = members.successors(connection, club) if any(each.member for each in people) else {}
    lines = []
    for person in people:
        member = known.get(person.member or "") or held.get(person.player or "")
        if member is None and person.name:
            guest = members.guest_named(connection, club, person.name)
            member = guest.id if guest else None
        if member is not None:
            lines.append(ClubPlace(member, person.place, person.net))
    return lines


def _drop(connection: sa.Connection, activity: str, event: int | None) -> bool:
    """False if the result is still there, because it has been corrected."""
    this = club_results.c.activity_id == activity, club_results.c.event == (event or 0)
    is_corrected = sa.exists().where(
        club_corrections.c.result_id == club_results.c.id, club_corrections.c.reason == "corrected"
    )
    connection.execute(club_results.delete().where(*this, ~is_corrected))
    return not connection.scalar(sa.select(sa.exists().where(*this)))
