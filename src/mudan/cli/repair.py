"""`mudan repair`."""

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
    """Set damaged tables and hands aside, and return their coins. The room may be running."""
    from mudan.store.admin.repair import repair

    with room_database(data, db, config, writing=True) as engine:
        source = name_source(engine, lang, as_json)
        done = repair(engine)
    if as_json:
        print_json({"done": [coded(step, lang) | step.params for step in done], "database": source})
    else:
        print("\n".join(word(step, lang) for step in done) or say("cli.repair.nothing", lang))
