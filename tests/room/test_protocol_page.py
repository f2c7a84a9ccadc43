import json
import re
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest

from mudan.room import commands, messages
from mudan.room.settings import Settings
from tests.support.server import Server

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/protocol.md").read_text(encoding="utf-8")
WORDS = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", PAGE))))
TAGGED = commands.ClientMessage | messages.ServerMessage | messages.TableEvent
PARTS = Settings, messages.Player, messages.DealtIn, messages.Offer, messages.Size


@pytest.mark.parametrize("struct", get_args(TAGGED) + PARTS)
def test_every_message_and_field_is_on_the_page(struct):
    assert {struct.__struct_config__.tag, *struct.__struct_fields__} - WORDS <= {None}


def test_every_refusal_of_a_table_is_on_the_page():
    texts = json.loads((ROOT / "src/mudan/locales/en/room.json").read_bytes())
    codes = {key.removeprefix("error.") for key in texts if key.startswith("error.")}
    assert codes - WORDS == {"stored_by_newer_version"}


def test_the_client_on_the_page_plays_a_hand(tmp_path):
    client = re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1]
    with Server(tmp_path, pace=0, ai="calling") as server:
        command = [sys.executable, "-c", client, server.url]
        run = subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)
    assert run.returncode == 0, run.stderr
    assert "'type': 'won'" in run.stdout
