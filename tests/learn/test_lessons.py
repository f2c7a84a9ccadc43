import pytest

from mudan import ShortDeck, Zhajinhua
from mudan.games import GAMES
from mudan.games.events import Called, Mucked, Raised, Won
from mudan.learn.chart import chart
from mudan.learn.guide import guide
from mudan.learn.lessons import LESSONS, show_down
from mudan.room.protocol.messages import Explained
from mudan.text import catalogue, word


def played(name):
    hand = LESSONS[name].deal()
    for action in LESSONS[name].line:
        hand.act(hand.to_act, action)
    show_down(hand)
    return hand


@pytest.mark.parametrize(
    ("name", "wins"),
    [
        ("odd-card", [(0, 600)]),
        ("straights", [(0, 1400)]),
        ("prices", [(1, 5600)]),
        ("two-three-five", [(2, 1600)]),
        ("first-hand", [(1, 2400)]),
        ("side-pot", [(1, 900), (2, 1800)]),
        ("flush-beats-full-house", [(0, 18)]),
    ],
)
def test_each_lesson_ends_as_its_text_says(name, wins):
    assert [(e.seat, e.amount) for e in played(name).events if isinstance(e, Won)] == wins


@pytest.mark.parametrize("name", LESSONS)
def test_the_learner_sees_the_hand_that_decides_a_lesson_and_hears_why(name):
    told = [event for step in guide(name).steps for event in step.events]
    assert not any(isinstance(getattr(event, "event", None), Mucked) for event in told)
    assert any(isinstance(event, Explained) for event in told)


def test_the_prices_lesson_charges_what_its_text_says():
    paid = [e.amount for e in played("prices").events if isinstance(e, Called | Raised)]
    assert paid == [400, 400, 400, 800, 400, 1200, 600]


@pytest.mark.parametrize("name", LESSONS)
def test_each_step_has_its_text_and_none_is_left_over(name):
    keys = {step.text.key for step in guide(name).steps} | {f"learn.lesson.{name}.about"}
    assert keys == {key for key in catalogue("en") if key.startswith(f"learn.lesson.{name}.")}


@pytest.mark.parametrize("game", [game() for game in GAMES.values()], ids=list(GAMES))
def test_the_chart_has_every_class_in_order(game):
    titles = [row.title.key.rpartition(".")[2] for row in chart(game).rows]
    assert tuple(titles) == game.ranking.categories


def test_the_chart_follows_the_house_rules():
    rows = chart(ShortDeck(trips_beat_straight=True)).rows
    assert word([row.title for row in rows[3:7]]) == "Flush, Full house, Three of a kind, Straight"
    notes = word([row.title for row in chart(Zhajinhua(a23="second", rule_235="aces")).special])
    assert "A-A-A only" in notes
    assert "second-best" in notes


def test_the_chart_shows_the_regional_rules():
    game = Zhajinhua(
        straight_beats_flush=True, suits_break_ties=True, lowest_rank=10, straight_flush_bonus=3
    )
    rows, special = chart(game).rows, chart(game).special
    assert [row.title.key.rpartition(".")[2] for row in rows][2:4] == ["straight", "flush"]
    assert [row.bonus for row in rows] == [0, 3, 0, 0, 0, 0]
    assert [row.title.key for row in special] == ["learn.special.stripped", "learn.special.suits"]
    assert special[0].name.key == "hand.zhajinhua.high_card"
