import pytest

from mudan import Call, Holdem, Post, ShortDeck, make_game
from mudan.games.events import Burnt, Collected, Returned
from tests.games.playing import deal, events, play, refusal

BIG_PAIRS, BLANKS = "AsAd KhKd QhQd JhJd", "2c7d9h3s4c"


def test_the_player_after_the_blinds_opens_and_the_big_blind_has_the_option():
    hand = deal(Holdem(), [1000] * 3)
    assert (hand.to_act, hand.pot) == (2, 150)
    play(hand, "call call")
    assert hand.to_act == 1
    assert hand.legal.can_check
    assert refusal(hand, "call").code == "nothing_to_call"
    assert play(hand, "check").to_act == 0


def test_heads_up_the_button_acts_first_before_the_flop_and_last_after():
    hand = deal(Holdem(straddle=200), [1000, 1000])
    assert (hand.to_act, hand.view(None).bets) == (1, (100, 50))
    assert play(hand, "call check").to_act == 0


@pytest.mark.parametrize(
    ("game", "stacks", "script", "least"),
    [
        (Holdem(), [2000] * 3, "350", 600),
        (Holdem(), [2000, 240, 2000], "call call check 100 140", 240),
        (Holdem(), [120, 2000, 2000], "call call check 20", 120),
        (Holdem(), [2000, 60, 2000], "", 200),
        (Holdem(straddle=200), [2000] * 4, "", 400),
        (Holdem(straddle=200), [2000] * 3, "call call check", 100),
        (Holdem(min_bet=40), [2000] * 3, "", 200),
        (Holdem(min_bet=40), [2000] * 3, "call call check", 40),
        (Holdem(), [2000, 2000, 170], "", 170),
        (ShortDeck(ante=1, button_blind=2), [30] * 3, "", 4),
    ],
)
def test_the_least_raise(game, stacks, script, least):
    hand = play(deal(game, stacks), script)
    assert hand.legal.raise_to[0] == least
    assert refusal(hand, str(least - 1)).code == "raise_too_small"


def test_short_all_ins_add_up_player_by_player():
    hand = play(deal(Holdem(), [2000, 225, 2000, 300]), "call call call check 100 125 call 200")
    assert hand.legal.raise_to[0] == 300
    play(hand, "call")
    assert refusal(hand, "300").code == "raise_not_reopened"


def test_a_short_big_blind_does_not_lower_the_price():
    hand = deal(Holdem(), [60, 1000], "AsAd KhKd", BLANKS)
    assert hand.legal.price(Call()) == 50
    assert refusal(hand, "200").code == "raise_unanswerable"
    assert play(hand, "call").stacks == (120, 940)


def test_the_only_player_with_chips_does_not_act_without_a_bet_to_answer():
    hand = deal(Holdem(), [30, 1000], "AsAd KhKd", BLANKS)
    assert (hand.is_over, hand.stacks) == (True, (60, 970))


def test_each_all_in_closes_a_pot():
    hand = deal(Holdem(), [100, 300, 500, 1000], BIG_PAIRS, BLANKS)
    play(hand, "200 1000 call call call")
    assert [pot.amount for pot in events(hand, Collected)[-1].pots] == [400, 600, 400]
    assert events(hand, Returned) == [Returned(3, 500)]
    assert hand.stacks == (400, 600, 400, 500)


def test_a_folded_blind_that_nobody_can_win_goes_back():
    hand = play(deal(Holdem(opener="left_of_button"), [1000, 30, 1000]), "fold fold")
    assert hand.stacks == (970, 60, 1000)


def test_the_last_player_takes_the_blinds_without_having_bet():
    hand = play(deal(Holdem(opener="left_of_button"), [1000] * 3), "fold fold")
    assert hand.payoffs == (-50, -100, 150)


def test_a_player_short_of_the_ante_wins_only_that_much_from_each():
    hand = deal(Holdem(ante=10), [1000, 1000, 4], "QhQd KhKd AsAd", BLANKS)
    assert play(hand, "call" + " check" * 7).stacks == (890, 1102, 12)


def test_a_big_blind_ante_is_paid_after_the_blind_and_goes_whole_to_the_main_pot():
    hand = deal(Holdem(big_blind_ante=100), [1000, 150, 20], "QhQd KhKd AsAd", BLANKS)
    assert play(hand, "call call").stacks == (900, 160, 110)


def test_an_ante_that_others_do_not_pay_is_dead_money_whoever_is_all_in():
    posts = [*Holdem().posts(3), Post(1, "ante", 100)]
    hand = deal(Holdem(), [1000, 1000, 100], "KhKd QhQd AsAd", BLANKS, posts=posts)
    assert play(hand, "call call" + " check" * 7).stacks == (900, 800, 400)


def test_a_missing_small_blind_a_late_blind_and_a_dead_one():
    posts = [Post(0, "big_blind", 100), Post(2, "late_blind", 100), Post(2, "dead", 50)]
    hand = deal(Holdem(), [1000] * 4, posts=posts)
    assert (hand.to_act, hand.pot) == (1, 250)
    assert play(hand, "call").legal.can_check


def test_out_of_time_is_a_check_when_that_is_free():
    hand = deal(Holdem(), [1000] * 2)
    assert repr(hand.default_action) == "Fold()"
    assert repr(play(hand, "call").default_action) == "Check()"


def test_casual_club_keeps_early_bets_within_what_everyone_can_call():
    club = make_game("holdem", preset="casual-club")
    hand = deal(club, [2000, 2000, 300])
    assert (hand.to_act, hand.legal.raise_to) == (0, range(200, 301))
    assert refusal(hand, "301").code == "raise_uncallable"
    play(hand, "250 call call")
    assert not hand.legal.raise_to
    play(hand, "check " * 6 + "1000 fold")
    assert hand.legal.price(Call()) == 50


def test_casual_club_allows_no_short_call_of_the_blind():
    hand = deal(Holdem(short_call="river"), [2000, 2000, 60])
    assert refusal(hand, "call").code == "short_call"


def test_short_deck_worked_example():
    deck = "As Kh 7c Qs Kd 8d Th Ks Js 6s Qd 6h Ac 9c"
    hand = ShortDeck(ante=1).deal([30] * 3, deck=deck)
    assert hand.pot == 4
    play(hand, "call call check 2 call fold check check 4 call")
    assert [burn.card for burn in events(hand, Burnt)] == ["Th", "Qd", "Ac"]
    assert hand.stacks == (40, 22, 28)


def test_fixed_entry_is_fold_or_three_blinds():
    hand = deal(make_game("short-deck", preset="fixed-entry", ante=1), [30] * 3)
    assert refusal(hand, "6").code == "raise_fixed_entry"
    assert hand.legal.price(Call()) == 3
    assert play(hand, "call fold").legal.price(Call()) == 2
    assert play(hand, "call").legal.raise_to[0] == 1


def test_a_refusal_says_why_and_what_is_allowed():
    hand = play(deal(Holdem(), [2000] * 3), "350")
    assert str(refusal(hand, "599")) == (
        "599 is too little: the least bet or raise is to 600."
        " Allowed: fold, call 300, raise to between 600 and 2,000."
    )
    assert "seat 0 is to act, not seat 1" in str(refusal(hand, "call", seat=1))
