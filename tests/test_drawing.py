import pickle
import re
from pathlib import Path

import pytest

from mudan import Fold, Holdem, MudanError, Zhajinhua, history, odds, solver


def words(thing):
    return re.sub(r"<[^>]*>", " ", thing._repr_html_()).split()


def tips(thing):
    cells = re.findall(r'<td title="([^"]*)"[^>]*>(\w+)<', thing._repr_html_())
    return {name: tip for tip, name in cells}


def test_a_hand_draws_every_card_and_a_view_only_those_that_it_knows():
    hand = Holdem().deal([10_000] * 2, deck="As 7c Th 2d")
    assert {"A♠", "10♥", "7♣", "2♦"} <= set(words(hand))
    assert {"A♠", "10♥", "7♣", "2♦", "?"} & set(words(hand.view(0))) == {"A♠", "10♥", "?"}


def test_a_history_draws_an_unknown_stack_as_a_question_mark():
    (hand,) = history.read(Path(__file__).parent / "history/cases/imports/phh-unknown-stacks.phh")
    assert "Ann SB ? ? ? -1" in " ".join(words(hand))


def test_a_history_draws_names_as_text():
    hand = Holdem().deal([10_000] * 2, seed=1)
    hand.act(1, Fold())
    drawn = history.History.from_hand(hand, ["<script>", "Bob"])._repr_html_()
    assert ("<script>" in drawn, drawn.count("&lt;script&gt;") > 1) == (False, True)


@pytest.mark.slow
def test_a_range_draws_its_grid_or_its_classes_and_is_still_text():
    opening = odds.Range("short-deck", "KK+, AKs:0.5")
    drawn = tips(opening)
    assert (len(drawn), drawn["KK"], drawn["AKs"], drawn["AKo"]) == (81, "100%", "50%", "")
    assert "trips 52 52.0% straight flush 48" in " ".join(
        words(odds.Range(Zhajinhua(), "straight-flush+"))
    )
    assert pickle.loads(pickle.dumps(opening)).share == opening.share
    with pytest.raises(MudanError, match="AKx"):
        odds.Range(Holdem(), "AKx")


@pytest.mark.slow
def test_a_solved_spot_draws_each_hands_mix():
    ranges = [odds.Range(Holdem(), "AA, 43s"), "QQ"]
    spot = solver.solve(Holdem(), ranges, board="Kd8h7c2s2d", pot=200, stack=200, bets=(1,))
    drawn = tips(spot)
    assert (drawn["AA"], drawn["QQ"]) == ("check (0%), bet 200 (100%)", "")
    assert tips(spot.at("bet 200"))["QQ"].startswith("fold")
    assert "Pot" in words(spot.at("bet 200, call"))


@pytest.mark.slow
def test_a_cell_is_as_full_as_the_range_holds_the_hands_that_the_board_leaves():
    spot = solver.solve(Holdem(), ["KK, 4s3s", "QQ"], board="Kd8h7c2s2d", pot=200, stack=200)
    cells = re.findall(r'(\d+%),#e6e6e6 0\)">(\w+)<', spot._repr_html_())
    assert cells == [("100%", "KK"), ("25%", "43s")]
