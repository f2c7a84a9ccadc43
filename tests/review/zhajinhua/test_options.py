import pytest

from mudan import Call, Compare, Fold, Look, Raise, Zhajinhua, odds
from mudan.history import History
from mudan.review import advise, grade, review
from tests.bots.poker.spots import played

USUAL = Zhajinhua()


def seen(cards, game=USUAL, seats=3, actions=()):
    """The view of seat 0 once it has looked."""
    deck = " ".join(card + " ??" * (seats - 1) for card in cards.split())
    return played(game.deal([20_000] * seats, deck=deck), [*actions, Look()])


@pytest.mark.parametrize(
    ("game", "cards"),
    [
        (USUAL, "As Ad Ac"),
        (USUAL, "2s 3d 5c"),
        (USUAL, "9s 9d 4c"),
        (Zhajinhua(straight_beats_flush=True), "Ks 9s 4s"),
        (Zhajinhua(lowest_rank=9, suits_break_ties=True), "Ts Td Qc"),
    ],
)
def test_equity_against_a_blind_player_is_the_calculators(game, cards):
    expected = odds.equity(game, [cards, "random"]).equity[0]
    assert advise(seen(cards, game, seats=2)).equity == pytest.approx(expected, abs=0.0051)


def test_the_first_turn_heads_up_has_the_solutions_value():
    advice = advise(USUAL.deal([20_000] * 2, seed=1).view(0))
    assert (advice.method, advice.options[0].action) == ("solved", Call())
    # The game is worth -0.12 to the first player, who has paid one ante.
    assert advice.options[0].value == pytest.approx(0.88, abs=0.04)
    assert advise(USUAL.deal([2000] * 2, seed=1).view(0)).method == "estimated"


def test_every_legal_action_is_valued():
    game = Zhajinhua(units=(1, 2, 3, 4, 5, 6, 8, 10))
    view = seen("Ks Kd 4c", game, seats=5, actions=[Call()] * 5)
    legal = view.legal
    for action in Fold(), *map(Raise, legal.raise_to), *map(Compare, legal.compare_with):
        assert action in [option.action for option in grade(view, action).options]


def test_a_bonus_adds_to_what_a_fold_gives_up():
    plain, with_bonus = (seen("7s 7d 7c", game) for game in (USUAL, Zhajinhua(trips_bonus=10)))
    assert grade(with_bonus, Fold()).loss - grade(plain, Fold()).loss == pytest.approx(20, abs=0.5)


def test_a_blind_fold_gives_up_a_free_look():
    decision = grade(USUAL.deal([20_000] * 5, seed=1).view(0), Fold())
    assert (decision.street, decision.equity, decision.grade) == ("blind", 0.2, "mistake")


def test_a_look_out_of_turn_is_graded_as_at_the_next_turn():
    reviews = []
    for moves in [(1, Look()), (0, Call())], [(0, Call()), (1, Look())]:
        hand = USUAL.deal([20_000] * 3, seed=1)
        for seat, action in [*moves, (1, Call())]:
            hand.act(seat, action)
        reviews.append(review(History.from_hand(hand), 1))
    early, in_turn = reviews
    assert [(d.move, d.action) for d in early] == [(0, Look()), (2, Call())]
    assert [d.options for d in early] == [d.options for d in in_turn]
