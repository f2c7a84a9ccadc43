"""`mudan prune`."""

import sys
import time
from typing import Annotated

import typer

from mudan.cli.common import JsonOption, LangOption, Language, print_json
from mudan.cli.storage import ConfigOption, DataOption, DbOption, name_source, room_database
from mudan.errors import MudanError
from mudan.text import say


def command(
    days: Annotated[
        int,
        typer.Option(
            "--older-than", metavar="DAYS", min=0, max=36_500, help="Drop hands older than this."
        ),
    ],
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    data: DataOption = None,
    db: DbOption = None,
    config: ConfigOption = None,
    as_json: JsonOption = False,
    lang: LangOption = Language.EN,
) -> None:
    """Drop old hands for good, except those that are shared. The room may be running."""
    from rich.console import Console

    from mudan.store.admin import pruning

    before, dropped = time.time() - days * 86_400, 0
    with room_database(data, db, config, writing=True) as engine:
        source = name_source(engine, lang, as_json)
        count = pruning.count_old(engine, before)
        if count and not yes:
            if not sys.stdin.isatty():
                raise MudanError("prune_unconfirmed", hands=count)
            typer.confirm(say("cli.prune.ask", lang, hands=count), abort=True, err=True)
        with Console(stderr=True).status("") as status:
            for gone in pruning.drop_old(engine, before):
                dropped += gone
                status.update(f"{dropped:,} / {count:,}")
    if as_json:
        print_json({"hands": dropped, "database": source})
    else:
        print(say("cli.prune.done", lang, hands=dropped))
