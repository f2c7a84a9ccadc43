import json
import subprocess
import sys

import pytest


def mudan(*args):
    command = [sys.executable, "-m", "mudan", *args]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)


def test_rank_names_each_hand_and_says_who_wins_and_why():
    done = mudan("rank", "holdem", "J♠ 3♠", "10h 10d", "--board", "Jc,6d,6h,2c,9s")
    assert done.stdout.splitlines() == [
        "Hand 1: two pair, jacks and sixes  [J♠ J♣ 6♥ 6♦ 9♠]",
        "Hand 2: two pair, tens and sixes  [10♥ 10♦ 6♥ 6♦ J♣]",
        "",
        "Hand 1 wins.",
        "Two pair on both sides, so the rank decides: jack beats ten.",
    ]


@pytest.mark.parametrize(("lang", "name"), [("ja", "8のスリーカード"), ("zh", "豹子8")])
def test_rank_speaks_the_language_asked_for(lang, name):
    assert name in mudan("rank", "zhajinhua", "8s8h8d", "--lang", lang).stdout


def test_rank_takes_house_rules_and_prints_json():
    rules = ["--rule", "a23=second", "--rule", "units=1,2,4", "--json"]
    report = json.loads(mudan("rank", "zhajinhua", "JcQdKs", "Ad2c3s", *rules).stdout)
    assert report["winners"] == [1]
    assert report["hands"][1]["name"] == "straight, A-2-3"


def test_rank_gives_a_bonus_to_each_winner_who_earns_one_and_to_no_loser():
    rules = ["--rule", "trips_bonus=10", "--rule", "straight_flush_bonus=5"]
    done = mudan("rank", "zhajinhua", "AsAhAd", "7s8s9s", "2c3d5h", "7h8h9h", *rules)
    assert [line for line in done.stdout.splitlines() if "bonus" in line] == [
        f"Hand {number} earns a bonus of 5 antes from each player who takes none of the pot."
        for number in (2, 4)
    ]


@pytest.mark.parametrize(
    ("args", "status", "named"),
    [
        ("short-deck As5s --board 6c7c8c", 1, "5s is not in this game's deck"),
        ("zhajinhua AsKsQs AsKdQd --lang ja", 1, "Asが重複"),
        ("zhajinhua AsKsQs --rule a23=top", 1, "lowest, second"),
        ("zhajinhua AsKsQs --rule a23", 1, "name=value"),
        ("omaha AsKsQsJs", 1, "zhajinhua, holdem, short-deck"),
        ("holdem", 2, "HAND"),
    ],
)
def test_rank_refuses_bad_input_without_a_traceback(args, status, named):
    done = mudan("rank", *args.split())
    assert (done.returncode, done.stdout) == (status, "")
    assert named in done.stderr
    assert "Traceback" not in done.stderr
