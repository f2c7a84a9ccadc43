"""A table's running score, as a spreadsheet."""

import csv
import io
from collections.abc import Iterable

import sqlalchemy as sa
from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from mudan.errors import MudanError
from mudan.room import Table
from mudan.room.steps import Score
from mudan.server import web
from mudan.server.api.bodies import Language
from mudan.store import journal
from mudan.text import say

_COLUMNS = ("name", "bought_in", "now", "net", "place")
_FORMULA_SIGNS = tuple("=+-@＝＋－＠")


class _Wording(Struct):
    lang: Language = "en"


def _as_text(name: str) -> str:
    """Excel would run a name that looks like a formula, and turn "007" or "1/2" into a number."""
    return f"'{name}" if name.startswith(_FORMULA_SIGNS) or not _has_letters(name) else name


def _has_letters(name: str) -> bool:
    return any(character.isalpha() for character in name)


def score_csv(scores: Iterable[Score], lang: str) -> bytes:
    text = io.StringIO()
    sheet = csv.writer(text)
    scores = list(scores)
    columns = len(_COLUMNS) if any(score.place for score in scores) else len(_COLUMNS) - 1
    sheet.writerow(say(f"server.score.{column}", lang) for column in _COLUMNS[:columns])
    for score in scores:
        name = score.name
        name = _as_text(name) if isinstance(name, str) else say(name.key, lang, **name.params)
        sheet.writerow((name, score.bought_in, score.now, score.net, score.place)[:columns])
    # Without the byte order mark Excel reads UTF-8 as Shift JIS, or whatever is local.
    return text.getvalue().encode("utf-8-sig")


def _scores(connection: sa.Connection, table_id: str, player: str) -> list[Score]:
    entries = journal.entries(connection, table_id)
    if not entries or not (table := Table.restore(entries)).knows(player):
        raise MudanError("table_not_found")
    return list(table.score())


async def score(request: Request) -> Response:
    player, lang = await web.player_of(request), web.query(request, _Wording).lang
    web.throttle(request, "scores", per_minute=60, burst=30)
    scores = await web.store_of(request).read(_scores, request.path_params["table"], player.id)
    return web.download(score_csv(scores, lang), "mudan-score.csv", "text/csv; charset=utf-8")


routes = [Route("/api/tables/{table}/score.csv", score)]
