"""Logs, as one JSON object a line on standard error.

A log is written from ids and counts only. Even an exception's message is left out, because it
may quote a card or a token: its type, code and stack say where to look.
"""

import json
import logging
import traceback
from datetime import UTC, datetime
from typing import Any

from mudan.errors import MudanError

_FIELDS = ("node", "table", "hand", "tables", "cause", "work", "worker", "status", "error")


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line: dict[str, Any] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "event": _event(record),
            "logger": record.name,
        }
        line |= {name: getattr(record, name) for name in _FIELDS if hasattr(record, name)}
        if record.exc_info and (error := record.exc_info[1]):
            line["error"] = error.code if isinstance(error, MudanError) else type(error).__name__
            frames = traceback.extract_tb(error.__traceback__)
            line["stack"] = [f"{frame.filename}:{frame.lineno} {frame.name}" for frame in frames]
        return json.dumps(line)


def _event(record: logging.LogRecord) -> str:
    # asyncio follows its first line with the reprs of tasks and their arguments.
    return record.getMessage().partition("\n")[0]


def start(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonFormatter())
    # Libraries stay at "warning": below that they write out addresses, frames and cookies.
    logging.basicConfig(handlers=[handler], level="ERROR" if level == "error" else "WARNING")
    logging.getLogger("mudan").setLevel(level.upper())
    # A client that sends nonsense is told so, and is no news. aiohttp would log its address too.
    for name in ("aiohttp.server", "aiohttp.websocket"):
        logging.getLogger(name).disabled = True
