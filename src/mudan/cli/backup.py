"""`mudan backup`."""

import os
import time
from pathlib import Path
from typing import Annotated

import typer

from mudan.cli.common import JsonOption, LangOption, Language, print_json
from mudan.cli.storage import ConfigOption, DataOption, DbOption, name_source, room_database
from mudan.text import say


def command(
    to: Annotated[
        str | None,
        typer.Argument(help="A new file, or a folder to put a dated one in. Default: this folder."),
    ] = None,
    data: DataOption = None,
    db: DbOption = None,
    config: ConfigOption = None,
    as_json: JsonOption = False,
    lang: LangOption = Language.EN,
) -> None:
    """Copy the database to a SQLite file. The room may be running."""
    from mudan.store.admin.copying import back_up

    file = Path(to or "")
    if file.is_dir() or (to or "").endswith(("/", os.sep)):
        file /= time.strftime("mudan-%Y%m%d-%H%M%S.sqlite3")
    with room_database(data, db, config) as engine:
        source = name_source(engine, lang, as_json)
        back_up(engine, file)
    if as_json:
        print_json({"file": str(file), "bytes": file.stat().st_size, "database": source})
    else:
        print(say("cli.backup.done", lang, file=str(file)))
