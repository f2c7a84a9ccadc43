import pytest

from mudan import Call, Check, Fold, Holdem, Zhajinhua
from mudan.room import Settings, steps
from mudan.room.protocol import commands as c
from mudan.room.settings import Tournament
from tests.room.evening import friends, public


def test_a_stack_is_topped_up_to_the_buy_in_that_was_chosen():
    evening = public()
    evening.join("ann", buy_in=2_000)
    evening.play_out(folding=["ann"])
    evening.deal()
    assert evening["ann"].me["chips"] == evening["ann"].yours["buy_in"] == 2_000
    assert evening.wallet("ann") == 97_950


def test_a_rebuy_goes_to_the_chosen_buy_in_first_and_then_to_the_largest():
    evening = public()
    evening.join("ann", buy_in=2_000)
    evening.do("ann", c.Prefer, top_up=False)
    evening.play_out(folding=["ann"])
    for chips in 2_000, 10_000:
        evening.do("ann", c.Rebuy)
        assert evening["ann"].me["chips"] == chips


def test_a_refill_is_told_to_its_owner_alone_once_they_can_hear_it():
    evening = public()
    evening.join("bob")
    evening.grant("ann", 20_000)
    evening.step(steps.Request("ann", "Ann", c.Sit("sit"), 20_000, refill=20_000))
    evening.connect("ann")
    evening.deal()
    assert evening["ann"].notices.count("room.refilled") == 1
    evening.step(steps.Funds({"ann": 20_000}, {"ann": 15_000}))
    assert evening["ann"].last["events"][0]["text"]["params"] == {"coins": 15_000}
    assert "room.refilled" not in evening["bob"].notices


@pytest.mark.parametrize("in_hand", [False, True])
def test_chips_given_twice_can_be_taken_back(in_hand):
    evening = friends("ann", "bob", start=in_hand)
    for command in c.GiveChips, c.GiveChips, c.TakeChips:
        evening.do("ann", command, "bob", 500)
    assert evening.sittings["bob"].bought_in == evening.sittings["bob"].chips == 10_500
    assert evening.refusal("bob", c.TakeChips, "ann", 1) == "host_only"


def test_chips_that_are_lost_in_the_hand_are_not_taken_back_too():
    evening = friends("ann", "bob")
    evening.do("ann", c.TakeChips, "bob", 10_000)
    evening.act(Fold())
    assert (evening["bob"].me["chips"], evening["bob"].me["bought_in"]) == (0, 50)
    assert [row.net for row in evening.score()] == [50, -50]


def test_neither_winnings_nor_tournament_chips_can_be_taken():
    evening = friends("ann", "bob")
    evening.act(Fold())
    assert evening.refusal("ann", c.TakeChips, "ann", 10_001) == "too_many_to_take"
    assert evening.refusal("ann", c.TakeChips, "bob", 9_951) == "too_many_to_take"
    evening = friends("ann", "bob", tournament=Tournament())
    assert evening.refusal("ann", c.TakeChips, "bob", 1) == "tournament_chips"


@pytest.mark.parametrize(
    ("game", "chips", "stacks"),
    [(Holdem(), 10_000, [10_000, 10_000]), (Holdem(small_blind=1, big_blind=1), 500, [199, 201])],
)
def test_stacks_follow_the_stakes_up_and_no_score_changes(game, chips, stacks):
    evening = friends("ann", "bob", game=Zhajinhua(ante=1), chips=200)
    evening.act(Fold())
    evening.do("ann", c.Configure, Settings(game=game, chips=chips))
    assert [player["chips"] for player in evening["ann"].players.values()] == stacks
    assert [row.net for row in evening.score()] == [1, -1]


def test_no_coins_move_for_a_player_who_has_gone_until_they_are_back():
    evening = public()
    evening.join("ann", "bob", buy_in=2_000)
    evening.deal()
    evening.disconnect("ann")
    evening.play_out()
    evening.wait(1)
    short = 2_000 - evening["bob"].players["ann"]["chips"]
    assert short > 0
    assert evening.wallet("ann") == 98_000
    evening.connect("ann")
    evening.turn_over()
    assert (evening["ann"].me["chips"], evening.wallet("ann")) == (2_000, 98_000 - short)


def test_a_player_who_is_leaving_is_not_topped_up():
    evening = friends("ann", "bob")
    evening.do("bob", c.Prefer, top_up=True)
    evening.act(Call())
    evening.act(Check())
    evening.do("bob", c.Stand)
    evening.play_out()
    assert (evening["bob"].me["chips"], evening["bob"].me["bought_in"]) == (9_900, 10_000)
