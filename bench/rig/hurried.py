"""`python -m rig.hurried --SETTING VALUE…` serves a room whose tables never pause."""

import sys

from mudan.server.config import Staging, load
from mudan.server.run import serve

if __name__ == "__main__":
    names = [flag.removeprefix("--").replace("-", "_") for flag in sys.argv[1::2]]
    settings = load(dict(zip(names, sys.argv[2::2], strict=True), log_level="warning"), {}, None)
    staging = Staging(pace=0, throttles=False, warm_at_start=False)
    serve(settings, staging, lambda listening: print(listening.url, flush=True))
