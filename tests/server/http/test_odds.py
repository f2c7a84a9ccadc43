from itertools import combinations

import pytest

from mudan import MudanError
from mudan.cards import DECK
from mudan.server.http.api import odds as api
from tests.support.server import Server

pytestmark = pytest.mark.slow

HOLDEM = {"name": "holdem"}


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("odds")) as server:
        http, url = server.player("Ann").http, f"{server.url}/api/odds"
        yield lambda path="", **body: http.post(url + path, json=body, timeout=200).json()


def test_an_answer_has_equity_and_classes(ask):
    answer = ask(game=HOLDEM, players=["AhKh", "QsQd"])
    assert answer["exact"]
    assert answer["equity"][0] == pytest.approx(0.462145, abs=1e-6)
    assert answer["classes"][1]["high_card"] == 0


def test_house_rules_are_part_of_the_game(ask):
    game = {"name": "zhajinhua", "rule_235": "off"}
    assert ask(game=game, players=["2c3d5h", "8s8h8d"])["compare"] == [0, 1]


def test_a_large_question_is_sampled_and_always_alike(ask):
    answer = ask(game=HOLDEM, players=["random"] * 10)
    assert not answer["exact"]
    assert ask(game=HOLDEM, players=["random"] * 10) == answer


def test_a_range_is_laid_out_in_cells(ask):
    cells = ask("/grid", game=HOLDEM, range="KK+,AhKh:0.5")["cells"]
    assert cells.keys() == {"AA", "KK", "AKs"}
    assert cells["AKs"] == {"AcKc": 0, "AdKd": 0, "AhKh": 0.5, "AsKs": 0}


@pytest.mark.parametrize(
    ("players", "code"),
    [
        (["AA"] * 3, "ranges_clash"),
        (["AA," * 17_000, "KK"], "range_too_long"),
        (["random"] * 11, "player_count"),
        ([1, 2], "bad_request"),
    ],
)
def test_refusals_have_codes(ask, players, code):
    assert ask(game=HOLDEM, players=players)["error"]["code"] == code


def test_a_solvers_export_is_taken_and_each_range_is_told_back(ask):
    export = ",".join(f"{a}{b}: 0.12345678901234567" for a, b in combinations(DECK, 2))
    answer = ask(game=HOLDEM, players=[export, "KQs+,JJ:0,22,AhJh:.5", "2c3d"], board="7c8d9hTs")
    everything, few, hand = answer["ranges"]
    assert (everything["hands"], len(everything["terms"]), hand) == (163.7, 169, None)
    assert few["terms"] == ["22", "AKs", "AhJh:0.5", "KQs"]
    assert few["warnings"][0]["params"]["meant"] == "JJ:0.22"


@pytest.mark.parametrize(
    ("question", "field"),
    [
        ({"players": ["AA", "KZ"]}, "players.1"),
        ({"players": ["AhKh", "AhQh"]}, "players.1"),
        ({"players": ["AA:0", "KK"]}, "players.0"),
        ({"players": ["AhKh", "KK"], "board": "Ah2c3c"}, "board"),
        ({"players": ["AA", "KK"], "board": "2c3c4c5c6c7c"}, "board"),
        ({"players": ["AA", "KK"], "dead": "1x"}, "dead"),
    ],
)
def test_a_refusal_names_its_field(ask, question, field):
    assert ask(game=HOLDEM, **question)["error"]["params"]["field"] == field


def test_work_past_the_limit_is_dropped(monkeypatch):
    monkeypatch.setattr(api, "_MOST_SECONDS", -1)
    with pytest.raises(MudanError, match="too much work"):
        api.answer_odds(api.OddsQuestion(api.Holdem(), ["AA", "KK"]))
