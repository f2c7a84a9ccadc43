"""Coming into a club, changing one's standing in it, and going.

A member who was removed keeps their player, so that the invitation can refuse them. One who left
does not, and gets their record back by joining again.
"""

import sqlalchemy as sa

from mudan.clubs import roles
from mudan.clubs.roles import Role
from mudan.errors import MudanError
from mudan.store.clubs import founding, members
from mudan.store.clubs.members import NO_LINK, Membership
from mudan.store.schema import club_members, club_replies


def join(connection: sa.Connection, player: str, invitation: str, name: str) -> Membership:
    members.lock_player(connection, player)
    members.lock(connection, founding.invited_to(connection, invitation).id)
    club = founding.invited_to(connection, invitation).id  # It may have been replaced meanwhile.
    if held := members.held_by(connection, club, player):
        if held.role not in roles.IN_THE_CLUB:
            raise MudanError("removed_from_club")
        return held
    members.check_room(connection, club)
    earlier = members.by_player(connection, club, [player]).get(player)
    has_left = club_members.c.role == "former", club_members.c.player_id.is_(None)
    named = club_members.c.name.is_not(None)
    if left := members.where(connection, club_members.c.id == earlier, *has_left, named):
        member = left[0]
        name = members.free_name(connection, club, name, but=member.id)
        members.change(connection, member.id, role="member", name=name, **NO_LINK)
    else:
        member = members.add(connection, club, name, "member")
    members.point(connection, member, player)
    return members.acting(connection, club, player, "member")


def leave(connection: sa.Connection, member: Membership) -> None:
    if member.role == "owner":
        raise MudanError("owner_cannot_leave")
    retire(connection, member, player_id=None)


def remove(connection: sa.Connection, club: str, member: str) -> str | None:
    """Returns the player who is to be put out of the club's tables."""
    removed = members.find(connection, club, member)
    if removed.role == "owner":
        raise MudanError("owner_cannot_leave")
    retire(connection, removed)
    return removed.player


def retire(connection: sa.Connection, member: Membership, **values: str | None) -> None:
    """Their results stay. Their codes and their replies go."""
    members.change(connection, member.id, **{"role": "former", "recovery": None} | NO_LINK | values)
    connection.execute(club_replies.delete().where(club_replies.c.member_id == member.id))


def set_role(connection: sa.Connection, owner: Membership, member: str, role: Role) -> None:
    """An owner who hands the club over stays as a host."""
    chosen = members.find(connection, owner.club, member)
    if chosen.role not in roles.IN_THE_CLUB:
        raise MudanError("member_not_found")
    if chosen.role == role:
        return
    if chosen.id == owner.id:
        raise MudanError("owner_cannot_leave")
    members.change(connection, chosen.id, role=role, **NO_LINK)
    if role == "owner":
        members.change(connection, owner.id, role="host")


def rename(connection: sa.Connection, member: Membership, name: str) -> None:
    free = members.free_name(connection, member.club, name, but=member.id)
    members.change(connection, member.id, name=free)


def add_guest(connection: sa.Connection, club: str, name: str) -> None:
    if members.guest_named(connection, club, name) is None:
        raise MudanError("club_full", most=members.MOST_MEMBERS)
