"""The tables that a club has open, and who is to be kept out of them."""

from collections.abc import Collection

import sqlalchemy as sa
from msgspec import Struct

from mudan.errors import MudanError
from mudan.store.clubs import activities, places
from mudan.store.clubs.activities import ActivityKind
from mudan.store.schema import (
    club_activities,
    club_members,
    club_players,
    club_results,
    hands,
    seats,
    sittings,
    tables,
    tournament_people,
)

MOST_OWN_ROOMS = 10

_IS_ITS_TABLE = tables.c.room == club_activities.c.id


class ClubTable(Struct, frozen=True):
    """A room, a tournament or an in-person event."""

    id: str
    kind: ActivityKind
    game: str
    path: str
    name: str | None
    active_at: float
    people: int
    """How many hold a chair."""


class OwnRoom(Struct, frozen=True):
    """A friend room that has the player in its score."""

    table: str
    game: str
    path: str
    active_at: float


def listed(connection: sa.Connection, club: str) -> list[ClubTable]:
    """The latest come first. A room's game is the one that it has now."""
    own = club_activities.c
    people = sa.select(sa.func.sum(tables.c.people)).where(_IS_ITS_TABLE).scalar_subquery()
    game = sa.select(tables.c.game).where(tables.c.id == own.id).scalar_subquery()
    query = (
        sa.select(own.id, own.kind, sa.func.coalesce(game, own.game), own.path, own.name)
        .add_columns(own.active_at, sa.func.coalesce(people, 0))
        .where(own.club_id == club, own.is_listed, (own.kind != "room") | game.is_not(None))
        .order_by(own.active_at.desc())
    )
    return [ClubTable(*row) for row in connection.execute(query)]


def unlist(connection: sa.Connection, club: str, activity: str) -> None:
    if activities.club_of(connection, activity) != club:
        raise MudanError("table_not_found")
    activities.close(connection, activity)
    places.end_evenings(connection, club_results.c.activity_id == activity)


def visits(connection: sa.Connection, club: str, players: Collection[str]) -> list[tuple[str, str]]:
    """Each of the club's tables and tournaments that knows one of these players, with them."""
    entered = (
        sa.select(tournament_people.c.tournament_id, tournament_people.c.player_id)
        .join(club_activities, club_activities.c.id == tournament_people.c.tournament_id)
        .where(club_activities.c.club_id == club, club_activities.c.is_listed)
        .where(tournament_people.c.player_id.in_(players))
    )
    query = (
        sa.select(tables.c.id, sittings.c.player_id)
        .join_from(club_activities, tables, _IS_ITS_TABLE)
        .join(sittings, sittings.c.table_id == tables.c.id)
        .where(club_activities.c.club_id == club, sittings.c.player_id.in_(players))
    )
    return [(id, player) for id, player in connection.execute(sa.union_all(entered, query))]


def seats_to_clear(connection: sa.Connection) -> list[tuple[str, str]]:
    """Tables and players, where someone who has gone from a club still has a chair."""
    is_welcome = sa.exists().where(
        club_players.c.club_id == club_activities.c.club_id,
        club_players.c.player_id == seats.c.player_id,
        club_members.c.id == club_players.c.member_id,
        club_members.c.role != "former",
    )
    query = (
        sa.select(seats.c.table_id, seats.c.player_id)
        .join_from(seats, club_activities, club_activities.c.id == seats.c.room)
        .where(~is_welcome)
    )
    return [(table, player) for table, player in connection.execute(query)]


def of_player(connection: sa.Connection, player: str) -> list[OwnRoom]:
    """Those that are no club's, and so have no other page to be found on. The latest come first."""
    last_hand = sa.select(hands.c.ended_at).where(hands.c.table_id == tables.c.id)
    ended_at = last_hand.order_by(hands.c.number.desc()).limit(1).scalar_subquery()
    active_at = sa.func.coalesce(ended_at, tables.c.created_at).label("active_at")
    query = (
        sa.select(tables.c.id, tables.c.game, tables.c.code, active_at)
        .join_from(sittings, tables, tables.c.id == sittings.c.table_id)
        .where(sittings.c.player_id == player, tables.c.code.is_not(None))
        .where(~sa.exists().where(_IS_ITS_TABLE))
        .order_by(active_at.desc())
        .limit(MOST_OWN_ROOMS)
    )
    rows = connection.execute(query)
    return [OwnRoom(table, game, f"/r/{code}", at) for table, game, code, at in rows]
