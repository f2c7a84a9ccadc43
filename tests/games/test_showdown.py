from mudan import Holdem, Muck, Show
from mudan.games.events import BoardDealt, Mucked, Showed, Won
from tests.games.playing import deal, events, play, refusal

BLANKS = "2c7d9h3s4c"
TO_THE_RIVER = "call call check" + " check" * 6


def showdown(hands, river, game=None, **options):
    hand = deal(game or Holdem(), [1000] * 3, hands, BLANKS, **options)
    return play(hand, f"{TO_THE_RIVER} {river}")


def decisions(hand):
    return [(type(event).__name__, event.seat) for event in events(hand, Showed | Mucked)]


def test_the_rivers_last_bettor_shows_first_and_a_beaten_hand_is_mucked():
    hand = showdown("AsAd KhKd QhQd", "check 100 call call")
    assert decisions(hand) == [("Showed", 1), ("Mucked", 2), ("Showed", 0)]
    assert hand.view(None).known[2] == ()


def test_without_mucking_every_hand_is_shown():
    hand = showdown("AsAd KhKd QhQd", "check " * 3, Holdem(mucking=False), manual_showdown=True)
    assert decisions(hand) == [("Showed", 0), ("Showed", 1), ("Showed", 2)]


def test_a_muck_gives_up_the_best_hand():
    hand = showdown("AsAd KhKd QhQd", "check " * 3, manual_showdown=True)
    assert refusal(hand, "check").code == "betting_over"
    assert play(hand, "muck show show").payoffs == (-100, 200, -100)


def test_the_last_hand_keeps_its_claim_and_stays_secret():
    hand = showdown("AsAd KhKd QhQd", "check " * 3, manual_showdown=True)
    for seat in 2, 0, 1:
        hand.act(seat, Muck())
    assert events(hand, Won) == [Won(1, 300, 0, None)]
    assert hand.view(None).known == ((), (), ())


def test_the_last_claim_to_a_side_pot_stands():
    hand = deal(Holdem(), [100, 1000, 1000], "QhQd AsAd KhKd", BLANKS, manual_showdown=True)
    play(hand, "call call check 200 call check check check check show muck muck")
    assert hand.stacks == (300, 700, 1100)


def test_after_an_all_in_every_hand_is_shown_before_the_board():
    hand = play(deal(Holdem(), [500, 1000], manual_showdown=True), "500 call")
    assert [type(e) for e in events(hand, Showed | BoardDealt)] == [Showed] * 2 + [BoardDealt] * 3
    assert hand.is_over


def test_odd_chips_go_one_each_from_the_buttons_left():
    game = Holdem(small_blind=2, big_blind=3)
    hand = deal(game, [100] * 4, "2c3d 2d3h 2h3s 2s3c", "AsKsQsJsTs")
    play(hand, "call call fold" + " check" * 10)
    assert [won.amount for won in events(hand, Won)] == [4, 4, 3]


def test_an_uncontested_winner_need_not_show_but_may():
    hand = play(deal(Holdem(), [1000] * 2, "AsAd KhKd"), "fold")
    assert hand.view(1).known[0] == ()
    hand.act(0, Show())
    assert hand.view(None).known[0] == ("As", "Ad")
    assert refusal(hand, "show", seat=0).code == "hand_over"


def test_unknown_cards_leave_a_showdown_open_unless_they_are_mucked():
    for decision, stacks in ("show", (0, 0)), ("muck", (1000, 0)):
        deck = "As ?? Ad ?? ?? 2c 7d 9h ?? 3s ?? 4c"
        hand = Holdem().deal([500, 500], deck=deck, manual_showdown=True)
        play(hand, f"500 call {decision}")
        assert (hand.is_over, hand.is_settled, hand.stacks) == (True, decision == "muck", stacks)
