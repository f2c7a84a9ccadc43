"""What `Server(ai=...)` puts in place of the AI players. Their process imports only this."""

import multiprocessing
import os
import sys
import time
from pathlib import Path

from mudan.games import Call, Check, Fold, Show
from mudan.room.steps import Decide, Decided
from mudan.server.workers import ai_process


def calling(work):
    if not isinstance(work, Decide):
        return ai_process.perform(work)
    legal = work.view.legal
    return Decided(work.token, Check() if legal.can_check else Call() if legal.can_call else Show())


def folding(work):
    return Decided(work.token, Fold()) if isinstance(work, Decide) else ai_process.perform(work)


def pondering(work):
    """Thinks until the test makes the file `hurry` in the server's folder, or the server ends."""
    hurry, server = Path(os.environ["SERVER_FOLDER"]) / "hurry", multiprocessing.parent_process()
    while not hurry.exists() and server.is_alive():
        time.sleep(0.05)
    return folding(work)


def crashing(work):
    sys.exit(1)
