import random

import pytest

from mudan import history
from mudan.history import HistoryError
from tests.history.hands import (
    CASES,
    assert_converts,
    imported,
    mangled,
    only,
    scanned,
    stacks_by_name,
)

PLAIN = [{"Ann": 99.5, "Bo": 37, "Cy": 123.2}]
RESULTS = {
    "phh-rake-in-winnings.phh": [{"Ann": 199, "Bo": 136, "Cy": 193.55}],
    "phh-loser-unshown.phh": [{"Ann": 199, "Bo": 156.35, "Cy": 174}],
    "stars-cash-out.txt": [
        {"Ann": 99.5, "Bo": 78.5, "Cy": 115.9},
        {"Ann": 99.5, "Bo": 41.8, "Cy": 80},
    ],
    "stars-run-twice.txt": [{"Ann": 99.5, "Bo": 39.25, "Cy": 119.25}],
    "stars-from-poker-now-converter.txt": [{"Ann": 4940, "Bo": 4890, "Cy": 5170}],
    "stars-cap-never-reached.txt": PLAIN,
    "stars-layout-other-brand.txt": PLAIN,
    "stars-total-pot-colon.txt": PLAIN,
    "stars-total-after-rake.txt": PLAIN,
    "stars-one-card-xx.txt": PLAIN,
    "gg-holdem.txt": [
        {"Hero": 58, "9f8e7d6c": 1038.5, "5e5e01ab": 78, "a1b2c3d4": 100},
        {"Hero": 19.67, "9f8e7d6c": 0, "a1b2c3d4": 10},
        {"Hero": 11_900, "9f8e7d6c": 12_300, "a1b2c3d4": 21_200},
    ],
    "gg-short-deck.txt": [{"a1b2c3d4": 4.5, "9f8e7d6c": 7.4, "Hero": 10.55}],
    "poker-now.csv": [
        {"Ann": 1280, "Bo B": 340, "Cy": 1480},
        {"Ann": 1260, "Di": 815, "Bo B": 355, "Cy": 1470},
        {"Ann": 1340, "Di": 795, "Bo B": 295},
    ],
    "open-hand-history.ohh": [{"Ann": 99.5, "Bo": 49.5, "Cy": 110}],
}


@pytest.mark.parametrize("name", RESULTS)
def test_each_imported_case_ends_as_stated_and_stays_so_when_converted(name):
    hands = list(history.read(CASES / "imports" / name))
    assert list(map(stacks_by_name, hands)) == RESULTS[name]
    for hand in hands:
        assert_converts(hand)


@pytest.mark.slow
@pytest.mark.parametrize("name", [*RESULTS, "phh-unknown-stacks.phh"])
def test_a_mangled_import_is_read_and_converted_or_refused_with_our_own_error(name):
    rng, refused = random.Random(name), 0
    for _ in range(40):
        text = mangled(imported(name), rng)
        for hand in scanned(text, hero="Ann"):
            if isinstance(hand, HistoryError):
                assert all(hand.message(lang).isprintable() for lang in ("en", "ja", "zh")), text
                refused += hand.code != "no_such_hero"
            else:
                assert history.story(hand)
                assert only(history.dumps(hand)).nets == hand.nets, text
    assert refused > 10


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("player_nickname,player_id,session_start_at\nAnn,a1,x\n", "ledger"),
        ("PokerStars Tournament #123, No Limit Hold'em\nBuy-In: $1/$0.10\n", "summary"),
        ("Mano n.º 12345 de PokerStars: Hold'em No Limit ($1/$2)\n", "another language"),
        ("Winamax Poker - CashGame - HandId: #1-2-3\nSeat 1: Ann (2€)\n", "Winamax"),
    ],
)
def test_a_file_that_is_often_mistaken_for_hands_is_named(text, said):
    error = only(text)
    assert error.code == "unknown_format"
    assert said in str(error)


@pytest.mark.parametrize(
    "name", ["stars-run-twice.txt", "phh-loser-unshown.phh", "open-hand-history.ohh"]
)
def test_a_hero_can_be_named_in_any_format(name):
    hand = only(imported(name), hero="cy")
    assert hand.players[hand.hero] == "Cy"
    read, error = scanned(imported(name), hero="Zed")
    assert read.nets == hand.nets
    assert error.code == "no_such_hero"
    assert "Ann, Bo, Cy" in str(error)
    assert error.phrase == error.cause
