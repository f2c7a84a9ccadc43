"""Zhajinhua's regional rules: the bonus, straights over flushes, suits and the stripped deck."""

import random
from itertools import combinations, product

import pytest

from mudan import Call, Compare, Fold, InvalidCards, InvalidRules, Zhajinhua, history
from mudan.games.events import BonusPaid, Compared, Showed, Won
from mudan.ranking import ZhajinhuaRanking, judge
from mudan.text import word
from tests.games.playing import deal, events, play

BONUS = Zhajinhua(ante=10, trips_bonus=5, straight_flush_bonus=2)
RANKINGS = [
    Zhajinhua(straight_beats_flush=straights, suits_break_ties=suits, lowest_rank=lowest, a23=a23)
    for straights, suits in product([False, True], repeat=2)
    for lowest, a23 in [(2, "second"), (3, "lowest"), (10, "lowest")]
]


def sort_key(game, cards):
    """The rules' own words, stated without the ranking's code."""
    ranks = sorted(("23456789TJQKA".index(card[0]) + 2 for card in cards), reverse=True)
    is_suited, is_wheel = len({card[1] for card in cards}) == 1, ranks == [14, 3, 2]
    is_run = is_wheel or ranks == list(range(ranks[0], ranks[0] - 3, -1))
    suit = max("dchs".index(card[1]) for card in cards if card.rank + 2 == ranks[0])
    if is_wheel:
        ranks = [13.5] if game.a23 == "second" else [3]
    if len(set(ranks)) == 1 and not is_wheel:
        level = 5
    elif is_run or is_suited:
        level = 4 if is_run and is_suited else 3 if is_run == game.straight_beats_flush else 2
    else:
        level = int(len(set(ranks)) == 2)
        ranks.sort(key=ranks[:].count, reverse=True)
    return level, ranks, suit * game.suits_break_ties


@pytest.mark.parametrize("game", RANKINGS, ids=lambda game: str(game.house_rules))
def test_every_hand_stands_where_the_rules_put_it(game):
    found = {
        (str(key), game.ranking.value_of(cards).strength): key
        for cards in combinations(game.ranking.deck, 3)
        for key in [sort_key(game, cards)]
    }
    in_order = [strength for _, strength in sorted(found, key=found.get)]
    assert in_order == list(range(1, len(found) + 1))


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        ("As2d3d", "Ah2s3s"),  # the ace is highest, in A-2-3 too
        ("KsKd4d", "KhKc4s"),  # the better suit of a high pair
        ("3d3cKh", "3s3hKc"),  # the odd card, where it is the highest
        ("9c5d2d", "9d5s2s"),  # clubs beat diamonds
        ("5s3d2d", "5h3s2s"),
    ],
)
def test_the_highest_cards_suit_breaks_a_tie(better, worse):
    assert judge(Zhajinhua().ranking, [worse, better]).winners == (0, 1)
    verdict = judge(Zhajinhua(suits_break_ties=True).ranking, [worse, better])
    assert verdict.winners == (1,)
    assert "suit decides" in word(verdict.reasons[0])


def test_a_challenger_wins_a_tie_by_suit():
    game = Zhajinhua(suits_break_ties=True, compare_from=1)
    hand = play(deal(game, [900, 900], "AsQd9d AhQs9s"), "v1")
    assert events(hand, Compared)[0].loser == 1


def test_a_stripped_deck_limits_the_cards_and_the_seats():
    seats = [Zhajinhua(lowest_rank=rank).most_players for rank in range(7, 11)]
    assert seats == [10, 9, 8, 6]
    game = Zhajinhua(lowest_rank=10)
    assert min(card.rank for card in game.deal([100] * 6, seed=1).deck) == 8
    with pytest.raises(InvalidRules, match="2 to 6 players"):
        game.deal([100] * 7)
    with pytest.raises(InvalidCards, match="9s is not in this game's deck"):
        game.ranking.evaluate("9sTsJs")
    assert Zhajinhua(lowest_rank=3).ranking.evaluate("As3d4c").category == "high_card"


def test_the_classes_still_answer_for_the_usual_rules():
    assert (Zhajinhua.most_players, len(ZhajinhuaRanking.deck)) == (10, 52)
    assert ZhajinhuaRanking.categories[2:4] == ("flush", "straight")


def test_a_bonus_hand_that_wins_blind_and_unopposed_is_turned_up_and_paid():
    hand = play(deal(BONUS, [500] * 3, "AsAhAd 2c4d9h 7s7h7d"), "fold fold")
    assert hand.payoffs == (-60, -60, 120)
    assert hand.view(None).known == ((), (), ("7s", "7h", "7d"))
    assert events(hand, Won)[0].hand.category == "trips"
    assert hand.view(0).paid == (10, 10, 10)


def test_a_hand_that_loses_earns_no_bonus():
    game = Zhajinhua(ante=10, cap=2, trips_bonus=5)
    hand = play(deal(game, [500] * 2, "AsAhAd 2c3d5h"), "call")
    assert (hand.payoffs, events(hand, BonusPaid)) == ((-20, 20), [])


def test_a_winner_without_a_bonus_stays_hidden():
    hand = play(deal(BONUS, [500] * 2, "AsAhAd KsKh2d"), "fold")
    assert (hand.payoffs, events(hand, Showed)) == ((-10, 10), [])


def test_sharers_pay_each_other_nothing_and_a_short_player_pays_them_in_order():
    game = Zhajinhua(ante=10, cap=2, straight_flush_bonus=2)
    hand = play(deal(game, [500, 500, 35, 10], "7s8s9s 7h8h9h 2c4d9d 2d4cKc"), "call")
    assert events(hand, BonusPaid) == [BonusPaid(2, 0, 20), BonusPaid(2, 1, 5)]
    assert hand.stacks == (525, 520, 0, 0)


@pytest.mark.parametrize("seed", range(3))
def test_mixed_rules_pay_as_stated_and_read_back_from_any_seat(seed):
    rng, paid = random.Random(seed), 0
    for _ in range(60):
        game = Zhajinhua(
            ante=3,
            max_rounds=2,
            compare_from=1,
            lowest_rank=rng.choice([9, 10]),
            suits_break_ties=rng.random() < 0.5,
            straight_beats_flush=rng.random() < 0.5,
            trips_bonus=rng.choice([0, 4]),
            straight_flush_bonus=7,
        )
        stacks = [rng.randint(3, 40) for _ in range(rng.randint(2, 6))]
        hand = game.deal(stacks, seed=rng.getrandbits(32))
        while not hand.is_over:
            compares = [Compare(seat) for seat in hand.legal.compare_with[:1]]
            hand.act(hand.to_act, rng.choice([Fold(), *[Call()] * 5, *compares]))
        record = history.History.from_hand(hand)
        expected = [a - b for a, b in zip(stacks, hand.view(None).paid, strict=True)]
        winners = [won.seat for won in events(hand, Won)]
        for won in events(hand, Won):
            expected[won.seat] += won.amount
            level = sort_key(game, record.cards[won.seat])[0]
            bonus = 3 * {5: game.trips_bonus, 4: game.straight_flush_bonus}.get(level, 0)
            for seat in set(range(len(stacks))) - set(winners):
                amount = min(bonus, expected[seat])
                expected[seat] -= amount
                expected[won.seat] += amount
                paid += amount
        assert list(hand.stacks) == expected
        for seen in record, record.seen_by(None), record.seen_by(0):
            [read] = history.loads(history.dumps([seen]))
            assert (read.game, read.finishing_stacks) == (game, hand.stacks)
    assert paid
