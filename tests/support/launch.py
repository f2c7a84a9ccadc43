"""Runs the real server with a `Staging`, which only Python code can give it."""

import gc
import json
import os
import random
import signal
import sys
from functools import partial

from mudan.cards import parse_cards
from mudan.server import config
from mudan.server.run import serve
from tests.support import stand_ins


def next_deck(folder, deck):
    """The first of the waiting decks on top of the rest, or an honest shuffle if none waits."""
    cards = random.SystemRandom().sample(list(deck), len(deck))
    for file in sorted(folder.glob("*.deck")):
        top = list(parse_cards(file.read_text(encoding="utf-8")))
        file.unlink()
        return top + [card for card in deck if card not in top]
    return cards


def take_census(folder, *_):
    """Names the types of the objects in memory, whether in use or garbage."""
    names = {f"{type(item).__module__}.{type(item).__name__}" for item in gc.get_objects()}
    draft = folder / "census.tmp"
    draft.write_text(json.dumps(sorted(names)))
    draft.rename(folder / "census.json")


def main(folder, plan, address):
    """Follows `Server`'s plan, and sends its URL down `address`."""
    with (folder / "server.log").open("a") as log:
        os.dup2(log.fileno(), sys.__stderr__.fileno())
    signal.signal(signal.SIGUSR1, partial(take_census, folder))
    os.environ["SERVER_FOLDER"] = str(folder)
    if not plan["settings"].pop("uvloop", True):
        sys.modules["uvloop"] = None  # Importing it now fails.
    staging = config.Staging(
        pace=plan["pace"],
        shuffle=partial(next_deck, folder),
        client=plan["client"],
        throttles=plan["throttles"],
        perform=plan["ai"] and getattr(stand_ins, plan["ai"]),
        warm_at_start=False,
        nice=False,  # Other tests would starve them.
        linger=plan["settings"].pop("linger", config.Staging.linger),
    )
    settings = config.load(plan["settings"], {}, None)
    serve(settings, staging, lambda listening: address.send(listening.url))
