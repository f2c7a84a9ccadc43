"""Runs the real server with a `Staging`, which only Python code can give it.

`python -m tests.support.launch FOLDER` is started by `Server`, which writes FOLDER/launch.json.
"""

import gc
import json
import multiprocessing
import os
import random
import signal
import sys
import time
from functools import partial
from pathlib import Path

from mudan.cards import parse_cards
from mudan.games import Call, Check, Fold, Show
from mudan.room.steps import Decide, Decided
from mudan.server import config, thinking
from mudan.server.run import serve


def next_deck(folder, deck):
    """The first of the waiting decks on top of the rest, or an honest shuffle if none waits."""
    cards = random.SystemRandom().sample(list(deck), len(deck))
    for file in sorted(folder.glob("*.deck")):
        top = list(parse_cards(file.read_text(encoding="utf-8")))
        file.unlink()
        return top + [card for card in deck if card not in top]
    return cards


def calling(work):
    if not isinstance(work, Decide):
        return thinking.perform(work)
    legal = work.view.legal
    return Decided(work.token, Check() if legal.can_check else Call() if legal.can_call else Show())


def folding(work):
    return Decided(work.token, Fold()) if isinstance(work, Decide) else thinking.perform(work)


def pondering(work):
    """Thinks until the test makes the file `hurry` in the server's folder, or the server ends."""
    hurry, server = Path(os.environ["SERVER_FOLDER"]) / "hurry", multiprocessing.parent_process()
    while not hurry.exists() and server.is_alive():
        time.sleep(0.05)
    return folding(work)


def crashing(work):
    sys.exit(1)


def take_census(folder, *_):
    """Names the types of the objects in memory, whether in use or garbage."""
    names = {f"{type(item).__module__}.{type(item).__name__}" for item in gc.get_objects()}
    draft = folder / "census.tmp"
    draft.write_text(json.dumps(sorted(names)))
    draft.rename(folder / "census.json")


def main(folder):
    # The worker process finds the AI by its module's name, which must not be __main__.
    from tests.support import launch

    signal.signal(signal.SIGUSR1, partial(take_census, folder))
    os.environ["SERVER_FOLDER"] = str(folder)
    plan = json.loads((folder / "launch.json").read_text())
    staging = config.Staging(
        pace=plan["pace"],
        shuffle=partial(next_deck, folder),
        client=plan["client"] and Path(plan["client"]),
        throttles=plan["throttles"],
        perform=plan["ai"] and getattr(launch, plan["ai"]),
        warm_at_start=False,
        nice=False,  # Other tests would starve them.
        linger=plan["settings"].pop("linger", config.Staging.linger),
    )
    settings = config.load(plan["settings"], {}, None)
    serve(settings, staging, lambda listening: print(listening.url, flush=True))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
