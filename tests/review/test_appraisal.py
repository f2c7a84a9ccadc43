import pytest

from mudan import Call, Fold, Raise
from mudan.review.appraisal import Appraisal, Estimate, judge, options_of
from tests.bots.poker.spots import spot

POT, RAISE = 10, Raise(900)


def judged(action, fold=0.0, call=(0.0, 0.0), raised=(0.0, -9.0), closes=False):
    estimates = [
        Estimate(Fold(), fold, 0.0, True),
        Estimate(Call(), *call, closes),
        Estimate(RAISE, *raised, False),
    ]
    options = options_of(estimates, POT)
    appraisal = Appraisal(estimates, 0.5, (), "estimated", ())
    return options, judge(spot([Raise(300)]), action, appraisal, options, POT)


@pytest.mark.parametrize(
    ("loss", "expected"), [(0.2, "good"), (0.3, "inaccuracy"), (0.9, "mistake"), (3.1, "blunder")]
)
def test_the_grade_follows_the_loss(loss, expected):
    assert judged(Call(), fold=1, call=(0, -loss))[1] == (expected, loss)


def test_a_mixed_action_is_good_or_has_no_grade():
    assert judged(Call(), fold=0.9, call=(0.1, -0.5))[1] == ("good", 0.5)
    assert judged(Call(), fold=0.9, call=(0.1, -5))[1] is None


def test_an_exact_value_overrules_the_frequencies():
    options, verdict = judged(Fold(), fold=1, call=(0, 2), closes=True)
    assert (options[0].action, options[0].frequency, verdict) == (Call(), 1, ("mistake", 2))


def test_an_estimate_that_beats_the_strategy_is_shown_as_its_equal():
    options, verdict = judged(RAISE, fold=1, call=(0, -1), raised=(0, 0.3))
    assert [(o.action, o.value) for o in options[:2]] == [(Fold(), 0), (RAISE, 0)]
    assert verdict == ("good", 0)
    assert judged(RAISE, fold=1, call=(0, -1), raised=(0, 4))[1] is None


def test_an_action_that_keeps_most_of_the_value_is_no_blunder():
    assert judged(Call(), call=(0, 22), raised=(1, 40))[1] == ("mistake", 18)
