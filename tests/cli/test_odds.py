import json
import signal
import subprocess
import sys

import pytest

from mudan.cli.main import main

pytestmark = pytest.mark.slow


@pytest.fixture
def run(capsys):
    def run(*args, status=0):
        with pytest.raises(SystemExit) as ended:
            main(["odds", *args])
        assert ended.value.code == status
        return capsys.readouterr()

    return run


def test_json_has_equity_and_says_that_it_is_exact(run):
    answer = json.loads(run("holdem", "AhKh", "QsQd", "--json").out)
    assert answer["equity"] == pytest.approx([0.462145, 0.537855], abs=1e-6)
    assert answer["exact"] is True


def test_the_table_gives_equity_win_and_tie(run):
    lines = run("holdem", "AhKh", "QsQd", "--board", "Qh Jh 2c 2d", "--dead", "3h").out.splitlines()
    assert lines[1].split() == ["1.", "AhKh", "2.33%", "2.33%", "0.00%"]
    assert lines[-1].startswith("Exact")


def test_it_says_what_a_range_came_to_and_warns_of_a_decimal_comma(run):
    said = run("holdem", "QJs+", "AA,KK:0,22", "--board", "3c 4d 8h 9s")
    assert "1. 12 hands, 0.9% of all: AKs KQs QJs" in said.out
    assert "write KK:0.22" in said.err


def test_it_samples_when_exact_would_be_slow_and_says_so(run):
    out = run("holdem", "AA", "random", "random", "--seed", "1").out
    assert "Std. error" in out
    assert "would take too long" in out
    assert "Sampled from 1,000,000" in out


def test_trials_and_a_seed_repeat(run):
    args = "short-deck", "AK", "QQ", "--trials", "50000", "--seed", "3", "--json"
    answer = json.loads(run(*args, "--threads", "1").out)
    assert (answer["exact"], answer["trials"]) == (False, 50_000)
    assert json.loads(run(*args, "--threads", "2").out) == answer


def test_house_rules_are_respected(run):
    for rule, equity in ("trips", [1, 0]), ("aces", [0, 1]):
        out = run("zhajinhua", "2c3d5h", "8s8h8d", "--rule", f"rule_235={rule}", "--json").out
        assert json.loads(out)["equity"] == json.loads(out)["compare"] == equity


@pytest.mark.parametrize(("lang", "word"), [("en", "Trips"), ("ja", "比べ"), ("zh", "豹子")])
def test_every_table_is_in_the_language_asked_for(run, lang, word):
    players = "2c3d5h", "trips", "flush"
    assert word in run("zhajinhua", *players, "--classes", "--lang", lang).out


def test_bad_input_exits_with_1_and_bad_usage_with_2(run):
    assert "Ah" in run("holdem", "AhKh", "AhQd", status=1).err
    assert "[bold]" in run("holdem", "[bold]", "AA", status=1).err
    assert "--exact" in run("holdem", "AA", "KK", "--exact", "--trials", "5", status=2).err


def test_a_command_does_not_inherit_the_last_ones_flags(run, capsys):
    run("holdem", "AhKh", "AhQd", "--lang", "zh", "--json", status=1)
    with pytest.raises(SystemExit):
        main(["train", "omaha"])
    out, err = capsys.readouterr()
    assert (out, err.isascii()) == ("", True)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGINT to send")
@pytest.mark.parametrize("method", [["--exact"], ["--trials", str(10**12)]])
def test_a_long_run_shows_progress_and_stops_on_ctrl_c(method):
    args = "odds", "holdem", "AK", "random", "random", "--threads", "2", *method
    with subprocess.Popen(
        [sys.executable, "-m", "mudan", *args],
        stderr=subprocess.PIPE,
        text=True,
        # A shell's background job inherits a SIGINT that is ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            assert process.stderr.readline().startswith("Calculating")
            process.send_signal(signal.SIGINT)
            assert process.wait(60) == 130
            assert "Traceback" not in process.stderr.read()
        finally:
            process.kill()


def test_after_any_first_run_no_command_compiles(run):
    run("holdem", "AhKh", "QsQd")
    script = """
from contextlib import suppress
from numba.core import event
from mudan.cli.main import main

with event.install_recorder("numba:compile") as compiled:
    for question in "zhajinhua pair trips", "holdem AK QQ --classes", "holdem" + " TT+" * 9:
        with suppress(SystemExit):
            main(["odds", *question.split()])
assert not compiled.buffer
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    assert done.stdout.count(b"Win") == 3
