"""A club's seasons, standings and results, and each member's record."""

import time
from typing import Annotated, Literal

import sqlalchemy as sa
from aiohttp.web import Response
from msgspec import Meta, Struct, field

from mudan.clubs.places import ClubPlace
from mudan.clubs.standings import SeasonScoring, SeasonStanding
from mudan.errors import MudanError
from mudan.games import GameName
from mudan.room.people.names import NOBODY
from mudan.server import limits
from mudan.server.http import sheets, web
from mudan.server.http.api.bodies import Language
from mudan.server.http.api.clubs import page
from mudan.server.http.api.clubs.caller import NOTE_LENGTH, ClubCaller, clean_text, optional_text
from mudan.store.clubs import members, results, seasons
from mudan.store.clubs.members import Membership
from mudan.store.clubs.results import ClubResult
from mudan.store.clubs.seasons import ClubSeason, SeasonFinish
from mudan.text import say

PAGE = 20
_COLUMNS = ("rank", "name", "score", "played", "wins", "net")


class SeasonPlan(Struct, forbid_unknown_fields=True):
    name: str
    scoring: SeasonScoring = field(default_factory=SeasonScoring)


class SeasonTable(Struct, frozen=True):
    season: ClubSeason
    standings: list[SeasonStanding]


class MemberRecord(Struct, frozen=True):
    seasons: list[SeasonFinish]


class ClubResults(Struct, frozen=True):
    results: list[ClubResult]
    """Newest first."""
    skip: int | None
    """Pass it on for the older page. None if there is none."""


class TypedResult(Struct, forbid_unknown_fields=True):
    game: GameName
    ended_at: Annotated[float, Meta(ge=0)]
    places: list[ClubPlace]
    format: Literal["ring", "match", "tournament"] = "tournament"
    name: str = ""


class CorrectedResult(Struct, forbid_unknown_fields=True):
    """What is left out stays as it is."""

    version: str
    places: list[ClubPlace] | None = None
    counts: bool | None = None
    season: str | None = None
    note: str = ""


class _Asked(Struct):
    lang: Language = "en"
    season: str | None = None
    member: str | None = None
    skip: Annotated[int, Meta(ge=0, le=1_000_000)] = 0


async def _season_plan(caller: ClubCaller) -> tuple[str, SeasonScoring]:
    plan = await web.read(caller.request, SeasonPlan)
    return clean_text(plan.name, "name"), plan.scoring


async def begin_season(caller: ClubCaller) -> Response:
    plan = await _season_plan(caller)
    return await page.change(caller, lambda db, me: seasons.begin(db, me.club, *plan))


async def change_season(caller: ClubCaller) -> Response:
    season, plan = caller.part("season"), await _season_plan(caller)
    return await page.change(caller, lambda db, me: seasons.change(db, me.club, season, *plan))


async def drop_season(caller: ClubCaller) -> Response:
    season = caller.part("season")
    return await page.change(caller, lambda db, me: seasons.drop(db, me.club, season))


def _table(connection: sa.Connection, club: str, season: str) -> SeasonTable:
    found = seasons.find(connection, club, season)
    return SeasonTable(found, seasons.standings_of(connection, found))


async def standings(caller: ClubCaller) -> Response:
    return web.reply(await caller.read(lambda db, me: _table(db, me.club, caller.part("season"))))


async def standings_sheet(caller: ClubCaller) -> Response:
    lang = web.query(caller.request, _Asked).lang
    web.throttle(caller.request, limits.SCORES)
    table, everyone = await caller.read(
        lambda db, me: (_table(db, me.club, caller.part("season")), members.of_club(db, me.club))
    )
    names = {member.id: sheets.as_text(member.name or NOBODY, lang) for member in everyone}
    by = table.season.scoring.by
    head = [say(f"club.column.{f'score.{by}' if c == 'score' else c}", lang) for c in _COLUMNS]
    rows = [
        (s.rank, names[s.member], f"{s.score:.2f}".removesuffix(".00"), s.played, s.wins, s.net)
        for s in table.standings
    ]
    return sheets.download([head, *rows], "mudan-standings.csv")


async def record(caller: ClubCaller) -> Response:
    def read(connection: sa.Connection, me: Membership) -> MemberRecord:
        member = members.find(connection, me.club, caller.part("member"))
        return MemberRecord(seasons.finishes(connection, me.club, member.id))

    return web.reply(await caller.read(read))


async def past_results(caller: ClubCaller) -> Response:
    asked = web.query(caller.request, _Asked)
    found = await caller.read(
        lambda db, me: results.page(
            db, me.club, limit=PAGE + 1, skip=asked.skip, season=asked.season, member=asked.member
        )
    )
    return web.reply(ClubResults(found[:PAGE], asked.skip + PAGE if found[PAGE:] else None))


async def enter_result(caller: ClubCaller) -> Response:
    body = await web.read(caller.request, TypedResult, limits.RESULT_BYTES)
    if body.ended_at > time.time() + 86_400:  # Somewhere it is already tomorrow.
        raise MudanError("result_in_future", field="ended_at")
    labels = {"game": body.game, "format": body.format, "ended_at": body.ended_at}
    name = optional_text(body.name, "name") or None
    return await page.change(
        caller, lambda db, me: results.enter(db, me, body.places, name=name, **labels)
    )


async def correct_result(caller: ClubCaller) -> Response:
    body = await web.read(caller.request, CorrectedResult, limits.RESULT_BYTES)
    note = optional_text(body.note, "note", NOTE_LENGTH)
    return await page.change(
        caller,
        lambda db, me: results.correct(
            db,
            me,
            caller.part("result"),
            version=body.version,
            note=note,
            given=body.places,
            counts=body.counts,
            season=body.season,
        ),
    )
