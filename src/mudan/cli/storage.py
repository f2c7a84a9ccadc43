"""What the commands that work on a room's database share."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mudan.text import Phrase, say, word

if TYPE_CHECKING:
    from sqlalchemy import Engine

DataOption = Annotated[
    Path | None,
    typer.Option(
        "--data", metavar="DIR", help="The folder of the SQLite file. Default: your data folder."
    ),
]
DbOption = Annotated[
    str | None,
    typer.Option("--db", metavar="URL", help="A database instead, such as postgresql://host/name."),
]
ConfigOption = Annotated[
    Path | None, typer.Option("--config", metavar="FILE", help="A TOML file of settings.")
]


def storage_flags(data: Path | None, db: str | None) -> dict[str, str | None]:
    if data is not None and db is not None:
        raise typer.BadParameter("give --data or --db, not both")
    return {"data": None if data is None else str(data), "db": db}


def name_source(engine: "Engine", lang: str, as_json: bool) -> str:
    """Says which room is read. Settings can leave a job reading one that is no longer served."""
    from mudan.store.database import describe

    source = describe(engine.url)
    if not as_json:
        print(say("cli.storage.reading", lang, database=source), file=sys.stderr)
    return source


def coded(line: Phrase, lang: str) -> dict[str, str]:
    """A line of a report, for `--json`."""
    return {"code": line.key.rpartition(".")[2], "message": word(line, lang)}


@contextmanager
def room_database(
    data: Path | None, db: str | None, file: Path | None, *, writing: bool = False
) -> Iterator["Engine"]:
    """The database that `mudan serve` would use with the same flags, variables and file."""
    from mudan.server import config
    from mudan.store import database

    settings = config.load(storage_flags(data, db), os.environ, file)
    url = database.locate(Path(settings.data) if settings.data else None, settings.db)
    with database.explained(url):
        engine = database.connect(url, serving=writing)
        try:
            yield engine
        finally:
            engine.dispose()
