"""Logs that release 0.1.0 wrote during its own simulation, stopped in all manner of states.

Each comes with a snapshot and the coins that the release gave for it.
"""

import json
import lzma
from itertools import count
from pathlib import Path

import msgspec
import pytest

from mudan import Holdem
from mudan.room import Settings, Table
from mudan.room.protocol import commands as c
from tests.room.evening import Evening

LOGS = msgspec.msgpack.decode(lzma.decompress(Path(__file__).with_name("version1.xz").read_bytes()))


def assert_holds(now, then):
    """Clocks apart, all that the release said is still said."""
    if isinstance(then, dict):
        for key in then.keys() - {"ms", "wait_ms", "full_ms", "bank_ms", "why", "status"}:
            assert_holds(now[key], then[key])
    elif isinstance(then, list):
        now = [each for each in now if not (type(each) is dict and each.get("type") == "explained")]
        for new, old in zip(now, then, strict=True):
            assert_holds(new, old)
    else:
        assert now == then


@pytest.mark.parametrize("stored", LOGS, ids=lambda stored: "-".join(stored["tags"]))
def test_a_released_log_opens_as_it_was_and_plays_on(stored):
    table, then = Table.restore(stored["log"]), json.loads(stored["snapshot"])
    assert_holds(json.loads(table.welcome(then["you"])[0]), then)
    assert table.coins == stored["coins"]

    evening = Evening("friends", Settings(game=Holdem()))
    evening.log, evening.entry = stored["log"], stored["entry"]
    evening.ledger["table:t"] = stored["coins"]
    evening.ids = (f"new-{number}" for number in count())
    evening.restart()
    in_play = then["hand"] and not any(event["type"] == "hand_ended" for event in then["hand"])
    for player in stored["people"]:
        if player in evening.sittings:
            evening.connect(player)
    if in_play:
        if evening.view.room["status"] == "paused":
            evening.do(evening.view.room["host"], c.Start)
        assert evening.play_out().number == then["hand"][0]["number"]
    assert table.kind != "friends" or sum(row.net for row in evening.score()) == 0
    evening.restart()
