import json
import subprocess
import sys
from pathlib import Path

import pytest

from mudan import Holdem

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    folder = tmp_path_factory.mktemp("learner")
    (folder / "examples").symlink_to(ROOT / "examples")
    command = [sys.executable, "examples/learner.py", "--hands", "6000", "--rounds", "3"]
    subprocess.run(command, cwd=folder, check=True)
    return folder


@pytest.mark.parametrize("opponent", ["random", "always-call"])
def test_a_short_training_already_wins_in_the_arena(trained, opponent):
    players = ["examples.learner:Learner", opponent]
    command = [sys.executable, "-m", "mudan", "arena", "holdem", *players, "--json", "--jobs", "1"]
    done = subprocess.run(
        [*command, "--hands", "1200"], cwd=trained, capture_output=True, check=True
    )
    learner = json.loads(done.stdout)["players"][0]
    assert (learner["low"] > 0, learner["faults"]) == (True, 0)


@pytest.mark.parametrize("players", [3, 9])
def test_it_plays_at_tables_of_other_sizes_and_stacks(trained, monkeypatch, players):
    monkeypatch.chdir(trained)
    from examples.learner import Learner

    hand = Holdem().deal(range(900, 900 + 700 * players, 700), seed=players)
    while (seat := hand.to_act) is not None:
        hand.act(seat, Learner().choose(hand.view(seat)))
    assert hand.is_settled
