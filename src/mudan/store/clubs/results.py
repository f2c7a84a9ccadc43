"""Reading a club's results, and what hosts do to them. Every change by hand leaves a correction."""

import time
from collections.abc import Sequence
from typing import Any, Literal

import msgspec
import sqlalchemy as sa
from msgspec import Struct
from msgspec.structs import replace

from mudan.clubs.places import LEAST_PEOPLE, ClubPlace, renumbered
from mudan.errors import MudanError
from mudan.store.clubs import members, places, seasons
from mudan.store.clubs.members import Membership
from mudan.store.schema import club_corrections, club_places, club_results

MOST_CORRECTIONS = 100
"""By hosts, of one result."""

Reason = Literal["entered", "corrected", "combined"]


class ResultState(Struct, frozen=True):
    """The part of a result that a host can correct."""

    places: list[ClubPlace]
    counts: bool
    season: str


class ResultCorrection(Struct, frozen=True):
    member: str
    made_at: float
    reason: Reason
    note: str
    before: ResultState | None


class ClubResult(Struct, frozen=True):
    id: str
    version: str
    """A correction names it, so that one host cannot unknowingly undo another's."""
    season: str
    format: str
    game: str
    name: str | None
    ended_at: float
    had_ai: bool
    counts: bool
    is_open: bool
    """A ring game's evening, which further hands may still join."""
    places: list[ClubPlace]
    corrections: list[ResultCorrection]
    """Oldest first."""


def page(
    connection: sa.Connection,
    club: str,
    *,
    limit: int | None = None,
    skip: int = 0,
    season: str | None = None,
    member: str | None = None,
) -> list[ClubResult]:
    """Newest first."""
    query = club_results.select().where(club_results.c.club_id == club)
    if season is not None:
        query = query.where(club_results.c.season_id == season)
    if member is not None:
        theirs = sa.select(club_places.c.result_id).where(club_places.c.member_id == member)
        query = query.where(club_results.c.id.in_(theirs))
    newest = query.order_by(club_results.c.ended_at.desc(), club_results.c.id)
    return _read(connection, newest.limit(limit).offset(skip))


def find(connection: sa.Connection, club: str, result: str) -> ClubResult:
    this = club_results.c.club_id == club, club_results.c.id == result
    for found in _read(connection, club_results.select().where(*this)):
        return found
    raise MudanError("result_not_found")


def _read(connection: sa.Connection, query: sa.Select[*tuple[Any, ...]]) -> list[ClubResult]:
    rows = connection.execute(query).all()
    ids = query.with_only_columns(club_results.c.id)
    lines = places.of_results(connection, club_places.c.result_id.in_(ids.correlate(None)))
    made: dict[str, list[ResultCorrection]] = {row.id: [] for row in rows}
    corrections = club_corrections.select().where(club_corrections.c.result_id.in_(ids))
    for row in connection.execute(corrections.order_by(club_corrections.c.number)):
        before = msgspec.json.decode(row.before, type=ResultState) if row.before else None
        made[row.result_id].append(
            ResultCorrection(row.member_id, row.made_at, row.reason, row.note, before)
        )
    return [
        ClubResult(
            id=row.id,
            version=f"{len(made[row.id])}-{row.ended_at}",
            season=row.season_id,
            format=row.format,
            game=row.game,
            name=row.name,
            ended_at=row.ended_at,
            had_ai=row.had_ai,
            counts=row.counts,
            is_open=row.is_open,
            places=lines.get(row.id, []),
            corrections=made[row.id],
        )
        for row in rows
    ]


def _checked(connection: sa.Connection, club: str, given: Sequence[ClubPlace]) -> list[ClubPlace]:
    named = {line.member for line in given}
    if not named <= {m.id for m in members.of_club(connection, club) if m.role != "combined"}:
        raise MudanError("member_not_found")
    if len(named) < len(given):
        raise MudanError("placed_twice")
    if len(named) < LEAST_PEOPLE:
        raise MudanError("too_few_places", least=LEAST_PEOPLE)
    return renumbered(given)


def enter(
    connection: sa.Connection, host: Membership, given: Sequence[ClubPlace], **labels: Any
) -> None:
    """A game that was played elsewhere. The same labels and places again are a double tap."""
    lines = _checked(connection, host.club, given)
    alike = (club_results.c[name] == value for name, value in labels.items())
    earlier = places.of_results(connection, club_results.c.club_id == host.club, *alike)
    if not any(set(each) == set(lines) for each in earlier.values()):
        result = places.add_result(connection, host.club, **labels)
        places.replace(connection, result, lines)
        _note(connection, result, 1, host, "entered", "", None)


def correct(
    connection: sa.Connection,
    host: Membership,
    result: str,
    *,
    version: str,
    note: str,
    given: Sequence[ClubPlace] | None = None,
    counts: bool | None = None,
    season: str | None = None,
) -> None:
    """What is not given stays as it is."""
    old = find(connection, host.club, result)
    is_same = given is None or set(given) == set(old.places)
    lines = old.places if is_same else _checked(connection, host.club, given or ())
    counts = old.counts if counts is None else counts
    season = seasons.find(connection, host.club, season or old.season).id
    is_moved = set(lines) != set(old.places) or season != old.season
    if not is_moved and counts == old.counts:
        return
    if version != old.version:
        raise MudanError("result_changed")
    if len(old.corrections) >= MOST_CORRECTIONS:
        raise MudanError("too_many_corrections", most=MOST_CORRECTIONS)
    # Another hand would rank an open evening by its nets again, and so undo the correction.
    is_open = old.is_open and not is_moved
    places.change_result(connection, result, counts=counts, season_id=season, is_open=is_open)
    places.replace(connection, result, lines)
    _note(connection, result, len(old.corrections) + 1, host, "corrected", note, old)


def reassign(
    connection: sa.Connection, source: Membership, target: Membership, by: Membership
) -> None:
    """Gives one membership's places to another."""
    for old in page(connection, source.club, member=source.id):
        moved = (
            replace(line, member=target.id) if line.member == source.id else line
            for line in old.places
        )
        is_by_net = old.format == "ring" and all(c.reason == "combined" for c in old.corrections)
        lines = renumbered(moved, by_net=is_by_net)
        places.replace(connection, old.id, lines)
        if len(lines) < LEAST_PEOPLE:
            places.change_result(connection, old.id, counts=False, is_open=False)
        _note(connection, old.id, len(old.corrections) + 1, by, "combined", "", old)


def _note(
    connection: sa.Connection,
    result: str,
    number: int,
    by: Membership,
    reason: Reason,
    note: str,
    old: ClubResult | None,
) -> None:
    before = old and msgspec.json.encode(ResultState(old.places, old.counts, old.season)).decode()
    row = {"result_id": result, "number": number, "member_id": by.id, "made_at": time.time()}
    connection.execute(
        club_corrections.insert(), row | {"reason": reason, "note": note, "before": before}
    )
