import json

import msgspec
import pytest

from mudan import Call, Check, Fold, Holdem, Raise
from mudan.errors import MudanError
from mudan.games import visible
from mudan.room import FinishedHand, Table, retell
from mudan.room.protocol import commands as c
from tests.room.evening import friends, public


def kinds(messages):
    return [json.loads(message)["type"] for message in messages]


def test_a_client_gets_the_updates_that_it_missed_and_the_clock_as_it_is_now():
    evening = friends("ann", "bob")
    seq = evening["ann"].seq
    evening.act(Call())
    evening.wait(10.3)
    messages = evening.table.welcome("ann", seq)
    assert kinds(messages) == ["update", "caught_up", "yours"]
    evening.disconnect("ann")
    assert evening.connect("ann").turn["ms"] == 20_000


@pytest.mark.parametrize("since", [None, 0, 1, -5, 10**9])
def test_a_client_that_is_far_behind_or_ahead_gets_a_snapshot(since):
    evening = friends("ann", "bob")
    for _ in range(40):
        evening.do("bob", c.React, "clap")
    assert kinds(evening.table.welcome("ann", since)) == ["snapshot", "yours"]


def test_after_a_restart_the_hand_goes_on_with_its_log_and_a_fresh_clock():
    evening = friends("ann", "bob", "cy")
    evening.turn_over()
    raised = c.Act("raise", evening["ann"].turn_number, Raise(300))
    evening.send("ann", raised)
    evening.wait(29)
    log = evening["bob"].hand
    evening["bob"].seq = None
    evening.restart(down=600)
    assert (evening["bob"].hand, evening["bob"].turn["ms"]) == (log, 30_000)
    assert evening.send("ann", raised).entry is None
    assert evening.play_out().number == 1


def test_an_action_stores_a_few_bytes_and_is_encoded_once():
    evening = friends("ann", "bob", "cy")
    outcome = evening.act(Call())
    assert not outcome.entry.checkpoint
    assert len(outcome.entry.data) < 64
    assert outcome.private == {}


def test_the_log_to_restore_from_does_not_grow_with_history():
    evening = public()
    evening.join("ann")
    for _ in range(30):
        evening.play_out()
    assert len(evening.log) == 1
    assert len(evening.log[0]) < 5_000


def test_a_hand_that_new_rules_refuse_is_called_off_and_its_bets_go_back():
    evening = friends("ann", "bob")
    evening.act(Raise(300))
    evening.log[-1] = evening.log[-1].replace(*map(msgspec.msgpack.encode, (Raise(300), Check())))
    evening.restart(connected=True)
    assert [row.now for row in evening.score()] == [10_000, 10_000]
    assert evening.play_out().number == 2


def test_what_a_newer_version_stored_is_refused_by_name():
    newer = msgspec.msgpack.encode({"version": 99})
    with pytest.raises(MudanError, match="newer"):
        Table.restore([newer])
    with pytest.raises(MudanError, match="newer"):
        FinishedHand.from_bytes(newer)


def test_a_stored_hand_opens_without_the_rules_and_is_retold_as_it_was_sent(monkeypatch):
    evening = friends("ann", "bob", "cy")
    evening.act(Fold())
    data = evening.play_out().to_bytes()
    monkeypatch.setattr(Holdem, "deal", None)
    hand = FinishedHand.from_bytes(data)
    retold = retell(hand.game, hand.seats, visible(hand.events, 1), seat=1)
    assert json.loads(msgspec.json.encode(retold.hand)) == evening["bob"].hand[:-1]
