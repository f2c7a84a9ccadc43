"""The club itself: founding it, its name and invitation, and closing it."""

import time
from typing import Any, NamedTuple

import sqlalchemy as sa

from mudan.clubs.standings import SeasonScoring
from mudan.errors import MudanError
from mudan.store.clubs import members, seasons
from mudan.store.clubs.members import Membership
from mudan.store.schema import club_activities, clubs, in_person_events


class Club(NamedTuple):
    id: str
    name: str
    invitation: str


_CLUBS = sa.select(clubs.c.id, clubs.c.name, clubs.c.invitation)


def find(connection: sa.Connection, club: str) -> Club:
    return Club(*connection.execute(_CLUBS.where(clubs.c.id == club)).one())


def invited_to(connection: sa.Connection, invitation: str) -> Club:
    row = connection.execute(_CLUBS.where(clubs.c.invitation == invitation)).first()
    if row is None:
        raise MudanError("invitation_not_found")
    return Club(*row)


def found(
    connection: sa.Connection, player: str, *, name: str, owner: str, season: str, invitation: str
) -> Membership:
    """A player who already owns a club of that name is given that one."""
    members.lock_player(connection, player)
    for held in members.of_player(connection, player):
        if held.role == "owner" and find(connection, held.club).name == name:
            return held
    club = members.new_id()
    row = {"id": club, "name": name, "invitation": invitation, "created_at": time.time()}
    connection.execute(clubs.insert(), row)
    members.point(connection, members.add(connection, club, owner, "owner"), player)
    seasons.begin(connection, club, season, SeasonScoring())
    return members.acting(connection, club, player, "owner")


def change(connection: sa.Connection, club: str, **values: Any) -> None:
    connection.execute(clubs.update().where(clubs.c.id == club).values(values))


def close(connection: sa.Connection, club: str) -> list[str]:
    """Deletes all that is the club's, and returns the players who were in it."""
    everyone = [member.player for member in members.of_club(connection, club) if member.player]
    own = club_activities.update().where(club_activities.c.club_id == club)
    connection.execute(own.values(is_listed=False, name=None))
    held = sa.select(club_activities.c.id).where(club_activities.c.club_id == club)
    connection.execute(in_person_events.delete().where(in_person_events.c.id.in_(held)))
    connection.execute(clubs.delete().where(clubs.c.id == club))
    return everyone
