"""Answers that are CSV files."""

from collections.abc import Iterable, Sequence

from aiohttp.web import Response

from mudan import spreadsheets
from mudan.room.protocol.messages import Name
from mudan.server.http import web
from mudan.text import word


def as_text(name: Name, lang: str) -> str:
    return spreadsheets.as_text(name) if isinstance(name, str) else word(name, lang)


def download(rows: Iterable[Sequence[object]], filename: str) -> Response:
    return web.download(spreadsheets.encode(rows), filename, "text/csv; charset=utf-8")
