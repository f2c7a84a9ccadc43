from decimal import Decimal

import pytest

from mudan import MudanError, history
from tests.history.hands import assert_converts, imported, only, phh

RAKED, UNKNOWN = imported("phh-rake-in-winnings.phh"), imported("phh-unknown-stacks.phh")
WINNINGS = "winnings = [0, 0, 27.55]"
HIDDEN = "d dh p1 ????, d dh p2 ????, d dh p3 ????, "
SIDE_POT = "p3 cbr 1000, p1 cc, p2 cc, d db 2c7d9h, d db 3s, d db 4c"


@pytest.mark.parametrize(
    ("stated", "stack"),
    [
        ("winnings = [0, 0, 47.55]", "193.55"),  # with the uncalled bet
        ("winnings = [0, 0, 27.549999999999997]", "193.55"),
        ("finishing_stacks = [199, 136, 193.55]", "193.55"),
        ("winnings = [0, 0, 29]", "195"),
        ("winnings = [0, 0, 15]", "195"),  # the profit
        ("winnings = [0, 27.55, 0]", "195"),
        ("winnings = [0, 0, 99.99]", "195"),
        ("winnings = ['x']", "195"),
    ],
)
def test_a_rake_is_taken_only_where_the_sums_make_sense(stated, stack):
    hand = only(RAKED.replace(WINNINGS, stated))
    assert hand.finishing_stacks == (199, 136, Decimal(stack))
    assert_converts(hand)


def test_the_rake_reaches_pokerstars_text():
    assert "Total pot $29.00 | Rake $1.45" in history.dumps(only(RAKED), "pokerstars")


@pytest.mark.parametrize("stacks", ["[199, 136, 180]", "[198, 136, 195]", "[199, 136, 196]"])
def test_a_difference_that_is_no_rake_is_refused(stacks):
    assert only(RAKED.replace(WINNINGS, f"finishing_stacks = {stacks}")).code == "stacks_differ"


@pytest.mark.parametrize(
    ("winnings", "stacks"),
    [
        ([580, 1560, 0], (580, 1560, 0)),
        ([300, 1900, 0], (300, 1900, 0)),
        ([0, 1100, 1100], (0, 1100, 1100)),
        ([2200, 0, 0], None),
        ([0, 0, 0], None),
    ],
)
def test_winnings_settle_each_pot_that_unknown_cards_leave_open(winnings, stacks):
    hand = only(phh(HIDDEN + SIDE_POT, starting_stacks=[200, 1000, 1000], winnings=winnings))
    assert hand.finishing_stacks == stacks
    assert only(history.dumps(hand.seen_by(None))).finishing_stacks == stacks


@pytest.mark.parametrize("stacks", ["[inf, inf, inf]", "[inf, 150, inf]"])
def test_unknown_stacks_stay_unknown_and_the_nets_are_known(stacks):
    hand = only(UNKNOWN.replace("[inf, inf, inf]", stacks))
    for each in hand, only(history.dumps(hand)):
        assert each.nets == (-1, -14, 15)
        assert each.starting_stacks[0] == each.finishing_stacks[2] == Decimal("inf")
    assert "Cy: ? (+15)" in history.story(hand)
    with pytest.raises(MudanError, match="needs every stack"):
        history.dumps(hand, "pokerstars")
