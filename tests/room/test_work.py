import pytest

from mudan import Call, Raise
from mudan.bots.players import AIPlayer
from mudan.room import perform
from mudan.server.ops.logs import JsonFormatter
from tests.room.evening import friends, public


def asked():
    evening = public()
    evening.join("ann")
    evening.deal()
    return evening.work[0]


def test_an_ai_player_sees_only_its_own_cards_and_answers_legally():
    work = asked()
    assert sum(map(bool, work.view.known)) == 1
    assert work.view.legal.allows(perform(work).action)


def test_an_ai_player_that_raises_gives_no_action_and_logs_no_card(monkeypatch, caplog):
    def broken(player, view):
        raise ValueError("holding As Ks")

    monkeypatch.setattr(AIPlayer, "policy", broken)
    assert perform(asked()).action is None
    (record,) = caplog.records
    line = JsonFormatter().format(record)
    assert "work_failed" in line
    assert "ValueError" in line
    assert "As Ks" not in line + repr(vars(record))


@pytest.mark.slow
def test_the_table_shows_the_true_chances_on_each_street():
    evening = friends("ann", "bob", deck="Ah Qs Kh Qd 2c Qc 7d 2s 3c 8d 4c 9s")
    evening.act(Raise(10_000))
    evening.act(Call())
    evening.step(perform(evening.work.pop()))
    chances = {event["board"]: event["equity"] for event in evening["ann"].events("chances")}
    assert chances[0] == pytest.approx([0.4621, 0.5379])
    assert chances[4] == [0, 1]
