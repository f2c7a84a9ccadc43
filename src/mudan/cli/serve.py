"""`mudan serve`."""

import os
import sys
from typing import TYPE_CHECKING, Annotated

import typer

from mudan.cli.common import LangOption, Language
from mudan.cli.storage import ConfigOption, DataOption, DbOption, storage_flags
from mudan.text import say

if TYPE_CHECKING:
    from mudan.server.run import Listening


def command(
    host: Annotated[
        str | None,
        typer.Option(help="0.0.0.0 lets in others on your network. Default: this machine only."),
    ] = None,
    port: Annotated[
        int | None, typer.Option(min=0, max=65_535, help="0 takes any free port. Default: 8000.")
    ] = None,
    data: DataOption = None,
    db: DbOption = None,
    redis: Annotated[
        str | None, typer.Option(metavar="URL", help="Share the room with other nodes.")
    ] = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address of your proxy or tunnel.")
    ] = None,
    trusted_proxy: Annotated[
        list[str] | None,
        typer.Option(
            metavar="ADDRESS",
            help="Believe its X-Forwarded-For. Repeatable. Default: loopback, with --public-url.",
        ),
    ] = None,
    max_players: Annotated[
        int | None, typer.Option(min=1, help="Turn newcomers away beyond this many.")
    ] = None,
    max_tables: Annotated[
        int | None, typer.Option(min=1, help="Open no more tables than this.")
    ] = None,
    metrics_port: Annotated[
        int | None, typer.Option(min=1, max=65_535, help="Serve Prometheus metrics on this port.")
    ] = None,
    metrics_host: Annotated[
        str | None, typer.Option(help="Where to serve them. Default: this machine only.")
    ] = None,
    log_level: Annotated[
        str | None, typer.Option(metavar="LEVEL", help="debug, info, warning or error.")
    ] = None,
    config: ConfigOption = None,
    lang: LangOption = Language.EN,
) -> None:
    """Run the card room.

    Each setting may also come from the environment, as in MUDAN_PORT, or from a TOML file.
    """
    from mudan.server.config import Staging, load, misspelt

    flags = storage_flags(data, db) | {
        "host": host,
        "port": port,
        "redis": redis,
        "public_url": public_url,
        "trusted_proxy": trusted_proxy,
        "max_players": max_players,
        "max_tables": max_tables,
        "metrics_port": metrics_port,
        "metrics_host": metrics_host,
        "log_level": log_level,
    }
    settings = load(flags, os.environ, config)
    for name, known in misspelt(os.environ).items():
        print(say("cli.serve.unknown_variable", lang, name=name, known=known), file=sys.stderr)

    from mudan.server.run import serve

    serve(settings, Staging(), lambda listening: _announce(listening, lang))


def _announce(listening: "Listening", lang: str) -> None:
    print(say("cli.serve.open", lang, url=listening.url))
    if listening.lan_url:
        print(say("cli.serve.lan", lang, url=listening.lan_url))
    if listening.public_url:
        print(say("cli.serve.public", lang, url=listening.public_url))
    shared = listening.public_url or listening.lan_url
    if shared and (sys.stdout.isatty() or "JOURNAL_STREAM" not in os.environ):  # Not in a log.
        import segno

        segno.make_qr(shared).terminal(compact="utf" in sys.stdout.encoding.lower(), border=2)
    print(say("cli.serve.data", lang, database=listening.database), flush=True)
