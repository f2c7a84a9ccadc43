"""What clubs hold of one player: giving it to them, and forgetting it."""

from typing import Any

import sqlalchemy as sa

from mudan.clubs import roles
from mudan.store.clubs import founding, joining, members, results
from mudan.store.clubs.members import Membership
from mudan.store.schema import (
    club_corrections,
    club_meetings,
    club_members,
    club_players,
    club_replies,
)


def _memberships(connection: sa.Connection, player: str) -> list[Membership]:
    """Also those that they have left, but none that has moved on to another player."""
    ever = sa.select(club_players.c.member_id).where(club_players.c.player_id == player)
    found = members.where(connection, club_members.c.id.in_(ever))
    return [member for member in found if member.player in (player, None)]


def export(connection: sa.Connection, player: str) -> list[dict[str, Any]]:
    """Their own lines only. Someone who has gone from a club is not told its present name."""
    return [_exported(connection, member) for member in _memberships(connection, player)]


def _exported(connection: sa.Connection, member: Membership) -> dict[str, Any]:
    replies = connection.execute(
        sa.select(club_meetings.c.title, club_meetings.c.starts_at, club_replies.c.answer)
        .join_from(club_replies, club_meetings)
        .where(club_replies.c.member_id == member.id)
    )
    is_in = member.role in roles.IN_THE_CLUB
    return {
        "replies": [dict(row) for row in replies.mappings()],
        "club": founding.find(connection, member.club).name if is_in else None,
        "name": member.name,
        "role": member.role,
        "results": [
            {"name": each.name, "format": each.format, "game": each.game}
            | {"ended_at": each.ended_at, "place": line.place, "net": line.net}
            for each in results.page(connection, member.club, member=member.id)
            for line in each.places
            if line.member == member.id
        ],
    }


def forget(connection: sa.Connection, player: str) -> None:
    """Their places stay without their name, so that nobody else's change."""
    for club in sorted({member.club for member in _memberships(connection, player)}):
        members.lock(connection, club)
    for member in _memberships(connection, player):
        joining.retire(connection, member, player_id=None, name=None)
        other_names = club_members.update().where(club_members.c.combined_into == member.id)
        connection.execute(other_names.values(name=None))
        theirs = club_corrections.update().where(club_corrections.c.member_id == member.id)
        connection.execute(theirs.values(note=""))
        if member.role == "owner":
            _pass_on(connection, member.club)


def _pass_on(connection: sa.Connection, club: str) -> None:
    """To the longest-standing host, or else member. A club with nobody left is closed."""
    heirs = [each for each in members.of_club(connection, club) if each.role in roles.IN_THE_CLUB]
    if heirs:
        heir = max(heirs, key=lambda each: roles.seniority(each.role))
        members.change(connection, heir.id, role="owner", **members.NO_LINK)
    else:
        founding.close(connection, club)
