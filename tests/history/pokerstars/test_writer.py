import pytest

from mudan import Holdem, MudanError, ShortDeck, history
from mudan.history import History
from tests.history.hands import imported, only, played


def test_a_short_deck_header_ends_with_the_space_that_trackers_expect():
    text = history.dumps(played(ShortDeck(ante=10), 1), "pokerstars")
    assert "(Button Blind 10 - Ante 10 ) - " in text


def test_play_coins_get_a_currency_sign_only_on_request():
    hand = played(Holdem(), 1)
    assert "$" not in history.dumps(hand, "pokerstars")
    text = history.dumps(hand, "pokerstars", currency="$")
    assert "Hold'em No Limit ($50/$100 USD)" in text
    assert only(text).finishing_stacks == hand.finishing_stacks
    dollars = only(imported("stars-run-twice.txt"))
    assert "€" not in history.dumps(dollars, "pokerstars", currency="eur")
    with pytest.raises(MudanError, match="no currency"):
        history.dumps(hand, currency="coins")


@pytest.mark.parametrize(
    ("zone", "written"),
    [
        ('time_zone_abbreviation = "JST"', "21:00:00 JST"),
        ('_time_zone_abbreviation = "JST"', "21:00:00 JST"),
        ('time_zone_abbreviation = "+09"', "21:00:00 +09"),
        ('time_zone = "JST"', "21:00:00 JST"),
        ('time_zone = "Asia/Tokyo"', "7:00:00 ET"),
    ],
)
def test_a_time_keeps_its_zone(zone, written):
    text = imported("phh-loser-unshown.phh") + f"year = 2026\ntime = 21:00:00\n{zone}\n"
    assert f"2026/01/01 {written}\n" in history.dumps(only(text), "pokerstars")


def test_a_hand_can_be_given_its_number():
    hand = Holdem().deal([500, 500], seed=1)
    hand.act(hand.to_act, hand.default_action)
    assert history.dumps(History.from_hand(hand, hand=7), "pokerstars").startswith(
        "PokerStars Hand #7:"
    )
    assert History.from_hand(hand=hand).fields == {}
