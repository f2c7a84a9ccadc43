"""Letting an owner back into their club. Nobody in it may, so that falls to the operator."""

from typing import NamedTuple

import sqlalchemy as sa

from mudan.errors import MudanError, quoted
from mudan.store import database, migrate
from mudan.store.clubs import members, recovery
from mudan.store.schema import club_members, clubs


class OwnedClub(NamedTuple):
    id: str
    name: str
    owner: str


_OWNED = (
    sa.select(clubs.c.id, clubs.c.name, club_members.c.name, club_members.c.id)
    .join(club_members)
    .where(club_members.c.role == "owner")
    .order_by(clubs.c.created_at)
)


def listing(engine: sa.Engine) -> list[OwnedClub]:
    with database.reading(engine) as connection:
        migrate.require_current(connection)
        return [OwnedClub(*about) for *about, _ in connection.execute(_OWNED)]


def set_code(engine: sa.Engine, club: str, code: str) -> OwnedClub:
    with engine.begin() as connection:
        migrate.require_current(connection)
        members.lock(connection, club)
        for *about, owner in connection.execute(_OWNED.where(clubs.c.id == club)).all():
            recovery.set_code(connection, owner, code)
            return OwnedClub(*about)
    raise MudanError("unknown_club_id", id=quoted(club))
