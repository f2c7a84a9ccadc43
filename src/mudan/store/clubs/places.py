"""The rows of a result and its places, for the code that records and corrects them."""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from mudan.clubs.places import ClubPlace
from mudan.store.clubs.members import new_id
from mudan.store.schema import club_places, club_results, club_seasons


def current_season(connection: sa.Connection, club: str) -> str:
    query = sa.select(club_seasons.c.id).where(club_seasons.c.club_id == club)
    newest = query.order_by(club_seasons.c.began_at.desc()).limit(1)
    return str(connection.execute(newest).scalar_one())


def add_result(connection: sa.Connection, club: str, **values: Any) -> str:
    """It has no places yet. Unless `values` say otherwise, it counts in the current season."""
    row = {"id": new_id(), "club_id": club, "season_id": current_season(connection, club)}
    flags = {"had_ai": False, "counts": True, "is_open": False}
    connection.execute(club_results.insert(), row | flags | values)
    return row["id"]


def change_result(connection: sa.Connection, result: str, **values: Any) -> None:
    connection.execute(club_results.update().where(club_results.c.id == result).values(values))


def of_results(
    connection: sa.Connection, *conditions: sa.ColumnElement[bool]
) -> dict[str, list[ClubPlace]]:
    """The places of each result that meets the conditions, from first."""
    query = sa.select(club_places).join(club_results).where(*conditions)
    found: dict[str, list[ClubPlace]] = {}
    for row in connection.execute(query.order_by(club_places.c.place, club_places.c.member_id)):
        found.setdefault(row.result_id, []).append(ClubPlace(row.member_id, row.place, row.net))
    return found


def of_result(connection: sa.Connection, result: str) -> list[ClubPlace]:
    return of_results(connection, club_results.c.id == result).get(result, [])


def replace(connection: sa.Connection, result: str, places: Sequence[ClubPlace]) -> None:
    connection.execute(club_places.delete().where(club_places.c.result_id == result))
    rows = [
        {"result_id": result, "member_id": p.member, "place": p.place, "net": p.net} for p in places
    ]
    if rows:
        connection.execute(club_places.insert(), rows)


def end_evenings(connection: sa.Connection, *conditions: sa.ColumnElement[bool]) -> None:
    """The next hand of a ring game then begins a new result."""
    evenings = club_results.update().where(club_results.c.is_open, *conditions)
    connection.execute(evenings.values(is_open=False))
