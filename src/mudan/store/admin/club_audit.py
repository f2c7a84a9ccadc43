"""Checks that each club has its owner, and that its results open and name its own members."""

from collections.abc import Iterator

import msgspec
import sqlalchemy as sa

from mudan.clubs import roles
from mudan.clubs.places import renumbered
from mudan.store.clubs import members, results, rules, seasons
from mudan.store.schema import club_members, clubs, players
from mudan.text import Phrase


def club_faults(connection: sa.Connection) -> Iterator[Phrase]:
    for club in connection.scalars(sa.select(clubs.c.id).order_by(clubs.c.id)).all():
        if not _members_agree(connection, club):
            yield Phrase("cli.check.club_members", {"club": club})
        try:
            yield from _wrong_results(connection, club)
        except msgspec.DecodeError:
            yield Phrase("cli.check.unreadable_club", {"club": club})


def _members_agree(connection: sa.Connection, club: str) -> bool:
    is_held = sa.exists().where(players.c.id == club_members.c.player_id)
    is_in = club_members.c.club_id == club, club_members.c.role.in_(roles.IN_THE_CLUB)
    owners = sum(member.role == "owner" for member in members.where(connection, *is_in))
    return owners == 1 and not members.where(connection, *is_in, ~is_held)


def _wrong_results(connection: sa.Connection, club: str) -> Iterator[Phrase]:
    rules.of_club(connection, club)
    own_seasons = {season.id for season in seasons.of_club(connection, club)}
    if not own_seasons:
        yield Phrase("cli.check.unreadable_club", {"club": club})
    known = {each.id for each in members.of_club(connection, club) if each.role != "combined"}
    for result in results.page(connection, club):
        is_own = result.season in own_seasons and {p.member for p in result.places} <= known
        if not (is_own and result.places and set(renumbered(result.places)) == set(result.places)):
            yield Phrase("cli.check.club_result", {"club": club, "result": result.id})
