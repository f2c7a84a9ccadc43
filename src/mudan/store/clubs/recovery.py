"""Moving a membership to another player, by its recovery code or by a host's one-time link.

Only the membership moves. Nobody is signed in as anybody else, so a wallet, hands and other clubs
stay where they were.
"""

import time
from typing import NamedTuple

import sqlalchemy as sa

from mudan.clubs import roles
from mudan.errors import MudanError
from mudan.store.clubs import joining, members, results
from mudan.store.clubs.members import NO_LINK, Membership
from mudan.store.players import digest_of
from mudan.store.schema import club_members, club_players

CODE_LENGTH = 16
"""A recovery code lasts for ever, and its hash may be in a stolen backup."""
LINK_SECONDS = 7 * 86_400


class Recovered(NamedTuple):
    member: Membership
    displaced: str | None
    """The player who held it until now."""


def set_code(connection: sa.Connection, member: str, code: str) -> None:
    members.change(connection, member, recovery=digest_of(code))


def has_code(connection: sa.Connection, member: str) -> bool:
    query = sa.select(club_members.c.recovery).where(club_members.c.id == member)
    return connection.scalar(query) is not None


def offer_link(connection: sa.Connection, maker: Membership, member: str, code: str) -> None:
    subject = members.find(connection, maker.club, member)
    if subject.name is None or not roles.may_make_link(maker.role, subject.role):
        raise MudanError("no_link_for_member")
    link = {"link": digest_of(code), "link_by": maker.id}
    members.change(connection, subject.id, **link, link_expires_at=time.time() + LINK_SECONDS)


def _opened_by(connection: sa.Connection, code: str) -> tuple[Membership, bool]:
    """The membership, and whether the code is a link. Its maker must still be entitled to it."""
    digest = digest_of(code)
    if found := members.where(connection, club_members.c.recovery == digest):
        return found[0], False
    live = club_members.c.link == digest, club_members.c.link_expires_at > time.time()
    for subject in members.where(connection, *live):
        made_by = connection.scalar(sa.select(club_members.c.link_by).where(*live))
        makers = members.where(connection, club_members.c.id == made_by)
        if any(roles.may_make_link(maker.role, subject.role) for maker in makers):
            return subject, True
    raise MudanError("club_code_not_found")


def recover(connection: sa.Connection, player: str, code: str, *, combine: bool) -> Recovered:
    """A player who has joined afresh meanwhile brings that record with them, if they `combine`."""
    members.lock_player(connection, player)
    members.lock(connection, _opened_by(connection, code)[0].club)
    member, is_link = _opened_by(connection, code)  # Someone may have spent it meanwhile.
    held = members.held_by(connection, member.club, player)
    if held and held.id != member.id:
        _give_up(connection, held, member, combine=combine)
    if member.role == "former":
        members.check_room(connection, member.club)
    members.change(connection, member.id, player_id=None, **NO_LINK)
    if is_link:
        # Whoever has the lost phone may have made a code with it.
        role = member.role if member.role in roles.IN_THE_CLUB else "member"
        members.change(connection, member.id, role=role, recovery=None)
    members.point(connection, member, player)
    displaced = member.player if member.player != player else None
    return Recovered(members.acting(connection, member.club, player, "member"), displaced)


def _give_up(
    connection: sa.Connection, held: Membership, wanted: Membership, *, combine: bool
) -> None:
    if held.role not in roles.IN_THE_CLUB:
        members.change(connection, held.id, player_id=None)
    elif held.role == "owner" or (held.role == "host" and not roles.is_host(wanted.role)):
        # A host who tries a link before sending it must not lose their own place.
        raise MudanError("code_is_anothers", name=wanted.name)
    elif not combine:
        raise MudanError("already_in_club", held=held.name, name=wanted.name)
    else:
        _combine(connection, held, wanted, by=wanted)


def combine_guest(connection: sa.Connection, host: Membership, guest: str, into: str) -> None:
    """For someone who was entered by name at a real table, and turns out to be a member."""
    source, target = (members.find(connection, host.club, each) for each in (guest, into))
    if source.role != "guest" or source.id == target.id:
        raise MudanError("not_a_guest")
    _combine(connection, source, target, by=host)


def _combine(
    connection: sa.Connection, source: Membership, target: Membership, *, by: Membership
) -> None:
    results.reassign(connection, source, target, by)
    joining.retire(connection, source, role="combined", player_id=None, combined_into=target.id)
    earlier = club_members.update().where(club_members.c.combined_into == source.id)
    connection.execute(earlier.values(combined_into=target.id))
    theirs = club_players.update().where(club_players.c.member_id == source.id)
    connection.execute(theirs.values(member_id=target.id))
