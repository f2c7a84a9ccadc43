"""The strong player's ranges before the flop, and its balance after it."""

from collections import Counter

import numpy as np
import pytest

from mudan import Call, Check, Fold, Holdem, Raise, ShortDeck, bots
from mudan.bots.arena.entrants import enter
from mudan.bots.poker.exploiters.equities import equities, unblocked
from mudan.bots.poker.strong import tracking
from mudan.bots.poker.strong.player import range_policy
from mudan.cards import parse_cards
from tests.bots.poker.spots import HOLDEM, every_holding, holding, played, spot

pytestmark = pytest.mark.slow
EFFORTS = pytest.mark.parametrize("effort", [0, 1])


def shares(view, effort=1):
    """How often each kind of action is taken, over the range that the player brings here."""
    own, taken = tracking.decision(view, effort).ranges[view.seat], Counter()
    for action, chances in range_policy(view, effort).items():
        taken[type(action)] += own @ chances
    return taken


def mix(view, cards, effort=1):
    return Counter(bots.create("strong", effort=effort).policy(holding(view, cards)))


def usual_raise(view, effort=1):
    mixes = range_policy(view, effort)
    return max((a for a in mixes if type(a) is Raise), key=lambda action: mixes[action].sum())


@pytest.mark.parametrize(("effort", "error"), [(1, 0.005), (0, 0.03)])
def test_ten_big_blinds_heads_up_is_the_known_push_or_fold(effort, error):
    first = spot(stack=1000)
    assert set(range_policy(first, effort)) == {Fold(), Raise(1000)}
    assert shares(first, effort)[Raise] == pytest.approx(0.583, abs=error)
    assert shares(spot([Raise(1000)], stack=1000), effort)[Call] == pytest.approx(0.374, abs=error)


@pytest.mark.parametrize(("folds", "pluribus"), [*enumerate([0.19, 0.21, 0.28, 0.39, 0.57])])
def test_six_seats_open_about_as_pluribus_does(folds, pluribus):
    taken = shares(spot([Fold()] * folds, seats=6))
    assert 1 - taken[Fold] == pytest.approx(pluribus, abs=0.08)
    assert taken[Call] < 0.01 or folds == 4


@pytest.mark.parametrize(("opener", "between"), [(0, 0), (0, 2), (1, 3), (2, 0), (3, 0), (3, 1)])
def test_an_opener_folds_to_about_half_of_three_bets(opener, between):
    actions = [Fold()] * opener
    actions += [usual_raise(spot(actions, seats=6)), *[Fold()] * between]
    actions += [usual_raise(spot(actions, seats=6)), *[Fold()] * (4 - opener - between)]
    assert 0.35 < shares(spot(actions, seats=6))[Fold] < 0.65


@pytest.mark.parametrize(
    "actions",
    [
        [Raise(250), Raise(850), Raise(2000), Raise(10_000), Fold(), Fold()],
        [Raise(250), Raise(850), Raise(2000), Fold(), Fold(), Fold(), Raise(10_000)],
        [Fold(), Raise(250), Raise(850), Fold(), Fold(), Raise(2200), Raise(10_000)],
    ],
)
def test_a_four_bet_and_a_shove_are_called_with_aces_and_not_with_ace_jack(actions):
    view = spot(actions, seats=6)
    assert mix(view, "AhJh") == {Fold(): 1}
    assert mix(view, "AhAs") == {Call(): 1}


@pytest.mark.parametrize("game", [HOLDEM, ShortDeck(), Holdem(ante=10, straddle=200)])
@pytest.mark.parametrize("seats", [3, 6, 9])
def test_a_short_stack_pushes_or_folds_and_pushes_more_when_shorter(game, seats):
    short, shorter = (played(game.deal([n] * seats, seed=1), []) for n in (1200, 600))
    assert set(range_policy(short, 1)) == {Fold(), Raise(short.legal.raise_to[-1])}
    assert 0.05 < shares(short)[Raise] < shares(shorter)[Raise]


def test_antes_widen_an_opening_range_and_a_larger_raise_narrows_a_defence():
    plain, antes = (played(g.deal([10_000] * 6, seed=1), []) for g in (HOLDEM, Holdem(ante=25)))
    assert shares(antes)[Fold] < shares(plain)[Fold] - 0.03
    raised = [spot([*[Fold()] * 3, Raise(to), Fold()], seats=6) for to in (200, 330, 900, 10_000)]
    folds = [shares(view)[Fold] for view in raised]
    assert folds == sorted(folds)
    assert folds[0] < 0.4 < 0.85 < folds[-1]


