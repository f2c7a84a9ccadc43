import pytest

from mudan import Fold
from mudan.room.protocol import commands as c
from tests.room.evening import friends, public


def test_one_who_looks_at_the_score_next_day_is_dealt_nothing():
    evening = friends("ann", "bob", "cy")
    evening.play_out()
    for player in "ann", "bob", "cy":
        evening.disconnect(player)
    score = evening.score()
    evening.restart(down=86_400)
    evening.connect("cy")
    evening.wait(3_600)
    assert (len(evening.hands), evening.score()) == (1, score)


def test_those_who_stay_play_on_without_one_who_has_gone():
    evening = friends("ann", "bob", "cy")
    evening.play_out()
    evening.disconnect("cy")
    assert {seat.player for seat in evening.play_out().seats} == {"ann", "bob"}
    evening.connect("cy")
    assert any(len(evening.play_out().seats) == 3 for _ in range(2))


def test_a_reload_between_hands_costs_no_hand():
    evening = friends("ann", "bob", "cy")
    evening.play_out()
    evening.now = evening.table.deadline - 0.1
    evening.disconnect("cy")
    evening.wait(3)
    evening.connect("cy")
    assert len(evening.play_out().seats) == 3


def test_one_who_sits_out_is_warned_before_losing_the_seat():
    evening = public()
    evening.join("ann", "bob")
    assert evening["ann"].setup["idle_seconds"] == 180
    evening.do("bob", c.SitOut)
    evening.do("ann", c.SitOut)
    assert evening["ann"].yours["seat_ms"] == 180_000
    evening.wait(121)
    assert evening["ann"].notices.count("room.seat_warning") == 1
    evening.do("bob", c.ComeBack)
    assert evening["bob"].yours["seat_ms"] is None
    evening.wait(60)
    assert ("room.seat_lost" in evening["ann"].notices, evening.wallet("ann")) == (True, 100_000)
    assert "room.seat_lost" not in evening["bob"].notices


def test_a_friend_room_keeps_a_seat_for_good():
    evening = friends("ann", "bob", start=False)
    evening.do("bob", c.SitOut)
    assert (evening["bob"].yours["seat_ms"], evening.table.deadline) == (None, None)


def test_a_host_may_give_their_own_seat_to_their_new_browser():
    evening = friends("ann", "bob")
    evening.act(Fold())
    evening.connect("phone")
    assert evening.do("ann", c.GiveSeat, "ann", "phone").expelled == ["ann"]
    assert (evening["phone"].me["name"], evening["phone"].room["host"]) == ("Ann", "phone")


@pytest.mark.parametrize("down", [-10_000, 0, 10_000])
def test_the_time_may_start_anywhere_after_a_restart(down):
    evening = friends("ann", "bob")
    evening.now += 20_000
    evening.do("ann", c.Chat, "hello")
    evening.restart(down=down, connected=True)
    assert evening.table.deadline == evening.now + 30
