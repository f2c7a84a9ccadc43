import pytest

from mudan import Call, Compare, Look, Raise, Zhajinhua
from mudan.games.events import SawTripsBeaten, ShowdownBegan
from tests.games.playing import deal, events, play, refusal

DEEP = [20_000] * 3
KINGS_QUEENS_NINE = "KsKc2d QhQc3d 4c7d9h"


def test_a_seen_player_pays_twice_the_unit():
    hand = play(deal(Zhajinhua(), DEEP), "400")
    assert hand.legal.price(Call()) == 400
    play(hand, "look")
    assert (hand.legal.price(Call()), hand.legal.price(Raise(to=600))) == (800, 1200)
    assert play(hand, "600").legal.price(Call()) == 600


def test_a_look_out_of_turn_costs_no_turn_and_tells_only_the_looker():
    hand = deal(Zhajinhua(), DEEP, KINGS_QUEENS_NINE)
    assert (hand.view(2).cards, hand.view(2).hand) == ((), None)
    hand.act(2, Look())
    assert hand.to_act == 0
    assert hand.view(2).hand.name == "high card, nine"
    assert hand.view(0).known == ((), (), ())
    assert refusal(hand, "look", seat=2).code == "already_looked"


def test_blind_rounds_hold_back_the_look():
    hand = deal(Zhajinhua(blind_rounds=1), DEEP)
    assert refusal(hand, "look").code == "look_too_early"
    assert play(hand, "call call call").legal.can_look


def test_a_round_is_a_pass_through_the_buttons_seat_even_when_the_button_is_out():
    hand = play(deal(Zhajinhua(), DEEP), "call call")
    assert refusal(hand, "v0").code == "compare_too_early"
    assert play(hand, "fold call call").view(None).round == 3


def test_a_compare_tells_the_table_only_who_lost_until_the_hand_ends():
    hand = play(deal(Zhajinhua(), DEEP, KINGS_QUEENS_NINE), "call call call v1")
    kings, queens = ("Ks", "Kc", "2d"), ("Qh", "Qc", "3d")
    assert hand.view(0).known == ((), (), ())
    assert hand.view(1).known == ((), queens, ())
    play(hand, "fold")
    assert hand.view(0).known == hand.view(1).known == (kings, queens, ())
    assert hand.view(2).known[:2] == hand.view(None).known[:2] == ((), ())


def test_235_beats_trips_then_loses_to_a_pair_and_only_those_two_hear_of_it():
    hand = deal(Zhajinhua(), DEEP, "8s8h8d 2c3d5h 4h4sJc")
    play(hand, "call " * 7 + "v0 call call")
    assert not events(hand.view(1), SawTripsBeaten)
    assert play(hand, "v1").stacks == (19_600, 19_500, 20_900)
    heard = [len(events(hand.view(seat), SawTripsBeaten)) for seat in (0, 1, 2, None)]
    assert heard == [1, 1, 0, 0]


def test_a_compare_can_cost_two_calls():
    hand = play(deal(Zhajinhua(compare_cost=2, compare_from=1), DEEP), "look")
    assert hand.legal.price(Compare(1)) == 400


def test_a_compare_that_reaches_the_cap_is_settled_before_the_showdown():
    hand = deal(Zhajinhua(cap=3, compare_from=1), DEEP, "4c7d9h QhQc3d KsKc2d")
    assert play(hand, "400").is_over
    hand = deal(Zhajinhua(cap=3), DEEP, "4c7d9h QhQc3d KsKc2d")
    play(hand, "call call call look")
    assert hand.legal.price(Compare(1)) == 100
    play(hand, "v1")
    assert events(hand, ShowdownBegan) == [ShowdownBegan("cap")]
    assert hand.view(None).known[0] == ()
    assert hand.payoffs == (-300, -200, 500)


@pytest.mark.parametrize(
    ("hands", "stacks"),
    [
        ("AsAc2d QhQc3d 4c7d9h", (300, 19_900, 19_900)),
        ("KsKc2d KhKd2c 4c7d9h", (0, 19_900, 19_900)),
    ],
)
def test_a_player_with_nothing_goes_all_in_against_everyone_and_a_tie_loses(hands, stacks):
    hand = deal(Zhajinhua(), [100, 20_000, 20_000], hands)
    assert (hand.legal.price(Call()), hand.legal.raise_to) == (0, ())
    assert play(hand, "call").stacks == stacks
    assert hand.is_over == (stacks[0] > 0)


def test_a_raise_or_a_compare_needs_its_whole_price():
    hand = deal(Zhajinhua(compare_from=1, compare_cost=2), [299, 20_000])
    assert refusal(hand, "200").code == "raise_unaffordable"
    assert refusal(hand, "v1").code == "compare_unaffordable"
    assert refusal(hand, "300").code == "not_a_higher_unit"


def test_a_history_says_who_lost_a_compare_of_unknown_cards():
    game, deck = Zhajinhua(compare_from=1), "??" * 6
    assert play(game.deal([500, 500], deck=deck, losers=[1]), "v1").stacks == (600, 400)
    assert not play(game.deal([500, 500], deck=deck), "v1").is_settled
