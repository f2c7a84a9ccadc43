"""The settings that a club's hosts have saved, to open the same game again."""

from typing import Any

import msgspec
import sqlalchemy as sa
from msgspec import Struct

from mudan.errors import MudanError
from mudan.store.clubs.activities import ActivityKind
from mudan.store.clubs.members import new_id
from mudan.store.schema import club_rules

MOST_RULES = 20


class SavedRules(Struct, frozen=True):
    id: str
    name: str
    kind: ActivityKind
    settings: dict[str, Any]
    """The body of the request that opens an activity of that kind."""


def of_club(connection: sa.Connection, club: str) -> list[SavedRules]:
    query = club_rules.select().where(club_rules.c.club_id == club).order_by(club_rules.c.name)
    return [
        SavedRules(row.id, row.name, row.kind, msgspec.json.decode(row.body, type=dict[str, Any]))
        for row in connection.execute(query)
    ]


def save(
    connection: sa.Connection, club: str, name: str, kind: ActivityKind, settings: Struct
) -> None:
    """It replaces any of its kind that were saved under that name."""
    own = club_rules.c.club_id == club
    namesake = club_rules.c.name == name, club_rules.c.kind == kind
    connection.execute(club_rules.delete().where(own, *namesake))
    if connection.execute(sa.select(sa.func.count()).where(own)).scalar_one() >= MOST_RULES:
        raise MudanError("too_many_saved_rules", most=MOST_RULES)
    row = {"id": new_id(), "club_id": club, "name": name, "kind": kind}
    connection.execute(club_rules.insert(), row | {"body": msgspec.json.encode(settings).decode()})


def drop(connection: sa.Connection, club: str, rules: str) -> None:
    this = club_rules.c.club_id == club, club_rules.c.id == rules
    connection.execute(club_rules.delete().where(*this))
