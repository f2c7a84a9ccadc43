import pickle
import subprocess
import sys
from itertools import count, islice
from random import Random

import pytest
from msgspec.structs import replace

from bench.rig import graded
from mudan import Call, Check, Fold, Holdem, Raise, ShortDeck, Zhajinhua, history
from mudan.errors import IllegalAction, MudanError
from mudan.games import GAMES
from mudan.history import History
from mudan.review import advise, grade, review
from mudan.text import LANGUAGES, word
from tests.bots.poker.spots import holding, spot

FAULTS = ("mistake", "blunder")


@pytest.mark.parametrize("kind", ["fold", "call"])
@pytest.mark.parametrize("game", GAMES)
def test_planted_blunders_are_caught(game, kind):
    grades = [grade(*graded.planted(game, kind, seed)).grade for seed in range(8)]
    assert [each for each in grades if each not in FAULTS] == []


@pytest.mark.parametrize("game", GAMES)
def test_no_sentence_disagrees_with_its_figures(game):
    rng, decisions = Random(1), []
    while len(decisions) < (2000 if game == "zhajinhua" else 80):
        hand = graded.any_hand(game, rng)
        decisions += [
            grade(*turn) for turn in graded.turns(hand, graded.any_players(hand, rng), rng)
        ]
    assert [fault for decision in decisions for fault in graded.disagreements(decision)] == []
    assert sum(decision.grade is not None for decision in decisions) > 0.9 * len(decisions)


def test_that_check_notices_a_figure_that_was_changed():
    decision = grade(holding(spot([Raise(10_000)]), "7s2h"), Call())
    assert graded.disagreements(decision) == []
    assert {"percents", "so fold"} <= set(graded.disagreements(replace(decision, equity=0.9)))
    assert "said loss" in graded.disagreements(replace(decision, loss=1.0))


@pytest.mark.parametrize("game", GAMES)
def test_cards_that_the_player_had_not_seen_change_nothing(game):
    pairs = filter(None, (graded.twice_reviewed(game, seed) for seed in count()))
    for one, other in islice(pairs, 4):
        assert one == other


@pytest.mark.parametrize("game", [Holdem(), ShortDeck(), Zhajinhua()], ids=lambda game: game.name)
def test_the_strong_player_loses_least_and_the_random_one_most(game):
    rng, losses = Random(2), {"random": [], "casual": [], "strong": []}
    for seed in range(8 if game.has_board else 100):
        players = rng.sample(list(losses), 3)
        for view, action in graded.turns(
            game.deal([100 * game.stake] * 3, seed=seed), players, rng
        ):
            losses[players[view.seat]].append(grade(view, action).loss or 0)
    random, casual, strong = (sum(each) / len(each) for each in losses.values())
    assert random > casual > strong


def test_few_of_pluribuss_decisions_are_called_mistakes(shared_data):
    hands = islice(history.read(shared_data / "phh/pluribus.phhs", hero="Pluribus"), 80)
    grades = [decision.grade for hand in hands for decision in review(hand)]
    assert grades.count(None) <= 0.1 * len(grades)
    assert sum(each in FAULTS for each in grades) <= 0.05 * len(grades)


@pytest.mark.parametrize("stacks", [(1, 70, 5000), (150, 10**13, 10**13), (120, 130, 260, 101)])
@pytest.mark.parametrize("game", [Holdem(ante=10), ShortDeck()], ids=lambda game: game.name)
def test_any_stacks_are_graded(game, stacks):
    rng = Random(3)
    for seed in range(3):
        for turn in graded.turns(game.deal(stacks, seed=seed), ["random"] * len(stacks), rng):
            assert graded.disagreements(grade(*turn)) == []


def test_a_hint_has_the_options_that_the_grade_will_have():
    view = holding(spot([Raise(300), Call()]), "KhQh")
    advice = advise(view)
    decision = grade(view, advice.options[0].action)
    assert (decision.options, decision.sentence) == (advice.options, advice.sentence)
    assert (decision.grade, decision.loss, decision.move) == ("best", 0, 2)
    assert pickle.loads(pickle.dumps(decision)) == decision
    assert len({word(decision.sentence, lang) for lang in LANGUAGES}) == 3


def test_a_hand_without_the_players_cards_or_stacks_gets_no_grade():
    hand = Holdem().deal([10_000] * 2, deck="?? As ?? Ad")
    hand.act(1, Raise(300))
    hand.act(0, Fold())
    recorded = History.from_hand(hand)
    [blind], [known] = review(recorded, 0), review(recorded, 1)
    assert (blind.grade, blind.loss, blind.ungraded) == (None, None, "unknown_cards")
    assert (blind.pot_odds, blind.options, known.grade) == (0.33, (), "best")
    [unsized] = review(replace(recorded, behind=(None, 0)), 1)
    assert (unsized.grade, unsized.ungraded) == (None, "unknown_stacks")


def test_what_cannot_be_graded_is_refused_by_name():
    hand = Holdem().deal([10_000] * 2, seed=1)
    with pytest.raises(IllegalAction):
        grade(hand.view(1), Check())
    for wrong, code in [
        (lambda: advise(hand.view(0)), "review_no_decision"),
        (lambda: advise(hand.view(None)), "review_no_decision"),
        (lambda: review(History.from_hand(hand)), "who_were_you"),
        (lambda: review(History.from_hand(hand), 2), "no_such_seat"),
    ]:
        with pytest.raises(MudanError) as error:
            wrong()
        assert error.value.code == code


def test_importing_it_loads_no_numpy():
    code = "import sys, mudan.review; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
