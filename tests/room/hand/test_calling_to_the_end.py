import pytest

from mudan import Call, Compare, Look, Raise, Zhajinhua
from mudan.room.protocol import commands as c
from tests.room.evening import friends


def armed(game=None, **settings):
    """Ann is to act, and Bob has asked to call to the end."""
    evening = friends("ann", "bob", "cy", game=game or Zhajinhua(), clock=None, **settings)
    evening.do("bob", c.ActAhead, evening["bob"].turn_number, "call_to_end", 100)
    return evening


def others_call(evening):
    """Until the hand is over, or Bob is left to decide."""
    while not evening.hands and evening.to_act != "bob":
        evening.act(Call())
        evening.wait(3)


def calls_by_bob(evening):
    return [event["amount"] for event in evening["bob"].played("called") if event["seat"] == 1]


def test_it_calls_in_every_round_and_survives_a_restart():
    evening = armed(Zhajinhua(max_rounds=4))
    evening.act(Call())
    evening.wait(3)
    evening.restart()
    for _ in range(6):
        evening.act(Call())
        evening.wait(3)
    assert calls_by_bob(evening) == [100] * 4


@pytest.mark.parametrize(("player", "action"), [("ann", Raise(200)), ("bob", Look())])
def test_it_stops_when_the_price_rises(player, action):
    evening = armed()
    evening.act(action, player)
    others_call(evening)
    evening.wait(5)
    assert (evening.to_act, evening["bob"].yours["ahead"]) == ("bob", None)
    assert calls_by_bob(evening) == []


def test_it_stops_when_the_player_does_something_else():
    evening = armed(Zhajinhua(compare_from=1), deck="2c As 3c 4d Ah 5d 9h Ad Jh")
    evening.act(Call())
    evening.act(Compare(0))
    assert evening["bob"].yours["ahead"] is None


def test_it_never_goes_all_in_for_a_short_stack():
    evening = armed(chips=350)
    others_call(evening)
    assert calls_by_bob(evening) == [100, 100]
    assert evening["bob"].yours["ahead"] is None
