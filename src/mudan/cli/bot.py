"""`mudan bot`."""

import contextlib
import logging
import secrets
import signal
import sys
from pathlib import Path
from typing import Annotated

import typer

from mudan import bots
from mudan.bots.arena.entrants import load
from mudan.cli.common import LangOption, Language
from mudan.client.playing import Visit
from mudan.text import say

_LONGEST_NAME = 16


def command(
    url: Annotated[str, typer.Argument(metavar="URL", help="A friend room's link.")],
    player: Annotated[
        str, typer.Argument(metavar="PLAYER", help="Your module:Class, a level or a baseline.")
    ],
    name: Annotated[str | None, typer.Option(help="The name at the table.")] = None,
    hands: Annotated[int | None, typer.Option(min=1, help="Leave after so many hands.")] = None,
    seed: Annotated[int | None, typer.Option(help="For the player's own dice.")] = None,
    lang: LangOption = Language.EN,
) -> None:
    """Seat a bot in a friend room, until Ctrl-C or until the host removes it."""
    seed = secrets.randbits(32) if seed is None else seed
    if ":" in player:
        sys.path.append(str(Path.cwd()))  # where a user's own module most likely is
        bot = load(player, seed)
    else:
        bot = bots.create(player, seed)
    visit = Visit(url, bot, name or player.rpartition(":")[2][:_LONGEST_NAME])
    if player in ("standard", "strong"):
        bots.warm_up()  # A first decision that had to compile would run out of time.
    logging.basicConfig(format="%(message)s")
    logging.getLogger("mudan.client").setLevel(logging.INFO)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # A stopped service leaves too.
    try:
        with contextlib.suppress(KeyboardInterrupt):
            visit.play(hands)
    finally:
        if visit.follower.has_sat:
            print(say("cli.bot.left", lang, net=f"{visit.follower.net:+,}"))
