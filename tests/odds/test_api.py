import pytest

from mudan import MudanError
from mudan.server.api import odds as api
from tests.support.server import Server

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
        (["AA," * 600, "KK"], "range_too_long"),
        (["random"] * 11, "player_count"),
        ([1, 2], "bad_request"),
    ],
)
def test_refusals_have_codes(ask, players, code):
    assert ask(game=HOLDEM, players=players)["error"]["code"] == code


def test_work_past_the_limit_is_dropped(monkeypatch):
    monkeypatch.setattr(api, "_MOST_SECONDS", -1)
    with pytest.raises(MudanError, match="too much work"):
        api.answer_odds(api.OddsQuestion(api.Holdem(), ["AA", "KK"]))