@EFFORTS
@pytest.mark.parametrize(("stack", "least", "most"), [(3_000, 0.1, 0.3), (10_000, 0.03, 0.13)])
def test_a_huge_open_shove_is_neither_paid_off_nor_let_through(effort, stack, least, most):
    assert least < shares(spot([Raise(stack)], stack=stack), effort)[Call] < most


def test_it_checks_to_the_raiser_on_the_flop():
    assert shares(spot([Raise(300), Call()])) == {Check: pytest.approx(1)}


@EFFORTS
@pytest.mark.parametrize("bet", [330, 777, 3100])
def test_a_check_on_the_river_after_a_bet_on_the_turn_does_not_give_up(effort, bet):
    actions = [Raise(300), Call(), Check(), Check()]
    actions += [usual_raise(spot(actions), effort), Call()]
    river = spot(actions)
    folds = shares(spot([*actions, Check(), Raise(bet)]), effort)[Fold]
    assert folds < 0.92
    # Calling the turn with nothing, to bluff when it checks, must gain little.
    stolen = shares(river, effort)[Check] * (folds * river.pot - (1 - folds) * bet)
    assert stolen - actions[-2].to < 0.15 * river.pot


@EFFORTS
@pytest.mark.parametrize("seats", [2, 3])
def test_every_size_on_the_river_holds_good_hands_and_bluffs(effort, seats):
    view = spot([*[Call()] * (seats - 1), *[Check()] * (3 * seats)], seats)
    own = tracking.decision(view, effort).ranges[view.seat]
    rival = equities(HOLDEM.ranking, parse_cards("2c2s"), view.board, np.random.default_rng(1))
    possible = own * unblocked(HOLDEM.ranking, parse_cards("2c2s"))
    bets = [c for a, c in range_policy(view, effort).items() if type(a) is Raise and own @ c > 0.04]
    assert bets
    for chances in bets:
        assert 0.05 < np.average(rival, weights=possible * chances) < 0.6


@EFFORTS
def test_the_caches_change_no_answer_and_all_hands_share_one_solve(effort):
    view = spot([Raise(270), Call(), Check(), Raise(333), Call(), Check(), Raise(1234)])
    tracking.forget()
    cold, solved = mix(view, "Kh7s", effort), tracking.decision(view, effort)
    for cards in every_holding(view)[::40]:
        assert tracking.decision(holding(view, cards), effort) is solved
    tracking.forget()
    mix(spot([Raise(270), Call(), Check(), Raise(333)]), "AhAs", effort)
    assert mix(view, "Kh7s", effort) == cold


@EFFORTS
@pytest.mark.parametrize("seats", [3, 6])
def test_a_board_that_everyone_plays_is_not_folded(effort, seats):
    hand = HOLDEM.deal([10_000] * seats, deck="?? " * 2 * seats + "?? Ad Kd Qd ?? Jd ?? Td")
    checked_down = [*[Call()] * (seats - 1), *[Check()] * (1 + 2 * seats)]
    view = played(hand, [*checked_down, Raise(9900), *[Call()] * (seats - 2)])
    assert mix(view, "7c2s", effort)[Call()] > 0.9


def test_a_decision_gives_values_and_the_opponents_range():
    view = spot([Raise(300), Call(), *[Check()] * 4, Check(), Raise(600)])
    made = tracking.decision(view, 1)
    usual = made.chances.argmax(axis=0)[np.unique(made.cluster_of)]
    values = made.values[:, np.unique(made.cluster_of)]
    assert values[0] == pytest.approx(0, abs=0.01)
    assert (values.max(axis=0) - values[usual, range(len(usual))]).mean() < 0.02 * view.pot
    before = tracking.decision(spot([Raise(300), Call(), *[Check()] * 4]), 1).ranges[1]
    assert np.abs(made.ranges[1] - before).sum() > 0.5


@pytest.mark.parametrize("game", [HOLDEM, ShortDeck(fixed_entry=3), Holdem(short_call="river")])
def test_the_full_effort_acts_legally_among_odd_players(game):
    players = [bots.create("strong", seed=1), enter("random", game, 1), enter("casual", game, 1)]
    for seats in (2, 2, 3, 9):
        hand = game.deal([900 + 2100 * seat for seat in range(seats)], seed=seats)
        while (seat := hand.to_act) is not None:
            view = hand.view(seat)
            assert all(view.legal.allows(action) for action in players[0].policy(view))
            hand.act(seat, players[seat % 3].choose(view))
