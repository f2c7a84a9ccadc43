"""The manual lists every limit, error code, log event and metric as the code has it."""

import re
from pathlib import Path

from mudan import server, store
from mudan.server import limits
from mudan.server.config import Config
from mudan.server.ops import metrics
from scripts import error_codes
from tests.support.server import ROOT

MANUAL = "".join(page.read_text("utf-8") for page in (ROOT / "docs").glob("*.md"))
HOSTING = (ROOT / "docs/hosting.md").read_text("utf-8")
SOURCES = {
    file: file.read_text("utf-8")
    for package in (server, store)
    for file in Path(package.__file__).parent.rglob("*.py")
}


def in_words(limit):
    if isinstance(limit, limits.Rate) and limit.per_minute < 1:
        return f"{limit.burst:,} at once, then {limit.per_minute * 1_440:g} a day"
    if isinstance(limit, limits.Rate):
        return f"{limit.burst:,} at once, then {limit.per_minute:,} a minute"
    return f"{limit:,}"


def test_each_limit_has_its_row_in_the_table_of_limits():
    rows = re.findall(r"^\|[^|]*\| ([^|]*) \|[^|]*\| `([A-Z_]+)` \|$", HOSTING, re.MULTILINE)
    documented = {name: re.sub(r" (bytes|characters)$", "", text) for text, name in rows}
    named = {name: x for name, x in vars(limits).items() if re.fullmatch("[A-Z][A-Z_]*", name)}
    assert documented == {name: in_words(limit) for name, limit in named.items()}


def test_no_rate_is_made_anywhere_else():
    makers = [file.name for file, source in SOURCES.items() if re.search(r"\bRate\(", source)]
    assert makers == ["limits.py"]


def test_the_default_capacity_is_the_manuals():
    assert f"| `--max-players` | {Config().max_players:,} |" in HOSTING
    assert f"| `--max-tables` | {Config().max_tables:,} |" in HOSTING


def test_the_page_of_error_codes_is_up_to_date():
    page = error_codes.PAGE.read_text("utf-8")
    assert page == error_codes.page(), "run: python scripts/error_codes.py"
    assert "| `try_again` | 409 |" in page


def test_every_log_event_and_metric_is_explained():
    logged = r'log\.(?:info|warning|error|exception)\(\s*"(\w+)"'
    events = {event for source in SOURCES.values() for event in re.findall(logged, source)}
    names = {each.name for each in metrics.registry.collect() if each.name.startswith("mudan")}
    assert {"worker_died", "mudan_sockets"} <= events | names
    assert (events | names) - set(re.findall(r"`(\w+?)(?:_total)?`", MANUAL)) == set()
