"""`mudan move`."""

from typing import Annotated

import typer

from mudan.cli.common import JsonOption, LangOption, Language, print_json
from mudan.cli.storage import ConfigOption, DataOption, DbOption, room_database
from mudan.errors import MudanError
from mudan.text import say


def command(
    to: Annotated[str, typer.Argument(metavar="URL", help="An empty PostgreSQL database.")],
    data: DataOption = None,
    db: DbOption = None,
    config: ConfigOption = None,
    as_json: JsonOption = False,
    lang: LangOption = Language.EN,
) -> None:
    """Move a stopped SQLite room to PostgreSQL, whole. The SQLite file is left as it was."""
    from rich.console import Console

    from mudan.store import database
    from mudan.store.admin.audit import audit
    from mudan.store.admin.copying import copy_room

    url = database.locate(db=to)
    with room_database(data, db, config) as source, database.sole_use(source.url):
        if database.file_of(url) or not database.file_of(source.url):
            raise MudanError("move_direction")
        if audit(source).faults:
            raise MudanError("move_unbalanced")
        with database.explained(url), Console(stderr=True).status("") as status:
            target = database.connect(url)
            rows = copy_room(source, target, lambda name, count: status.update(f"{name} {count:,}"))
            target.dispose()
    if as_json:
        print_json({"database": database.describe(url), "rows": rows})
    else:
        counts = {name: rows[name] for name in ("players", "tables", "hands", "transfers")}
        print(say("cli.move.done", lang, database=database.describe(url), **counts))
