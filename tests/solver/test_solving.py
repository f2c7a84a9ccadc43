import json
import threading
import tracemalloc
from pathlib import Path

import numpy as np
import pytest

from mudan import Holdem, MudanError, Raise, ShortDeck, Zhajinhua, odds, solver
from mudan.solver import memory
from mudan.text import LANGUAGES

pytestmark = pytest.mark.slow

GAME = Holdem(small_blind=1, big_blind=2)
CASES = json.loads(Path(__file__).with_name("cases.json").read_bytes())


def solve(name, game=GAME, **changes):
    spot = {key: value for key, value in CASES[name].items() if key != "value"}
    return solver.solve(game, **spot | changes)


@pytest.mark.parametrize("name", CASES)
def test_it_finds_the_known_values(name):
    solution = solve(name)
    assert solution.exploitability <= 0.003
    assert solution.value == pytest.approx(CASES[name]["value"], abs=0.001)


def test_threads_change_nothing_and_none_is_left():
    before = threading.active_count()
    one, three = (solve("turn-paired", threads=count, exploitability=0.02) for count in (1, 3))
    line = "check bet 66 call Ks"
    assert one == three
    assert one.at(line).action_evs("AA") == three.at(line).action_evs("AA")
    assert threading.active_count() == before


def test_the_ranking_rule_decides_the_winner():
    for trips_win in False, True:
        game = ShortDeck(trips_beat_straight=trips_win)
        solution = solver.solve(game, ["KK", "QJ"], "Kd Tc 9h 7s 6d", 1000, 0)
        assert solution.value == pytest.approx(float(trips_win), abs=1e-6)


def test_ranges_may_be_weights_or_hands():
    text = solve("river-flush", ranges=["TT+", "AsKs"])
    assert solve("river-flush", ranges=[3 * odds.weights(GAME, "TT+"), ["As", "Ks"]]) == text


@pytest.mark.parametrize(
    "bets",
    [
        {"turn": ["50%", "all-in"], "river": 2},
        {"flop": (), "turn": "0.5, All In", "river": np.array([2.0])},
        [(0.5, "all-in"), (2,)],
        [(), (0.5, "all-in"), "2"],
    ],
)
def test_sizes_may_be_given_by_street(bets):
    solution = solve("turn-paired", bets=bets, raises=(), exploitability=1)
    assert solution.at().actions[1:] == (Raise(to=100), Raise(to=500))
    assert len(solution.at("bet 100").actions) == 2
    assert solution.at("check check 2d").actions[1:] == (Raise(to=400),)


def test_progress_is_told_and_can_stop_the_work():
    told = []

    def progress(iterations, exploitability):
        told.append((iterations, exploitability))
        if len(told) == 2:
            raise TimeoutError

    with pytest.raises(TimeoutError):
        solve("turn-paired", exploitability=1e-6, progress=progress, threads=2)
    (earlier, wider), (later, narrower) = told
    assert earlier < later
    assert wider > narrower


def test_a_target_below_rounding_ends_with_the_figure_reached():
    solution = solve("river-flush", ranges=["AA,A5s", "QQ,JJ"], bets=1, exploitability=1e-30)
    assert solution.exploitability < 1e-4


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"game": Zhajinhua()}, "solver_game"),
        ({"game": ShortDeck()}, "card_not_in_deck"),
        ({"board": ""}, "solver_board_size"),
        ({"board": "2c3c4c5c6c7c"}, "solver_board_size"),
        ({"board": "2c2c4c"}, "duplicate_card"),
        ({"board": None}, "unreadable_card"),
        ({"ranges": "AA"}, "solver_range_count"),
        ({"ranges": ["AA"] * 3}, "solver_range_count"),
        ({"ranges": ["AA", ""]}, "empty_range"),
        ({"ranges": ["AA", "QhQs"]}, "range_blocked"),
        ({"ranges": ["AsKs", "AsQs"]}, "ranges_clash"),
        ({"ranges": ["AA", "what"]}, "unreadable_poker_range"),
        ({"ranges": ["AA", [1.0, 0.5]]}, "bad_weights"),
        ({"pot": 0}, "bad_chips"),
        ({"pot": 10.5}, "bad_chips"),
        ({"stack": -1}, "bad_chips"),
        ({"stack": 10**400}, "bad_chips"),
        ({"bets": [0]}, "bad_size"),
        ({"bets": [float("nan")]}, "bad_size"),
        ({"bets": [10**400]}, "bad_size"),
        ({"bets": None}, "bad_size"),
        ({"raises": ["2.5x"]}, "bad_size"),
        ({"bets": {"preflop": [1]}}, "unknown_street"),
        ({"bets": {"turn": [1]}}, "street_without_sizes"),
        ({"bets": [[1], [1]]}, "street_count"),
        ({"exploitability": 0}, "bad_exploitability"),
        ({"exploitability": "1%"}, "bad_exploitability"),
        ({"exploitability": 10**400}, "bad_exploitability"),
        ({"exploitability": float("nan")}, "bad_exploitability"),
        ({"bets": -(10**400)}, "bad_size"),
        ({"ranges": {"AA", "KK"}}, "not_a_list"),
        ({"ranges": {"AA": 1, "KK": 0.5}}, "not_a_list"),
        ({"stack": 10**15, "raises": 1e-9}, "tree_too_deep"),
        ({"threads": 0}, "not_a_count"),
    ],
)
def test_bad_input_is_refused_by_name(changes, code):
    with pytest.raises(MudanError) as refusal:
        solve("river-flush", **changes)
    assert refusal.value.code == code
    assert len({refusal.value.message(lang) for lang in LANGUAGES}) == 3


def test_a_tree_too_big_is_refused_with_its_size(monkeypatch):
    monkeypatch.setattr(memory, "available", lambda: 50_000_000)
    with pytest.raises(MudanError, match=r"66,388 decisions .* only 50 MB") as refusal:
        solve("flop")
    monkeypatch.undo()
    solve("river-flush")  # so that loading the kernels is not measured
    tracemalloc.start()
    try:
        solve("flop", exploitability=1)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert refusal.value.params["need"] in (f"{round(peak / 1e6) + more} MB" for more in range(8))


def test_a_tree_too_big_to_count_is_refused_with_an_estimate():
    sizes = [0.01 * step for step in range(1, 12)]
    with pytest.raises(MudanError, match=r"roughly [\d,]+ decisions or more"):
        solve("flop", stack=10**9, bets=sizes, raises=sizes)


@pytest.mark.filterwarnings("error")
def test_sizes_may_be_32_bit_floats():
    narrow = solve("river-flush", bets=np.array([0.5, 1], np.float32))
    assert narrow.at().actions == solve("river-flush", bets=(0.5, 1)).at().actions
