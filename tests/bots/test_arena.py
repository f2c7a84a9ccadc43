import json
import statistics
import sys
from collections import Counter

import pytest

from bench import exploitability
from mudan import history
from mudan.bots.arena.scores import student_t
from mudan.cli.main import main

OWN_BOTS = """
import os
from mudan import Fold, Raise

class Folder:
    def choose(self, view):
        print("thinking")
        return Fold()

class Cheat:
    def choose(self, view):
        return Raise(10**9)

class Broken:
    def choose(self, view):
        raise ValueError("[bold]no\\x1b[2J idea")

class Crasher:
    def choose(self, view):
        os._exit(3)

class Mute:
    pass
"""


@pytest.fixture
def arena(capsys, tmp_path, monkeypatch):
    (tmp_path / "own_bots.py").write_text(OWN_BOTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))

    def run(words, status=0):
        with pytest.raises(SystemExit) as stop:
            main(["arena", "--jobs", "1", "--seed", "5", *words.split()])
        output = capsys.readouterr().out
        assert stop.value.code == status
        return json.loads(output) if "--json" in words else output

    return run


@pytest.mark.parametrize("game", ["zhajinhua", "holdem", "short-deck"])
def test_duplicate_deals_cancel_the_luck_of_the_cards(arena, game):
    result = arena(f"{game} always-call always-call --seats 5 --hands 98 --json")
    assert (result["hands"], result["deals"]) == (100, 20)
    scores = [(p["seats"], p["per_100"], p["low"], p["high"]) for p in result["players"]]
    assert scores == [(1, 0, 0, 0), (4, 0, 0, 0)]


def test_a_users_bot_that_always_folds_loses_its_blinds(arena):
    mine, theirs = arena("holdem own_bots:Folder all-in --hands 40 --json")["players"]
    assert (mine["per_100"], theirs["per_100"], mine["faults"]) == (-75, 75, 0)


@pytest.mark.parametrize(("name", "cause"), [("Cheat", "IllegalAction"), ("Broken", "[bold]no ")])
def test_a_bot_that_fails_folds_and_is_reported(arena, name, cause):
    report = arena(f"holdem own_bots:{name} all-in --hands 40")
    assert "-75.0" in report
    assert "40 faults" in report
    assert cause in report
    assert "\x1b" not in report


@pytest.mark.parametrize("game", ["zhajinhua", "holdem", "short-deck --rule fixed_entry=3"])
def test_saved_hands_replay_to_the_reported_rate_and_interval(arena, game):
    result = arena(f"{game} casual random --seats 3 --hands 180 --save hands.phhs --json")
    hands, by_deal = list(history.read("hands.phhs")), Counter()
    for number, hand in enumerate(hands):
        seat = hand.players.index("casual 1")
        by_deal[number // 3] += (hand.finishing_stacks[seat] - hand.starting_stacks[seat]) / 3
    assert len(hands) == 180
    assert len({hand.cards for hand in hands[:3]}) == 1
    assert {hand.players.index("casual 1") for hand in hands[:3]} == {0, 1, 2}
    casual = result["players"][0]
    margin = 2.001 * statistics.stdev(by_deal.values()) / 60**0.5
    assert casual["per_100"] == pytest.approx(statistics.mean(by_deal.values()))
    assert casual["high"] - casual["per_100"] == pytest.approx(margin, rel=1e-3)


def test_the_result_is_the_same_for_any_number_of_jobs(arena):
    match = "holdem casual own_bots:Folder random --hands 450 --json"
    assert arena(match) == arena(f"{match} --jobs 2")


@pytest.mark.parametrize(
    ("words", "code"),
    [
        ("omaha casual", "unknown_game"),
        ("holdem casual expert", "arena_unknown_bot"),
        ("holdem casual never-look", "arena_zhajinhua_only"),
        ("holdem casual nowhere:Bot", "arena_cannot_load"),
        ("holdem casual own_bots:Missing", "arena_cannot_load"),
        ("holdem casual own_bots:Mute", "arena_not_a_bot"),
        ("holdem casual own_bots:Crasher --jobs 2", "arena_worker_died"),
        ("short-deck casual --seats 10", "arena_seats"),
        ("holdem casual casual casual --seats 2", "arena_seats"),
        ("holdem casual --seats 0", "arena_seats"),
        ("holdem casual --save no/such/folder.phhs", "arena_cannot_save"),
    ],
)
def test_bad_input_is_named(arena, words, code):
    assert arena(f"{words} --json", status=1)["error"]["code"] == code


@pytest.mark.parametrize(("degrees", "published"), [(1, 12.706), (9, 2.262), (30, 2.042)])
def test_intervals_widen_for_few_deals(degrees, published):
    assert student_t(degrees) == pytest.approx(published, rel=2e-3)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "opponent"),
    [("holdem", "always-call"), ("short-deck", "always-call"), ("short-deck", "odds")],
)
def test_strong_wins_clearly_even_in_a_short_match(game, opponent):
    """It exploits nobody, so a short match shows this only with most of the luck taken out."""
    so_far = exploitability.rates(exploitability.GAMES[game], opponent, 0, 100, 3001)
    assert next(rate for played, rate in so_far if played == 200).high < -10


@pytest.mark.slow
def test_all_in_pots_are_also_paid_at_equity(arena):
    result = arena("holdem all-in tight --hands 600 --effort 0 --json")
    won, adjusted = (tight := result["players"][1]), tight["adjusted"]
    assert result["effort"] == 0
    assert adjusted["high"] - adjusted["low"] < 0.6 * (won["high"] - won["low"])
    assert won["low"] < adjusted["per_100"] < won["high"]
    assert sum(p["adjusted"]["per_100"] for p in result["players"]) == pytest.approx(0, abs=1e-6)
