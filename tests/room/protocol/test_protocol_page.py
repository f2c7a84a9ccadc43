import json
import re
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest

from mudan.room.protocol import commands, messages
from mudan.room.settings import Settings
from tests.support.server import Server

ROOT = Path(__file__).parents[3]
PAGE = (ROOT / "docs/protocol.md").read_text(encoding="utf-8")


def words(text):
    return set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", text))))


def rows(*headings):
    """The cells of each row of the tables that begin with one of these headings."""
    starts = "|".join(map(re.escape, headings))
    tables = re.findall(rf"^\| (?:{starts}) \|.*\n((?:\|.*\n)+)", PAGE, re.MULTILINE)
    return [line.split("|")[1:-1] for line in "".join(tables).splitlines()]


def fields(struct):
    return set(struct.__struct_fields__)


def row_of(tag, *headings):
    (row,) = [row for row in rows(*headings) if tag in words(row[0])]
    return row


@pytest.mark.parametrize(
    ("union", "headings", "implied"),
    [
        (messages.ServerMessage, ["From the server"], set()),
        (messages.TableEvent, ["Event"], set()),
        (commands.Command, ["Command", "The host's"], {"id"}),
    ],
)
def test_each_message_has_a_row_that_lists_its_fields_and_no_others(union, headings, implied):
    for struct in set(get_args(union)) - {messages.Turn}:
        row = row_of(struct.__struct_config__.tag, *headings)
        assert words(row[1]) == fields(struct) - implied, struct


@pytest.mark.parametrize(
    ("struct", "heading"),
    [(messages.Turn, "Of a turn"), (messages.Player, "Of a player"), (Settings, "Setting")],
)
def test_a_table_of_fields_lists_them_all_and_no_others(struct, heading):
    assert words(" ".join(row[0] for row in rows(heading))) == fields(struct)


def test_the_parts_of_a_message_are_described_with_it():
    offer = words(" ".join(cell for row in rows("In `offer`") for cell in row))
    assert fields(messages.Offer) | fields(messages.Size) <= offer
    assert fields(messages.DealtIn) <= words(row_of("new_hand", "Event")[2])
    assert fields(messages.Placing) <= words(row_of("standings", "Event")[2])
    assert commands.Ping.__struct_config__.tag in words(row_of("pong", "From the server")[2])


def test_every_refusal_of_a_table_is_in_the_table_of_errors():
    texts = json.loads((ROOT / "src/mudan/locales/en/room.json").read_bytes())
    codes = {key.removeprefix("error.") for key in texts if key.startswith("error.")}
    assert codes - words(" ".join(row[1] for row in rows("About"))) == {"stored_by_newer_version"}


@pytest.mark.slow
def test_the_client_on_the_page_plays_a_hand(tmp_path):
    client = re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1]
    with Server(tmp_path, pace=0, ai="calling") as server:
        command = [sys.executable, "-c", client, server.url]
        run = subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)
    assert run.returncode == 0, run.stderr
    assert "'type': 'won'" in run.stdout
