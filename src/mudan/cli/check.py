"""`mudan check`."""

import typer

from mudan.cli.common import JsonOption, LangOption, Language, print_json
from mudan.cli.storage import ConfigOption, DataOption, DbOption, name_source, room_database
from mudan.text import say, word


def command(
    data: DataOption = None,
    db: DbOption = None,
    config: ConfigOption = None,
    as_json: JsonOption = False,
    lang: LangOption = Language.EN,
) -> None:
    """Audit the coin ledger. The room may be running."""
    from mudan.store.audit import audit

    with room_database(data, db, config) as engine:
        source = name_source(engine, lang, as_json)
        found = audit(engine)
    counts = {name: getattr(found, name) for name in ("players", "tables", "transfers", "coins")}
    if as_json:
        faults = [
            {"code": fault.key.rpartition(".")[2], "message": word(fault, lang)}
            for fault in found.faults
        ]
        print_json({"ok": not faults, **counts, "faults": faults, "database": source})
    else:
        for fault in found.faults:
            print(word(fault, lang))
        print(say("cli.check.failed" if found.faults else "cli.check.passed", lang, **counts))
    if found.faults:
        raise typer.Exit(1)
