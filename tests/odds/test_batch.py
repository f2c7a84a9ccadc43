from collections import Counter
from itertools import combinations, combinations_with_replacement
from math import comb

import numpy as np
import pytest

from mudan import Holdem, MudanError, ShortDeck, Zhajinhua, odds
from mudan.cards import DECK

pytestmark = pytest.mark.slow

POKER = [Holdem(), ShortDeck(), ShortDeck(trips_beat_straight=True)]
POKER_IDS = ["holdem", "short-deck", "trips-beat-straight"]


def assert_agrees(game, rows):
    expected = [game.ranking.value_of([DECK[number] for number in row]).strength for row in rows]
    assert odds.strengths(game, rows).tolist() == expected


def fives_by_highest_card(cards):
    """Every five of `cards` cards, so ordered that those of the lowest n cards come first."""
    rows = np.empty((1, 0), np.uint8)
    for size in range(5):
        parts = [
            np.insert(rows[: comb(top, size)], size, top, axis=1) for top in range(size, cards)
        ]
        rows = np.concatenate(parts)
    return rows


def test_all_seven_card_hands_fall_into_the_published_classes():
    game, fives = Holdem(), fives_by_highest_card(50)
    rows = np.pad(fives, ((0, 0), (0, 2)))
    counts = np.zeros(7463, np.int64)
    for sixth, seventh in combinations(range(5, 52), 2):
        some = rows[: comb(sixth, 5)]
        some[:, 5], some[:, 6] = sixth, seventh
        counts += np.bincount(odds.strengths(game, some, threads=1), minlength=len(counts))

    examples = fives_by_highest_card(52)
    classes = Counter()
    for strength, row in zip(*np.unique(odds.strengths(game, examples), True), strict=True):
        classes[game.ranking.evaluate([DECK[n] for n in examples[row]]).category] += counts[
            strength
        ]
    assert counts.sum() == 133_784_560
    assert np.count_nonzero(counts) == 4_824
    assert classes == {
        "royal_flush": 4_324,
        "straight_flush": 37_260,
        "four_of_a_kind": 224_848,
        "full_house": 3_473_184,
        "flush": 4_047_644,
        "straight": 6_180_020,
        "three_of_a_kind": 6_461_620,
        "two_pair": 31_433_400,
        "one_pair": 58_627_800,
        "high_card": 23_294_460,
    }


@pytest.mark.parametrize("game", POKER, ids=POKER_IDS)
@pytest.mark.parametrize("size", [5, 6, 7])
def test_every_rank_pattern_and_every_flush_agrees_with_the_ranking(game, size):
    ranks = range(game.ranking.deck[0].rank, 13)
    mixed = [
        [4 * rank + place % 4 for place, rank in enumerate(pattern)]
        for pattern in combinations_with_replacement(ranks, size)
        if max(Counter(pattern).values()) <= 4
    ]
    suited = [[4 * rank + size % 4 for rank in some] for some in combinations(ranks, size)]
    assert_agrees(game, mixed + suited)


@pytest.mark.parametrize("game", POKER, ids=POKER_IDS)
def test_flushes_beside_other_cards_agree_with_the_ranking(game):
    deck = np.array([card.number for card in game.ranking.deck])
    rows = np.random.default_rng(5).permuted(np.tile(deck, (60_000, 1)), axis=1)[:, :7]
    flushes = rows[(np.eye(4)[rows % 4].sum(axis=1) >= 5).any(axis=1)]
    assert len(flushes) > 1000
    assert_agrees(game, flushes.tolist())


@pytest.mark.parametrize("a23", ["lowest", "second"])
@pytest.mark.parametrize("rule_235", ["trips", "aces", "off"])
def test_every_zhajinhua_hand_agrees_with_the_ranking(a23, rule_235):
    assert_agrees(Zhajinhua(a23=a23, rule_235=rule_235), list(combinations(range(52), 3)))


def test_threads_layout_and_card_order_change_nothing():
    rows = np.tile(fives_by_highest_card(30), (4, 1))
    expected = odds.strengths(Holdem(), rows, threads=1)
    for same in rows, rows[:, ::-1], np.asfortranarray(rows), rows.astype(np.int64):
        assert (odds.strengths(Holdem(), same, threads=3) == expected).all()
    assert odds.strengths(Holdem(), np.empty((0, 7), np.uint8)).shape == (0,)


@pytest.mark.parametrize(
    ("game", "rows", "code"),
    [
        (Holdem(), [[0, 1, 2, 3, 4, 5, 5]], "row_repeats_card"),
        (Holdem(), np.array([[0, 1, 2, 3, 4, 5, 52]], np.uint8), "row_outside_deck"),
        (Holdem(), [[0, 1, 2, 3, 4, 5, 256 + 9]], "row_outside_deck"),
        (Holdem(), [[0, 1, 2, 3, 4, 5, -1]], "row_outside_deck"),
        (ShortDeck(), [[15, 20, 21, 22, 23, 24, 25]], "row_outside_deck"),
        (Holdem(), [[0, 1, 2]], "bad_card_rows"),
        (Holdem(), [0, 1, 2, 3, 4, 5, 6], "bad_card_rows"),
        (Holdem(), [[0.5, 1, 2, 3, 4, 5, 6]], "bad_card_rows"),
        (Zhajinhua(), [[0, 1, 2], [3]], "bad_card_rows"),
        (Zhajinhua(), [[0, 1, 2, 3, 4, 5, 6]], "bad_card_rows"),
    ],
)
def test_bad_rows_are_refused(game, rows, code):
    with pytest.raises(MudanError) as refusal:
        odds.strengths(game, rows)
    assert refusal.value.code == code
    assert "{" not in str(refusal.value)


def test_the_first_bad_row_is_named():
    rows = np.tile(np.arange(7, dtype=np.uint8), (600_000, 1))
    rows[[300_001, 599_000], 3] = 0
    with pytest.raises(MudanError, match="Row 300,001 has 2c twice"):
        odds.strengths(Holdem(), rows, threads=2)
