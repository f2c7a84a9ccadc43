import pytest

from mudan import Call, Check, Compare, Fold, Holdem, Look, Raise, Zhajinhua
from mudan.history import History
from mudan.history.decisions import decisions
from mudan.review import Decision, LikelyRange, Option
from mudan.review.summary import Tally, lines, summarise, tally
from mudan.review.summary.habits import Chance
from mudan.review.summary.luck import all_in_luck
from mudan.review.summary.tallies import Mark
from mudan.text import LANGUAGES, Phrase, word

MIX = (Option(Fold(), 0.1, 0), Option(Call(), 0.2, 0), Option(Raise(1), 0.3, 0))
MIX += (Option(Look(), 0.15, 0), Option(Compare(0), 0.25, 0))


def play(game, stacks, moves, deck=None):
    hand = game.deal(stacks, deck=deck, seed=1)
    for action in moves:
        hand.act(hand.to_act, action)
    return History.from_hand(hand)


def habits(history, seat, equity=None):
    """What each chance came to, given a coach that offers `MIX` at every turn."""
    graded = [
        Decision(
            street=stage(view),
            round=getattr(view, "round", 0) or 0,
            position="button",
            unit="big_blind",
            pot=1,
            price=1,
            pot_odds=0.5,
            equity=equity,
            ranges=(LikelyRange(0, ()),),
            options=MIX,
            sentence=Phrase("grade.best"),
            move=move,
            action=action,
        )
        for move, view, action in decisions(history, seat)
    ]
    return [(chance.habit, chance.taken) for chance in tally(history, graded, seat).chances]


def stage(view):
    if not view.game.has_board:
        return "seen" if view.cards else "blind"
    return {0: "preflop", 3: "flop", 4: "turn", 5: "river"}[len(view.board)]


def test_each_poker_figure_counts_only_the_turns_that_offered_it():
    opened, three_bet, continued = [Raise(300)], [Raise(900), Fold(), Call()], [Raise(900), Fold()]
    hand = play(Holdem(), [10_000] * 3, opened + three_bet + continued)
    first_in = [("vpip", True), ("preflop_raise", True)]
    assert habits(hand, 2) == [
        *first_in,
        ("fold_to_three_bet", False),
        ("fold_to_continuation_bet", True),
    ]
    assert habits(hand, 0) == [*first_in, ("three_bet", True), ("continuation_bet", True)]
    assert habits(hand, 1) == [("vpip", False), ("preflop_raise", False)]


def test_a_bet_into_the_raiser_is_no_continuation_bet():
    hand = play(Holdem(), [10_000] * 2, [Raise(300), Call(), Raise(200), Fold()])
    assert [name for seat in (0, 1) for name, _ in habits(hand, seat) if "contin" in name] == []


@pytest.mark.parametrize(("equity", "name"), [(0.3, "compare_behind"), (0.7, "compare_ahead")])
def test_zhajinhua_counts_early_looks_folds_and_compares_by_their_chances(equity, name):
    hand = play(Zhajinhua(compare_from=1), [20_000] * 2, [Look(), Compare(1)])
    assert habits(hand, 0, equity) == [("early_look", True), ("fold", False), (name, True)]


@pytest.mark.slow
def test_luck_is_what_an_all_in_won_above_its_equity_in_each_pot():
    # Aces are all in for the main pot alone. On the turn two kings and two queens are left of 42.
    deck = "As Ks Qs Ah Kh Qh 3c 2d 7c 9d 3d 4c 3h Qd"
    moves = [Call(), Call(), Check(), *[Check()] * 3, Raise(900), Raise(2900), Call()]
    hand = play(Holdem(), [1000, 3000, 3000], moves, deck)
    lucks = [all_in_luck(hand, seat) for seat in range(3)]
    assert lucks[0] == pytest.approx(-3000 * 38 / 42)
    assert lucks[2] == pytest.approx(7000 * 40 / 42)
    assert sum(lucks) == pytest.approx(0, abs=1e-6)
    assert tally(hand, [], 2).luck == pytest.approx(70 * 40 / 42)


def test_a_showdown_with_no_cards_to_come_has_no_luck():
    hand = play(Holdem(), [1000] * 2, [Call(), *[Check()] * 5, Raise(900), Call()])
    assert all_in_luck(hand, 0) is None


def marked(*marks, chances=(), game="holdem", luck=None):
    found = [Mark(n, street, "button", *rest) for n, (street, *rest) in enumerate(marks)]
    return Tally(game, -3, luck, tuple(found), tuple(chances))


def test_a_summary_puts_the_costliest_first_and_counts_no_ungraded_decision():
    summary = summarise(
        [
            marked(("preflop", "good", 0.1), ("flop", "mistake", 2), ("turn", None, 0)),
            marked(("preflop", "best", 0), ("river", "blunder", 30), luck=-8),
            marked(("blind", "inaccuracy", 1), game="zhajinhua"),
        ]
    )
    assert (summary.decisions, summary.graded, summary.accuracy) == (6, 5, 0.4)
    assert [(c.hand, c.move, c.loss) for c in summary.costliest] == [
        (1, 1, 30),
        (0, 1, 2),
        (2, 0, 1),
    ]
    holdem, zhajinhua = summary.games
    assert (holdem.net, holdem.cost, holdem.luck, zhajinhua.luck) == (-6, 32, -8, None)
    assert [leak.name for leak in holdem.streets] == ["river", "flop", "preflop"]
    assert summary.is_small_sample
    for lang in LANGUAGES:
        assert [text for line in lines(summary) if "{" in (text := word(line, lang))] == []
    assert "you would be at +2.0 BB" in "".join(map(word, lines(summary)))


@pytest.mark.parametrize(
    ("taken", "count", "strong", "verdict"),
    [
        (19, 19, 0.1, "small_sample"),
        (12, 100, 0.1, "in_line"),
        (25, 100, 0.1, "too_often"),
        (1, 100, 0.1, "too_seldom"),
        (1, 100, 0, "in_line"),
    ],
)
def test_a_habit_is_judged_only_by_a_gap_that_chance_would_not_make(taken, count, strong, verdict):
    hands = [marked(chances=[Chance("three_bet", n < taken, strong)]) for n in range(count)]
    ((habit,),) = [game.habits for game in summarise(hands).games]
    assert (habit.verdict, habit.taken) == (verdict, taken)
    assert habit.strong == pytest.approx(strong)
