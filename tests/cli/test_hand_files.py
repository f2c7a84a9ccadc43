import json
import os
import pty
import subprocess
import sys

import pytest

from mudan.cli.main import main
from tests.history.hands import CASES, phh

LEGAL, ILLEGAL, STARS = (
    str(CASES / name) for name in ("legal.phhs", "illegal.phhs", "pokerstars-six-plus.txt")
)
SHOWDOWN = "d dh p1 AsAd, d dh p2 KhKd, d dh p3 ????, p3 f, p1 cbr 1000, p2 cc,"
SHOWDOWN += "d db 2c7d9h, d db 3s, d db 4c"


@pytest.fixture
def mudan(capsys):
    def run(*args):
        with pytest.raises(SystemExit) as stop:
            main([str(arg) for arg in args])
        return stop.value.code, *capsys.readouterr()

    return run


def lines(out):
    return [json.loads(line) for line in out.splitlines()]


def test_json_has_one_line_for_each_hand_and_goes_on_after_a_bad_one(mudan, tmp_path):
    early = tmp_path / "early.txt"
    early.write_text(phh("d dh p1 AsAd"))
    status, out, _ = mudan("replay", ILLEGAL, tmp_path / "missing", early, STARS, "--json")
    *refused, missing, stopped, first, _ = lines(out)
    assert status == 1
    assert [line["hand"] for line in refused] == list(range(1, 18))
    assert refused[0].keys() == {"file", "hand", "error"}
    assert refused[0]["error"].keys() == {"code", "message"}
    assert missing["error"]["code"] == "unreadable_file"
    assert (stopped["players"], stopped["finishing_stacks"]) == (["p1", "p2", "p3"], None)
    assert first == {
        "file": STARS,
        "hand": 1,
        "game": "short-deck",
        "players": ["A", "B: two", "C (3)"],
        "finishing_stacks": [39.5, 22, 28],
    }


@pytest.mark.parametrize(
    ("lang", "line"),
    [
        ("en", "[red]\\x1b[2J wins 2,000 from the pot with pair of aces"),
        ("ja", "Boがコール 900（オールイン）"),
        ("zh", "翻牌：2♣ 7♦ 9♥"),
    ],
)
def test_one_hand_is_told_as_a_story_and_names_stay_text(mudan, tmp_path, lang, line):
    file = tmp_path / "one.phh"
    file.write_text(phh(SHOWDOWN, players='["[red]\\u001b[2J", "Bo", "Cy"]'))
    status, out, _ = mudan("replay", file, "--lang", lang)
    assert status == 0
    assert line in out
    assert "\x1b" not in out


def test_many_hands_are_summed_up_and_the_bad_ones_named(mudan):
    status, out, err = mudan("replay", STARS, ILLEGAL)
    assert status == 1
    assert out.startswith("19 hands: 2 replayed, 17 refused.\n")
    assert "A: +11.50 in 2 hands" in out
    assert "illegal.phhs: Hand 7, action 5 (p1 cbr 599): " in err


def test_a_terminal_gets_a_progress_bar(tmp_path):
    file = tmp_path / "many.phhs"
    file.write_bytes((CASES / "legal.phhs").read_bytes() * 5)
    ours, theirs = pty.openpty()
    code = "from mudan.cli.main import main; main()"
    command = [sys.executable, "-c", code, "replay", str(file)]
    done = subprocess.run(
        command,
        stdout=subprocess.PIPE,
        stderr=theirs,
        env={**os.environ, "TERM": "xterm"},
        check=True,
    )
    os.close(theirs)
    drawn = os.read(ours, 65536)
    os.close(ours)
    assert b"Replaying" in drawn
    assert done.stdout.startswith(b"130 hands")


def test_a_rule_changes_the_verdict_and_a_wrong_one_is_refused(mudan):
    _, out, _ = mudan("replay", LEGAL, "--json", "--rule", "rule_235=off")
    assert [line["hand"] for line in lines(out) if "error" in line] == [4, 6, 8]
    status, _, err = mudan("replay", LEGAL, "--rule", "a23=best")
    assert status == 1
    assert "a23 cannot be 'best'" in err


def test_convert_goes_there_and_back(mudan, tmp_path):
    there, back = tmp_path / "there.phhs", tmp_path / "back.txt"
    assert mudan("convert", STARS, "--to", "phh", "-o", there) == (0, "", "")
    status, out, _ = mudan("convert", there, "--to", "pokerstars")
    back.write_text(out)
    results = [
        line["finishing_stacks"] for line in lines(mudan("replay", there, back, "--json")[1])
    ]
    assert status == 0
    assert results == [[39.5, 22, 28], [21, 27, 41.5]] * 2


def test_a_lone_hand_is_a_phh_unless_a_phhs_is_asked_for(mudan, tmp_path):
    file = tmp_path / "one.phh"
    file.write_text(phh(SHOWDOWN))
    assert mudan("convert", file, "--to", "phh")[1].startswith("variant = ")
    mudan("convert", file, "--to", "phh", "-o", tmp_path / "one.phhs")
    assert (tmp_path / "one.phhs").read_text().startswith("[1]\n")


def test_convert_names_what_it_leaves_out(mudan):
    status, out, err = mudan("convert", LEGAL, "--to", "pokerstars")
    assert status == 1
    assert out.count("PokerStars Hand #") == err.count("cannot hold Zhajinhua") == 13


def test_convert_loses_no_file(mudan, tmp_path):
    kept = tmp_path / "kept.phh"
    kept.write_text(phh(SHOWDOWN))
    assert mudan("convert", kept, "--to", "pokerstars", "-o", kept)[0] == 1
    assert mudan("convert", ILLEGAL, "--to", "phh", "-o", kept)[0] == 1
    assert kept.read_text() == phh(SHOWDOWN)
    assert "Cannot write" in mudan("convert", kept, "--to", "phh", "-o", tmp_path / "no/x")[2]
    assert mudan("convert", kept, "--to", "xls")[0] == 2


def test_wildcards_are_expanded_where_no_shell_has(mudan, tmp_path):
    folder = tmp_path / "[old]"
    folder.mkdir()
    for name in "a.phh", "b.phh":
        (folder / name).write_text(phh(SHOWDOWN))
    _, out, _ = mudan("replay", folder / "*.phh", folder / "*.txt", "--json")
    assert [line["file"] for line in lines(out)] == [
        str(folder / name) for name in ("a.phh", "b.phh", "*.txt")
    ]
    for source in folder / "?.phh", folder:
        assert "also an input" in mudan("convert", source, "--to", "phh", "-o", folder / "b.phh")[2]


def test_convert_makes_no_file_for_hands_that_the_format_cannot_hold(mudan, tmp_path):
    unknown = CASES / "imports" / "phh-unknown-stacks.phh"
    status, _, err = mudan("convert", unknown, "--to", "pokerstars", "-o", tmp_path / "out.txt")
    assert (status, list(tmp_path.iterdir())) == (1, [])
    assert "needs every stack" in err
    (line,) = lines(mudan("replay", unknown, "--json")[1])
    assert (line["finishing_stacks"], line["nets"]) == ([None] * 3, [-1, -14, 15])


def test_a_hero_and_a_currency_reach_the_converted_hands(mudan):
    log = CASES / "imports" / "poker-now.csv"
    status, out, _ = mudan(
        "convert", log, STARS, "--to", "pokerstars", "--hero", "Ann", "--currency", "€"
    )
    assert status == 0
    assert "Dealt to Ann [Ah Th]" in out
    assert "Ann collected €540" in out
