"""Memberships: finding them, making them, and pointing them at a player."""

import secrets
import time
from typing import Any

import sqlalchemy as sa
from msgspec import Struct

from mudan.clubs import roles
from mudan.clubs.roles import Role
from mudan.errors import MudanError
from mudan.room.people.names import distinct
from mudan.store.schema import club_members, club_players, clubs, players

MOST_MEMBERS = 500
"""Guests count, and former members do not."""

MOST_CLUBS = 50
"""For one player."""

NO_LINK = {"link": None, "link_by": None, "link_expires_at": None}


class Membership(Struct, frozen=True):
    id: str
    club: str
    player: str | None
    name: str | None
    """None once its player has deleted their data."""
    role: Role


_MEMBERSHIPS = sa.select(
    *(club_members.c[name] for name in ("id", "club_id", "player_id", "name", "role"))
).order_by(club_members.c.joined_at, club_members.c.id)


def new_id() -> str:
    return secrets.token_hex(8)


def where(connection: sa.Connection, *conditions: sa.ColumnElement[bool]) -> list[Membership]:
    """The longest-standing come first."""
    return [Membership(*row) for row in connection.execute(_MEMBERSHIPS.where(*conditions))]


def of_club(connection: sa.Connection, club: str) -> list[Membership]:
    return where(connection, club_members.c.club_id == club)


def held_by(connection: sa.Connection, club: str, player: str) -> Membership | None:
    """It may be a former member's."""
    found = where(connection, club_members.c.club_id == club, club_members.c.player_id == player)
    return found[0] if found else None


def find(connection: sa.Connection, club: str, member: str) -> Membership:
    found = where(connection, club_members.c.club_id == club, club_members.c.id == member)
    if not found or found[0].role == "combined":
        raise MudanError("member_not_found")
    return found[0]


def lock(connection: sa.Connection, club: str) -> bool:
    """False if there is no such club."""
    query = sa.select(clubs.c.id).where(clubs.c.id == club).with_for_update()
    return connection.scalar(query) is not None


def lock_player(connection: sa.Connection, player: str) -> None:
    """Comes before a club's lock, in whatever gives a player a membership.

    It makes a double tap act once, and keeps a membership from a player who is being deleted.
    """
    query = sa.select(players.c.id).where(players.c.id == player).with_for_update()
    if connection.scalar(query) is None:
        raise MudanError("not_signed_in")


def of_player(connection: sa.Connection, player: str) -> list[Membership]:
    """In the clubs that they may see."""
    is_in = club_members.c.role.in_(roles.IN_THE_CLUB)
    return where(connection, club_members.c.player_id == player, is_in)


def acting(connection: sa.Connection, club: str, player: str, least: Role) -> Membership:
    """The caller's membership. An outsider is told exactly what they would be of no club at all."""
    member = held_by(connection, club, player)
    if member is None:
        raise MudanError("club_not_found")
    roles.require(member.role, least)
    return member


def change(connection: sa.Connection, member: str, **values: Any) -> None:
    connection.execute(club_members.update().where(club_members.c.id == member).values(values))


def free_name(connection: sa.Connection, club: str, name: str, but: str | None = None) -> str:
    """A second Ann is "Ann 2", as at a table."""
    others = [m for m in of_club(connection, club) if m.id != but and m.role != "combined"]
    return str(distinct(name, (other.name for other in others if other.name)))


def has_room(connection: sa.Connection, club: str) -> bool:
    here = club_members.c.club_id == club, club_members.c.role.in_((*roles.IN_THE_CLUB, "guest"))
    return connection.execute(sa.select(sa.func.count()).where(*here)).scalar_one() < MOST_MEMBERS


def check_room(connection: sa.Connection, club: str) -> None:
    if not has_room(connection, club):
        raise MudanError("club_full", most=MOST_MEMBERS)


def add(connection: sa.Connection, club: str, name: str, role: Role) -> Membership:
    member = Membership(new_id(), club, None, free_name(connection, club, name), role)
    row = {"id": member.id, "club_id": club, "name": member.name, "role": role}
    connection.execute(club_members.insert(), row | {"joined_at": time.time()})
    return member


def guest_named(connection: sa.Connection, club: str, name: str) -> Membership | None:
    """The guest who played under that name before, or a new one. None if the club is full.

    A guest who has a member's name is "Ann 2", and is found again by either name.
    """
    everyone = [m for m in of_club(connection, club) if m.name and m.role != "combined"]
    numbered = distinct(name, (str(m.name) for m in everyone if m.role != "guest"))
    for member in everyone:
        if member.role == "guest" and distinct(numbered, [str(member.name)]) != numbered:
            return member
    return add(connection, club, name, "guest") if has_room(connection, club) else None


def point(connection: sa.Connection, member: Membership, player: str) -> None:
    """Gives a membership to a player who holds no other in that club."""
    if len(of_player(connection, player)) >= MOST_CLUBS:
        raise MudanError("too_many_clubs", most=MOST_CLUBS)
    change(connection, member.id, player_id=player)
    row = club_players.c.club_id == member.club, club_players.c.player_id == player
    connection.execute(club_players.delete().where(*row))
    connection.execute(
        club_players.insert(), {"club_id": member.club, "player_id": player, "member_id": member.id}
    )


def successors(connection: sa.Connection, club: str) -> dict[str, str]:
    """For each membership, the one that has its record now."""
    now = sa.func.coalesce(club_members.c.combined_into, club_members.c.id)
    query = sa.select(club_members.c.id, now).where(club_members.c.club_id == club)
    return dict(connection.execute(query).all())


def by_player(connection: sa.Connection, club: str, players: list[str]) -> dict[str, str]:
    """The membership that each of these players holds, or last held."""
    query = sa.select(club_players.c.player_id, club_players.c.member_id)
    query = query.where(club_players.c.club_id == club, club_players.c.player_id.in_(players))
    return dict(connection.execute(query).all())


def holders(connection: sa.Connection, member: str) -> set[str]:
    """Every player who holds a membership or has held it: one person's browsers."""
    query = sa.select(club_players.c.player_id).where(club_players.c.member_id == member)
    return set(connection.scalars(query))
