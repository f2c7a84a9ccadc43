import pytest

from mudan import Fold
from mudan.room.protocol import commands as c
from mudan.text import word
from tests.room.evening import practice


def test_practice_has_casual_players_no_clock_and_no_coins():
    evening = practice()
    evening.until(lambda: evening.to_act == "ann")
    assert (evening["ann"].turn["ms"], evening.table.deadline) == (None, None)
    assert {seat.ai for seat in evening.play_out().seats} == {None, "casual"}
    assert evening.wallet("ann") == 100_000
    assert evening.refusal("bob", c.Sit) == "table_full"


def test_after_folding_one_can_skip_to_the_result():
    evening = practice()
    evening.until(lambda: evening.to_act == "ann")
    assert evening.refusal("ann", c.Skip) == "still_in_hand"
    evening.act(Fold())
    evening.do("ann", c.Skip)
    skipped_at = evening.now
    assert evening.play_out().ended_at == skipped_at
    assert evening["ann"].played("won")


@pytest.mark.parametrize("game", ["zhajinhua", "holdem", "short-deck"])
def test_all_hands_are_revealed_afterwards_with_the_reason_until_the_learner_goes_on(game):
    evening = practice(game)
    evening.deal()
    assert evening.refusal("ann", c.Reveal) == "hand_not_over"
    hand = evening.play_out(folding=["ann"])
    evening.do("ann", c.Reveal)
    evening.restart()
    (revealed,) = evening["ann"].events("revealed")
    assert len(revealed["hands"]) == len(hand.seats)
    assert word(revealed["why"])
    assert evening.table.deadline is None
    evening.do("ann", c.NextHand)
    assert evening.table.deadline == evening.now


def test_a_learner_who_asks_for_it_is_waited_for_after_every_hand():
    evening = practice()
    evening.do("ann", c.Prefer, auto_deal=False)
    for number in 1, 2:
        assert evening.play_out().number == number
        evening.restart()
        assert evening.table.deadline is None
        evening.do("ann", c.NextHand)


def test_a_client_that_never_calls_for_the_next_hand_still_gets_it():
    evening = practice()
    assert [evening.play_out().number for _ in range(2)] == [1, 2]
