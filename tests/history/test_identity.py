import pytest
from msgspec.structs import replace

from mudan import history
from mudan.cards import UNKNOWN
from mudan.history.identity import identity
from tests.history.hands import CASES

FILES = ["gg-holdem.txt", "open-hand-history.ohh", "poker-now.csv", "stars-run-twice.txt"]


def hands_of(name):
    """Each as the first seat whose cards are known saw it."""
    return [
        hand.seen_by(next(n for n, cards in enumerate(hand.cards) if UNKNOWN not in cards))
        for hand in history.read(CASES / "imports" / name)
        if any(UNKNOWN not in cards for cards in hand.cards)
    ]


@pytest.mark.parametrize("format", ["phh", "pokerstars"])
@pytest.mark.parametrize("name", FILES)
def test_a_hand_is_itself_in_another_format_and_is_no_other_hand(name, format):
    hands = hands_of(name)
    assert hands
    for n, hand in enumerate(hands):
        (again,) = history.loads(history.dumps(hand, format))
        matches = [identity(again).matches(identity(other)) for other in hands]
        assert matches == [place == n for place in range(len(hands))]


def test_hands_that_were_played_alike_differ_by_both_number_and_time():
    hand = hands_of("gg-holdem.txt")[0]

    def matches(**fields):
        return identity(replace(hand, fields=hand.fields | fields)).matches(identity(hand))

    assert matches(hand=7)
    assert matches(year=2001)
    assert matches(hand=None, year="last")
    assert not matches(hand=7, year=2001)
