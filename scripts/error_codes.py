"""Rewrites docs/errors.md from the English catalogues. `make format` runs it."""

import json
from pathlib import Path

from mudan.server.http.web import status_of
from mudan.text import catalogue

ROOT = Path(__file__).parents[1]
PAGE = ROOT / "docs/errors.md"

_INTRODUCTION = """\
# Error codes

Every refusal has a stable code: `MudanError.code` in Python, `error.code` in an HTTP answer, and
`code` in a socket's `error` message. A name in braces is one of its `params`. Over HTTP the status
is 400 unless one is given here.

`make format` writes this page from the catalogues, and a test fails if it is out of date.
"""
# By the first words of a catalogue's name. Any other belongs to the last.
_AREAS = {
    "The server": ("server",),
    "Tables": ("room",),
    "Cards and rules": ("rules",),
    "Hand histories": ("history", "review", "cli-histories"),
    "Odds, the solver and AI players": ("odds", "cli-solve", "bots", "cli-train", "cli_arena"),
    "Other commands and pages": ("",),
}


def _row(code: str) -> str:
    text = catalogue("en")[f"error.{code}"].replace("|", r"\|").replace("\n", " ")
    return f"| `{code}` | {'' if status_of(code) == 400 else status_of(code)} | {text} |\n"


def page() -> str:
    codes: dict[str, list[str]] = {area: [] for area in _AREAS}
    for file in (ROOT / "src/mudan/locales/en").glob("*.json"):
        area = next(area for area, names in _AREAS.items() if file.stem.startswith(names))
        keys = (key.split(".") for key in json.loads(file.read_bytes()))
        codes[area] += [key[1] for key in keys if key[0] == "error" and len(key) == 2]
    return _INTRODUCTION + "".join(
        f"\n## {area}\n\n| Code | Status | Text |\n|---|---|---|\n"
        + "".join(map(_row, sorted(found)))
        for area, found in codes.items()
    )


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
