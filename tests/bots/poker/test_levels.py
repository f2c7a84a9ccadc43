"""How the poker players play, spot by spot."""

from collections import Counter

import pytest

from mudan import Call, Check, Fold, Raise, ShortDeck, bots, odds
from mudan.bots.poker.standard import preflop
from mudan.bots.poker.standard.boards import survey
from mudan.bots.poker.standard.opponent_model import CHARACTERS
from mudan.bots.poker.standard.ranges import Reading
from mudan.cards import parse_cards
from tests.bots.poker.spots import HOLDEM, every_holding, holding, spot

pytestmark = pytest.mark.slow
TO_THE_RIVER = [Raise(250), Call(), *[Check()] * 4]


def shares(level, view, hands=None):
    """How often each kind of action is taken, over `hands` or over a sample of all."""
    hands = hands or every_holding(view)[::7]
    bot = bots.create(level, seed=1)
    taken = Counter(type(bot.choose(holding(view, cards))) for cards in hands)
    return Counter({kind: count / len(hands) for kind, count in taken.items()})


@pytest.mark.parametrize("level", bots.LEVELS)
def test_more_hands_are_played_on_the_button_than_under_the_gun(level):
    early, late = spot(seats=6), spot([Fold()] * 3, seats=6)
    assert shares(level, early)[Fold] > shares(level, late)[Fold] + 0.08


@pytest.mark.parametrize("level", bots.LEVELS)
def test_a_larger_bet_gets_more_folds(level):
    small, large = (spot([*TO_THE_RIVER, Raise(bet)]) for bet in (100, 1000))
    assert shares(level, large)[Fold] > shares(level, small)[Fold] + 0.15


@pytest.mark.parametrize("level", bots.LEVELS)
def test_nothing_is_sometimes_bluffed_and_a_set_is_mostly_bet(level):
    river = spot([*TO_THE_RIVER, Check()])
    nothing = ["6c5d", "Tc2d", "Jc7d", "Qc6d", "QcJd"]
    assert 0 < shares(level, river, nothing * 40)[Raise] < 0.95
    assert shares(level, river, ["KhKs"] * 50)[Raise] > 0.5


@pytest.mark.parametrize("level", bots.LEVELS)
def test_a_shove_is_called_with_aces_and_not_with_rags(level):
    shove = spot([Raise(10_000)])
    assert shares(level, shove, ["AhAs"] * 30) == {Call: 1}
    assert shares(level, shove, ["7h2s"] * 30) == {Fold: 1}


def test_strong_goes_all_in_before_the_flop_only_when_short():
    bot = bots.create("strong", seed=1)
    short, deep = (holding(spot(stack=stack), "Ah7s") for stack in (800, 10_000))
    assert [bot.choose(short) for _ in range(40)].count(Raise(800)) > 20
    assert Raise(10_000) not in [bot.choose(deep) for _ in range(40)]


def test_strong_mixes_its_sizes_and_sometimes_traps():
    bot, turn = bots.create("strong", seed=1), spot([Raise(250), Call(), Check(), Check()])
    answers = {bot.choose(holding(turn, cards)) for cards in ["Kh7s", "KhQs", "9h8s"] * 40}
    assert Check() in answers
    assert len(answers) >= 3


def test_in_short_deck_strong_does_not_four_bet_middling_hands():
    hand = ShortDeck().deal([10_000] * 2, seed=1)
    for action in (Raise(500), Raise(1700)):
        hand.act(hand.to_act, action)
    reraised = hand.view(hand.to_act)
    assert shares("strong", reraised, ["AhTs", "KhQs", "ThTs"] * 30)[Raise] < 0.1
    assert shares("strong", reraised, ["AhAs"] * 30)[Raise] > 0.5


def test_each_raise_narrows_a_range():
    def share_of_premiums(actions):
        table = Reading(spot(actions, seats=6), CHARACTERS)
        return table.ranges[2][:, -5:].sum()

    opened = [Raise(300)]
    four_bet = [*opened, Raise(1000), *[Fold()] * 4, Raise(2500)]
    assert share_of_premiums([]) == pytest.approx(30 / 1326)
    assert 4 * 30 / 1326 < share_of_premiums(opened) < share_of_premiums(four_bet) / 2


@pytest.mark.parametrize("game", [HOLDEM, ShortDeck(), ShortDeck(trips_beat_straight=True)])
@pytest.mark.parametrize(
    ("board", "error"), [("", 0.01), ("Kh9h6s", 0.04), ("Kh9h6sQd", 0.02), ("Kh9h6sQd7c", 1e-5)]
)
@pytest.mark.parametrize("cards", ["AsAd", "Th8h", "Jc6d"])
def test_prospects_agree_with_the_odds_calculator(game, board, error, cards):
    street = survey(game.ranking, parse_cards(board)) if board else None
    starting = preflop.starting_hands(game.ranking)
    beats, chances, possible = (street or starting).prospects(parse_cards(cards))
    weights = possible if board else possible * starting.sizes
    trials = None if board else 200_000
    exact = odds.equity(game, [cards, "random"], board=board, trials=trials, seed=1, threads=1)
    assert chances @ beats @ weights / weights.sum() == pytest.approx(exact.equity[0], abs=error)
