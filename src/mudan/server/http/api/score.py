"""A table's running score, as a spreadsheet, and the places in its past tournaments."""

from collections.abc import Sequence

from aiohttp.web import Request, Response, get
from msgspec import Struct

from mudan.room.steps import Sitting
from mudan.server import limits
from mudan.server.http import sheets, web
from mudan.server.http.api.bodies import Language
from mudan.store.hands.review import Whole
from mudan.store.tables import scores
from mudan.store.tables.scores import PastEvent
from mudan.text import say

PAGE = 20
_COLUMNS = ("name", "bought_in", "now", "net", "place")


class PastEvents(Struct, frozen=True):
    events: list[PastEvent]
    """Newest first."""
    before: int | None
    """Pass it on for the older page. None if there is none."""


class _Asked(Struct):
    lang: Language = "en"
    before: Whole | None = None


def _sheet(sittings: Sequence[Sitting], lang: str) -> list[Sequence[object]]:
    columns = len(_COLUMNS) if any(row.place for row in sittings) else len(_COLUMNS) - 1
    head = [say(f"server.score.{column}", lang) for column in _COLUMNS]
    rows = [
        (sheets.as_text(s.name, lang), s.bought_in, s.chips, s.chips - s.bought_in, s.place)
        for s in sittings
    ]
    return [row[:columns] for row in (head, *rows)]


async def score(request: Request) -> Response:
    player, lang = await web.player_of(request), web.query(request, _Asked).lang
    web.throttle(request, limits.SCORES)
    rows = await web.store_of(request).read(scores.score, request.match_info["table"], player.id)
    return sheets.download(_sheet(rows, lang), "mudan-score.csv")


async def past_events(request: Request) -> Response:
    player, before = await web.player_of(request), web.query(request, _Asked).before
    web.throttle(request, limits.REVIEW)
    table = request.match_info["table"]
    found = await web.store_of(request).read(scores.past_events, table, player.id, PAGE + 1, before)
    return web.reply(PastEvents(found[:PAGE], found[PAGE - 1].event if found[PAGE:] else None))


routes = [
    get("/api/tables/{table}/score.csv", score),
    get("/api/tables/{table}/results", past_events),
]
