import json
import signal
import subprocess
import sys

import pytest

from mudan.cli.main import main

pytestmark = pytest.mark.slow

POLAR = "holdem", "AA,33", "KK", "--board", "Qd8h5c2s7d", "--pot", "100", "--stack", "100"


@pytest.fixture
def run(capsys):
    def run(*args, status=0):
        with pytest.raises(SystemExit) as ended:
            main(["solve", *args])
        assert ended.value.code == status
        return capsys.readouterr()

    return run


def test_json_has_the_value_and_every_hand(run):
    answer = json.loads(run(*POLAR, "--bets", "1", "--json").out)
    assert answer["value"] == pytest.approx(0.75, abs=0.003)
    assert answer["exploitability"] <= 0.003
    node = answer["node"]
    assert node["actions"] == [{"type": "check"}, {"type": "raise", "to": 100}]
    assert len(node["hands"]) == 12
    assert node["hands"]["AsAh"]["mix"] == pytest.approx([0, 1], abs=0.01)
    assert node["hands"]["AsAh"]["ev"] == pytest.approx(150, abs=2)


def test_the_table_has_a_row_for_each_kind_of_hand(run):
    lines = [line.split() for line in run(*POLAR).out.splitlines()]
    assert " ".join(lines[2]) == "Hand Combos Check Bet 50 Bet 100 EV"
    assert [line[:2] for line in lines[3:6]] == [["All", "12.0"], ["AA", "6.0"], ["33", "6.0"]]
    assert "KsKh" in run(*POLAR, "--line", "bet 100", "--combos").out
    assert "Nobody acts" in run(*POLAR, "--line", "bet 100, call").out


def test_stakes_set_the_least_bet_and_the_unit(run):
    node = json.loads(run(*POLAR, "--bets", "0.1,1", "--rule", "big_blind=20", "--json").out)[
        "node"
    ]
    assert [action.get("to") for action in node["actions"]] == [None, 20, 100]
    assert node["ev"] == pytest.approx(75 / 20, abs=0.02)


@pytest.mark.parametrize("sizes", [["25%", "river=all-in"], ["turn:0.25, River: all in"]])
def test_sizes_may_differ_by_street(run, sizes):
    spot = "short-deck", "AA", "KK", "--board", "Qd8h6c7d", "--pot", "100", "--stack", "900"
    flags = [word for size in sizes for word in ("--bets", size)]
    for line, bet in ("", 25), ("check check Js", 900):
        node = json.loads(run(*spot, *flags, "--line", line, "--json").out)["node"]
        assert node["actions"][1:] == [{"type": "raise", "to": bet}]


@pytest.mark.parametrize(("lang", "word"), [("ja", "チェック"), ("zh", "过牌")])
def test_it_answers_in_the_language_asked_for(run, lang, word):
    assert word in run(*POLAR, "--lang", lang).out


def test_bad_input_exits_with_1_and_bad_usage_with_2(run):
    assert "bet 50, bet 100" in run(*POLAR, "--line", "bet 70", status=1).err
    assert "'rivr'" in run(*POLAR, "--bets", "rivr=1", status=1).err
    assert "Hold'em" in run("zhajinhua", *POLAR[1:], status=1).err
    assert json.loads(run(*POLAR, "QQ", "--json", status=1).out)["error"]["code"]
    assert "--stack" in run(*POLAR[:-2], status=2).err


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGINT to send")
def test_a_long_run_shows_progress_and_stops_on_ctrl_c():
    spot = "holdem", "TT+,AK", "99+,AQ+", "--board", "Js8s3d", "--pot", "100", "--stack", "200"
    with subprocess.Popen(
        [sys.executable, "-m", "mudan", "solve", *spot, "--exploitability=1e-9", "--threads=2"],
        stderr=subprocess.PIPE,
        text=True,
        # A shell's background job inherits a SIGINT that is ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            assert process.stderr.readline().startswith("Solving")
            process.send_signal(signal.SIGINT)
            assert process.wait(60) == 130
            assert "Traceback" not in process.stderr.read()
        finally:
            process.kill()
