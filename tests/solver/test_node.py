import doctest
from pathlib import Path

import pytest

from mudan import Call, Card, Check, Fold, Holdem, MudanError, Raise, solver

pytestmark = pytest.mark.slow

GAME = Holdem(small_blind=1, big_blind=2)


@pytest.fixture(scope="module")
def polar():
    """The nuts or nothing against a bluff-catcher, whose solution is in every textbook."""
    return solver.solve(GAME, ["AA,33", "KK"], "Qd8h5c2s7d", 100, 100, (1,), (), 1e-4)


@pytest.fixture(scope="module")
def turn():
    ranges = ["TT+,AJs+,A5s,AQo:0.5", "JJ-77,AQs-ATs,T9s"]
    return solver.solve(GAME, ranges, "Tc7c7d3c", 200, 500, (0.5,), (1,), 0.01)


def test_a_pot_bet_is_one_third_bluffs_and_is_called_half_the_time(polar):
    assert polar.value == pytest.approx(0.75, abs=1e-3)
    assert polar.at().mix("AA")[Raise(to=100)] == pytest.approx(1, abs=0.01)
    assert polar.at().mix("3s3h")[Raise(to=100)] == pytest.approx(0.5, abs=0.01)
    assert polar.at("bet 100").mix() == pytest.approx({Fold(): 0.5, Call(): 0.5}, abs=0.01)


def test_evs_are_in_big_blinds_from_the_node_on(polar):
    assert polar.at().ev("AA") == pytest.approx(75, abs=0.5)
    assert polar.at().ev(player=1) == pytest.approx(12.5, abs=0.1)
    assert polar.at("all-in").action_evs("KK") == pytest.approx({Fold(): 0, Call(): 0}, abs=0.5)
    assert polar.at("bet 100 call").ev("AA") == pytest.approx(150)
    assert polar.at("bet 100 fold").ev("33") == pytest.approx(100)


def test_a_range_narrows_by_what_was_played(polar):
    held = polar.at("bet 100").range(0)
    assert len(held) == 12
    assert (held["AsAh"], held["3d3c"]) == pytest.approx((1, 0.5), abs=0.01)


@pytest.mark.parametrize("line", ["", "check", "bet 100 call", "bet 100 call Ks check"])
def test_the_two_evs_share_the_pot(turn, line):
    node = turn.at(line)
    assert node.ev(player=0) + node.ev(player=1) == pytest.approx(node.pot / 2, abs=0.01)


def test_a_hands_ev_is_its_mix_of_its_actions(turn):
    node = turn.at("check check As check")
    for hand in node.range():
        mix, evs = node.mix(hand), node.action_evs(hand)
        assert sum(mix.values()) == pytest.approx(1)
        assert sum(mix[action] * evs[action] for action in mix) == pytest.approx(
            node.ev(hand), abs=0.01
        )


def test_mirrored_cards_give_mirrored_answers_in_the_real_suits(turn):
    hearts, spades = turn.at("check check Ah"), turn.at("check check As")
    assert "AsKs" in hearts.range()
    assert "AsKs" not in spades.range()
    assert hearts.action_evs("AsKs") == spades.action_evs("AhKh")


def test_a_line_is_actions_and_cards_or_text(turn):
    node = turn.at(Check(), Raise(to=100), Call(), Card("Jd"))
    assert (node.pot, node.player, node.board[-1]) == (400, 0, "Jd")
    for other in (
        turn.at("Check, BET 100, call, J♦"),
        turn.at("check").at("raise to 100 call", "jd"),
    ):
        assert other.mix() == node.mix()


@pytest.mark.parametrize(
    ("ask", "says"),
    [
        (lambda spot: spot.at("bet 70"), "no 'bet 70' at that point. It has: check, bet 100"),
        (lambda spot: spot.at(Fold()), "no 'fold'"),
        (lambda spot: spot.at("all-in"), "no 'all-in'"),
        (lambda spot: spot.at("shove"), "no 'shove'"),
        (lambda spot: spot.at(["check", 100]), "no 100"),
        (lambda spot: spot.at("Jd"), "no 'Jd'"),
        (lambda spot: spot.at("check check check"), "a card comes next"),
        (lambda spot: spot.at("check check").mix(), "a card comes next"),
        (lambda spot: spot.at("check check Tc"), "Tc"),
        (lambda spot: spot.at("bet 100 fold Jd"), "is over"),
        (lambda spot: spot.at().mix("72o"), "cannot hold '72o'"),
        (lambda spot: spot.at("check check As").ev("AsAh"), "cannot hold"),
        (lambda spot: spot.at().ev(player=2), "0 or 1"),
    ],
)
def test_a_wrong_question_is_refused_with_its_cause(turn, ask, says):
    with pytest.raises(MudanError, match=says):
        ask(turn)


def test_the_manuals_examples_run():
    page = Path(__file__).parents[2] / "docs/solver.md"
    failed, tried = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)
