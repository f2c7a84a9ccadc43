"""`mudan check`."""

import typer

from mudan.cli.common import JsonOption, LangOption, Language, print_json
from mudan.cli.storage import ConfigOption, DataOption, DbOption, coded, name_source, room_database
from mudan.text import say, word


def command(
    data: DataOption = None,
    db: DbOption = None,
    config: ConfigOption = None,
    as_json: JsonOption = False,
    lang: LangOption = Language.EN,
) -> None:
    """Audit the coin ledger, and open every table and hand. The room may be running."""
    from mudan.store.admin.audit import audit

    with room_database(data, db, config) as engine:
        source = name_source(engine, lang, as_json)
        found = audit(engine)
    counts = {name: getattr(found, name) for name in ("players", "tables", "transfers", "coins")}
    if as_json:
        faults = [coded(fault, lang) for fault in found.faults]
        report = {"ok": not faults, **counts, "set_aside": found.set_aside, "faults": faults}
        print_json(report | {"database": source})
    else:
        for fault in found.faults:
            print(word(fault, lang))
        if found.set_aside:
            print(say("cli.check.kept", lang, rows=found.set_aside))
        print(say("cli.check.failed" if found.faults else "cli.check.passed", lang, **counts))
    if found.faults:
        raise typer.Exit(1)
