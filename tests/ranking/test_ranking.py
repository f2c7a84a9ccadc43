import random
from collections import Counter
from itertools import combinations, combinations_with_replacement

import pokerkit
import pytest

from mudan import Holdem, InvalidCards, ShortDeck, Zhajinhua
from mudan.cards import DECK
from mudan.ranking import judge
from mudan.text import word

HOLDEM = Holdem().ranking
SHORT = ShortDeck().ranking
SHORT_TRIPS = ShortDeck(trips_beat_straight=True).ranking


def three(**rules):
    return Zhajinhua(**rules).ranking


@pytest.mark.parametrize("a23", ["lowest", "second"])
def test_every_three_card_hand_falls_in_its_class(a23):
    hands = [three(a23=a23).value_of(cards) for cards in combinations(DECK, 3)]
    assert Counter(hand.category for hand in hands) == {
        "trips": 52,
        "straight_flush": 48,
        "flush": 1096,
        "straight": 720,
        "pair": 3744,
        "high_card": 16440,
    }
    assert {hand.strength for hand in hands} == set(range(1, 742))
    assert sum(hand.name == "2-3-5" for hand in hands) == 60


@pytest.mark.parametrize(
    ("ranking", "counts"),
    [
        (HOLDEM, [1, 9, 156, 156, 1277, 10, 858, 858, 2860, 1277]),
        (SHORT, [1, 5, 72, 120, 72, 6, 252, 252, 504, 120]),
        (SHORT_TRIPS, [1, 5, 72, 120, 72, 252, 6, 252, 504, 120]),
    ],
)
def test_five_cards_have_7462_strengths_and_1404_in_short_deck(ranking, counts):
    # Suits matter only as "all alike", so two suit patterns for each set of ranks cover all hands.
    by_strength = {}
    for ranks in combinations_with_replacement(range(ranking.deck[0].rank, 13), 5):
        for suits in (0, 0, 0, 0, 0), (3, 2, 1, 0, 3):
            cards = {DECK[4 * rank + suit] for rank, suit in zip(ranks, suits, strict=True)}
            if len(cards) == 5:
                hand = ranking.evaluate(cards)
                by_strength[hand.strength] = hand.category
    best_first = [by_strength[strength] for strength in range(sum(counts), 0, -1)]
    assert len(by_strength) == sum(counts) in (7462, 1404)
    assert list(Counter(best_first).items()) == list(zip(ranking.categories, counts, strict=True))


@pytest.mark.parametrize("ranking", [HOLDEM, SHORT, SHORT_TRIPS])
def test_seven_cards_are_worth_their_best_five(ranking):
    rng = random.Random(1)
    two_suits = [card for card in ranking.deck if card.suit < 2]
    for deck in [ranking.deck, two_suits, ranking.deck[-24:]] * 700:
        cards = rng.sample(deck, rng.choice([6, 7]))
        hand = ranking.evaluate(cards)
        assert hand.strength == max(ranking.strength(five) for five in combinations(cards, 5))
        assert set(hand.cards) <= set(cards)
        assert ranking.strength(hand.cards) == hand.strength


@pytest.mark.parametrize(
    ("ranking", "peer"),
    [(HOLDEM, pokerkit.StandardHighHand), (SHORT, pokerkit.ShortDeckHoldemHand)],
)
def test_pokerkit_sorts_hands_the_same_way(ranking, peer):
    rng = random.Random(2)
    hands = sorted((rng.sample(ranking.deck, 5) for _ in range(3000)), key=ranking.strength)
    theirs = [peer("".join(cards)) for cards in hands]
    if ranking.short_deck:  # venues, and so libraries, differ on these two classes
        theirs = [hand for hand in theirs if hand.entry.label != "Three of a kind"]
    assert theirs == sorted(theirs)


