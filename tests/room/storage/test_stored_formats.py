"""What was stored must open for ever. Add a file for each new format, and change none."""

from pathlib import Path

import msgspec
import pytest

from mudan import Holdem, Zhajinhua
from mudan.room import FinishedHand, Settings
from tests.room.evening import Evening


@pytest.fixture(params=sorted((Path(__file__).parent / "stored").iterdir()), ids=lambda f: f.stem)
def stored(request):
    return msgspec.msgpack.decode(request.param.read_bytes())


def test_a_table_stored_in_mid_hand_finishes_that_hand(stored):
    evening = Evening("friends", Settings(game=Holdem()))
    evening.log, evening.entry = stored["log"], msgspec.msgpack.decode(stored["log"][-1])[0]
    evening.restart()
    for player in "ann", "bob", "cy":
        evening.connect(player)
    assert evening["cy"].chat[0]["text"] == "こんばんは"
    assert evening.play_out().events[-1].stacks == (10_600, 9_700, 9_700)


def test_stored_hands_open(stored):
    poker, zhajinhua = map(FinishedHand.from_bytes, stored["hands"])
    assert (poker.game, poker.events[-1].stacks) == (Holdem(), (10_600, 9_700, 9_700))
    assert (zhajinhua.game, zhajinhua.events[-1].stacks) == (Zhajinhua(), (10_300, 9_700))
