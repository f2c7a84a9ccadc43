import json
from threading import Event

import numpy as np
import pytest

from mudan import Zhajinhua
from mudan.bots.zhajinhua import files
from mudan.bots.zhajinhua.summary import DATA
from mudan.bots.zhajinhua.training import checkpoints, run
from mudan.cli.main import main
from mudan.errors import MudanError

QUICK = ["zhajinhua", "--rule", "max_rounds=2", "--effort", "0.002"]


def train(capfd, *args):
    with pytest.raises(SystemExit) as ended:
        main(["train", *map(str, args)])
    return ended.value.code, *capfd.readouterr()


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.slow
def test_an_interrupted_run_resumes_and_ends_as_an_unbroken_one_does(tmp_path, capfd, monkeypatch):
    monkeypatch.setattr(run, "POLICY_BATCHES", 4000)
    status, out, err = train(capfd, *QUICK, "-o", tmp_path / "whole", "--json", "--jobs", 3)
    result = json.loads(out)
    assert status == 0
    assert "self-play: 8 of 8" in err
    assert result["exploitability"]["card_removal"] > 0
    assert [file["same_as_shipped"] for file in result["files"]] == [False] * 3

    def interrupt(part, done, _total):
        if (part, done) == ("first-seat", 5):
            raise KeyboardInterrupt

    game, folder = Zhajinhua(max_rounds=2), tmp_path / "broken"
    with pytest.MonkeyPatch.context() as patch, pytest.raises(KeyboardInterrupt):  # noqa: PT012
        patch.setattr(checkpoints, "SECONDS_BETWEEN", -1)
        run.train(game, folder, seed=1, effort=0.002, threads=1, progress=interrupt)
    _, _, err = train(capfd, *QUICK, "-o", folder)
    assert "first-seat: 4 of 6" in err
    assert "first-seat: 0 of 6" not in err
    assert contents(folder) == contents(tmp_path / "whole")
    assert set(contents(folder)) == set(contents(DATA))

    train(capfd, *QUICK, "-o", folder, "--seed", 2)
    assert contents(folder)[files.POLICY] != contents(tmp_path / "whole")[files.POLICY]


class Counting:
    def __init__(self):
        self.planned, self.iterations, self.table = 9, 0, np.zeros((2, 32), np.float32)

    def iterate(self):
        self.iterations += 1
        self.table[1] += self.iterations

    def tables(self):
        return {"table": self.table}


def test_a_stopped_part_saves_its_last_iteration(tmp_path):
    stop, path, resumed, reports = Event(), tmp_path / "part.checkpoint", Counting(), []
    checkpoints.run(Counting(), path, stop, lambda done, _: done == 3 and stop.set())
    checkpoints.run(resumed, path, Event(), lambda done, _: reports.append(done))
    assert reports[0] == 3
    assert resumed.table[:, 0].tolist() == [0, 45]


@pytest.mark.parametrize(
    ("args", "status", "words"),
    [
        (["omaha"], 1, "omaha"),
        (["zhajinhua", "--rule", "max_rounds=11"], 1, "at most 5 units and 10 rounds"),
        (["holdem", "--effort", "2"], 1, "zhajinhua only"),
        (["zhajinhua", "--effort", "nan"], 2, "above 0"),
        (["zhajinhua", "--seed", "-1"], 2, "--seed"),
    ],
)
def test_bad_input_is_named_and_nothing_is_written(tmp_path, capfd, args, status, words):
    ended, _, err = train(capfd, *args, "-o", tmp_path / "out")
    assert ended == status
    assert words in err
    assert not (tmp_path / "out").exists()


def test_an_output_folder_that_is_a_file_is_refused(tmp_path, capfd):
    (tmp_path / "taken").write_text("mine")
    status, _, err = train(capfd, *QUICK, "-o", tmp_path / "taken")
    assert status == 1
    assert "Cannot write to" in err
    assert (tmp_path / "taken").read_text() == "mine"


def test_damaged_pickled_and_newer_files_are_refused(tmp_path):
    path = tmp_path / files.POLICY

    def refusal():
        with pytest.raises(MudanError) as error:
            files.read_policy(tmp_path)
        return error.value.code

    path.write_bytes((DATA / files.POLICY).read_bytes()[:500])
    assert refusal() == "strategy_unreadable"
    np.savez(path, version=1, weights=np.array([object()]))
    assert refusal() == "strategy_unreadable"
    np.savez(path, version=2)
    assert refusal() == "strategy_version"
