from mudan import history
from mudan.history.figures import Figures, figures, final_pot
from tests.history.hands import CASES, only, phh


def test_poker_figures_count_what_was_chosen_and_not_the_blinds():
    hand = only(
        phh(
            "d dh p1 AsAd, d dh p2 KhKd, d dh p3 QhQd, p3 cbr 1000, p1 cc, p2 f,"
            "d db 2c7d9h, d db 3s, d db 4c"
        )
    )
    assert figures(hand.events) == [
        Figures(net=1100, vpip=1, showdown=1, showdown_won=1),
        Figures(net=-100),
        Figures(net=-1000, vpip=1, preflop_raise=1, showdown=1),
    ]
    assert final_pot(hand.events) == 2100


def test_zhajinhua_figures_count_blind_rounds_and_both_sides_of_a_compare():
    hands = list(history.read(CASES / "legal.phhs"))
    assert figures(hands[2].events) == [
        Figures(net=-1500, rounds=3, blind_rounds=3),
        Figures(net=1500, rounds=3),
    ]
    assert [(own.compares, own.compares_won) for own in figures(hands[3].events)] == [
        (1, 0),
        (2, 1),
        (1, 1),
    ]
