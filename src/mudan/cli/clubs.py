"""`mudan clubs`."""

from typing import Annotated

import typer

from mudan.cli.common import JsonOption, LangOption, Language, print_json
from mudan.cli.storage import ConfigOption, DataOption, DbOption, name_source, room_database
from mudan.text import say


def command(
    club: Annotated[
        str | None,
        typer.Option("--owner-code", metavar="ID", help="Replace that club's owner's code."),
    ] = None,
    data: DataOption = None,
    db: DbOption = None,
    config: ConfigOption = None,
    as_json: JsonOption = False,
    lang: LangOption = Language.EN,
) -> None:
    """List the clubs, or make a recovery code for an owner who has lost theirs."""
    from mudan.server.tables.codes import new_code
    from mudan.store.admin import club_owners
    from mudan.store.clubs.recovery import CODE_LENGTH

    with room_database(data, db, config, writing=club is not None) as engine:
        source = name_source(engine, lang, as_json)
        if club is None:
            found = [each._asdict() for each in club_owners.listing(engine)]
            lines = [say("cli.clubs.line", lang, **each) for each in found]
        else:
            code = new_code(CODE_LENGTH)
            found = [club_owners.set_code(engine, club, code)._asdict() | {"code": code}]
            lines = [say("cli.clubs.code", lang, **found[0])]
    if as_json:
        print_json({"clubs": found, "database": source})
    else:
        print("\n".join(lines) or say("cli.clubs.none", lang))