@pytest.mark.parametrize(
    ("ranking", "cards", "name", "best"),
    [
        (HOLDEM, "Kc Kd 8h 7s 6c 3d 2h", "pair of kings", "Kd Kc 8h 7s 6c"),
        (HOLDEM, "Jc Jd 6h 6s 3c 3d 2h", "two pair, jacks and sixes", "Jd Jc 6s 6h 3d"),
        (HOLDEM, "6c 6d 6h 2s 2c 2d Ah", "full house, sixes full of twos", "6h 6d 6c 2s 2d"),
        (HOLDEM, "Ac 2d 3h 4s 5c Kd Kh", "straight, five high", "5c 4s 3h 2d Ac"),
        (HOLDEM, "Qc Kd Ah 2s 3c", "high card, ace", "Ah Kd Qc 3c 2s"),
        (HOLDEM, "Ts Js Qs Ks As 9s", "royal flush", "As Ks Qs Js Ts"),
        (HOLDEM, "As 2s 3s 4s 5s 6d Ks", "straight flush, five high", "5s 4s 3s 2s As"),
        (HOLDEM, "9c 9d 9h 9s 2c 2d Qh", "four of a kind, nines", "9s 9h 9d 9c Qh"),
        (SHORT, "As 6d 7c 8s 9c 9d 9h", "straight, nine high", "9h 8s 7c 6d As"),
        (SHORT_TRIPS, "As 6d 7c 8s 9c 9d 9h", "three of a kind, nines", "9h 9d 9c As 8s"),
        (SHORT, "Ks As 6d 7c 8s", "high card, ace", "As Ks 8s 7c 6d"),
        (three(), "Ad 2c 3s", "straight, A-2-3", "3s 2c Ad"),
        (three(), "Kd Ac 2s", "high card, ace", "Ac Kd 2s"),
        (three(), "2h 3h 5h", "flush, five high", "5h 3h 2h"),
        (three(), "9c Kh 9d", "pair of nines", "9d 9c Kh"),
        (three(rule_235="off"), "2h 3h 5c", "high card, five", "5c 3h 2h"),
    ],
)
def test_a_hand_is_named_in_full_with_its_best_cards(ranking, cards, name, best):
    hand = ranking.evaluate(cards)
    assert (hand.name, " ".join(hand.cards)) == (name, best)


def test_a_hand_is_announced_in_japanese():
    assert word(HOLDEM.evaluate("Kc Kd 8h 7s 6c").phrase, "ja") == "Kのワンペア"


@pytest.mark.parametrize(
    ("ranking", "hands", "board", "winners", "reason"),
    [
        (three(), "9c9dKh 9s9hAc", "", (1,), "kicker decides: ace beats king"),
        (three(), "QdKsAh Ad2c3s", "", (0,), "lowest straight"),
        (three(), "2d3s4h Ad2c3h", "", (0,), "lowest straight"),
        (three(a23="second"), "JdQsKh Ad2c3s", "", (1,), "second-best"),
        (three(a23="second"), "QdKdAd Ac2c3c", "", (0,), "second-best"),
        (three(), "2c3d5h AsAcAd", "", (0,), "beats any trips"),
        (three(), "2c3d5h AsAcAd 4h4sJc", "", (2,), "Pair ranks above"),
        (three(rule_235="aces"), "2c3d5h KsKcKd", "", (1,), "Trips ranks above"),
        (three(rule_235="aces"), "2c3d5h AsAcAd KsKcKd", "", (2,), "beats A-A-A"),
        (three(rule_235="off"), "2c3d5h AsAcAd", "", (1,), "Trips ranks above"),
        (three(), "AsKs9d AhKh9c", "", (0, 1), "suits never rank"),
        (HOLDEM, "AdKh 2d2h", "5c6d7h8s9c", (0, 1), "equal"),
        (HOLDEM, "AsQs KhKd", "KsJs6s6h9c", (1,), "Full house ranks above Flush"),
        (SHORT, "AsQs KhKd", "KsJs6s6h9c", (0,), "Flush ranks above Full house"),
        (HOLDEM, "Ad7h As9d", "Ac9c7s2d2h", (1,), "nine beats seven"),
        (HOLDEM, "Ad3h As2d", "AcKcQs9d7h", (0, 1), "equal"),
    ],
)
def test_a_verdict_says_who_wins_and_why(ranking, hands, board, winners, reason):
    verdict = judge(ranking, hands.split(), board)
    assert verdict.winners == winners
    assert reason in word(verdict.reasons)


def test_235_trips_and_a_pair_beat_each_other_in_a_circle():
    ranking = three()
    low, trips, pair = map(ranking.evaluate, ["2c3d5h", "8s8h8d", "4h4sJc"])
    for winner, loser in (low, trips), (trips, pair), (pair, low):
        assert ranking.beats(winner, loser)
        assert not ranking.beats(loser, winner)


@pytest.mark.parametrize(
    ("ranking", "hands", "board", "code"),
    [
        (HOLDEM, ["AsKs", "AsQd"], "2c3c4c", "duplicate_card"),
        (HOLDEM, ["AsKs"], "", "poker_hand_size"),
        (HOLDEM, ["AsKsQs"], "2c3c4c", "hole_cards_size"),
        (HOLDEM, ["AsKs"], "2c3c4c5c6c7c", "board_size"),
        (SHORT, ["AsKs"], "5c6c7c", "card_not_in_deck"),
        (three(), ["AsKs"], "", "zhajinhua_hand_size"),
        (three(), ["AsKsQs"], "2c3c4c", "zhajinhua_has_no_board"),
        (three(), [], "", "no_hands"),
    ],
)
def test_hands_that_cannot_be_judged_are_refused(ranking, hands, board, code):
    with pytest.raises(InvalidCards) as caught:
        judge(ranking, hands, board)
    assert caught.value.code == code
    assert str(caught.value)
