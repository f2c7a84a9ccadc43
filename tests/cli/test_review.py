import json

import pytest
from msgspec.structs import replace

from mudan import Call, Fold, Holdem, Look, Raise, Zhajinhua, history
from mudan.cli.main import main
from mudan.history import History


@pytest.fixture
def mudan(capsys):
    def run(*args):
        with pytest.raises(SystemExit) as stop:
            main(["review", *map(str, args)])
        return stop.value.code, *capsys.readouterr()

    return run


def recorded(hand, actions, players):
    for action in actions:
        hand.act(hand.to_act, action)
    return History.from_hand(hand, players)


def aces_folded(players):
    hand = Holdem().deal([10_000] * 2, deck="As 7c Ad 2h", seed=1)
    return recorded(hand, [Raise(300), Fold()], players)


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "evening.phhs"
    path.write_text(history.dumps([aces_folded(["Cho", "Bo"]), aces_folded(["Aya", "Bo"])]))
    return path


def test_json_has_a_line_for_each_of_the_heros_decisions(mudan, file):
    status, out, _ = mudan(file, "--hero", "aya", "--json")
    [line] = map(json.loads, out.splitlines())
    assert (status, line["hand"], line["street"], line["grade"]) == (0, 2, "preflop", "blunder")
    assert (line["action"], line["loss"]) == ({"type": "fold"}, line["options"][0]["value"])
    assert line["sentence"].startswith("A call needs 33%, and your A-A wins")
    assert line["ranges"][0]["classes"][0]["name"] == "Pairs from J-J up"


@pytest.mark.parametrize(("lang", "grade"), [("en", "Blunder"), ("ja", "ハンド2"), ("zh", "第2局")])
def test_it_tells_the_accuracy_and_the_costliest_decisions(mudan, file, lang, grade):
    status, out, _ = mudan(file, "--hero", "Aya", "--lang", lang)
    first, *_, heading, sentence = out.splitlines()
    assert status == 0
    assert "0%" in first
    assert grade in heading
    assert "A♠ A♦" in heading
    assert "33%" in sentence


@pytest.mark.parametrize("flags", [["--hero", "Dan"], []])
def test_without_a_known_hero_it_lists_the_players(mudan, file, flags):
    status, out, err = mudan(file, *flags)
    assert (status, out) == (1, "")
    assert "Cho, Bo, Aya" in err


def test_a_hand_that_is_another_players_own_is_passed_over(mudan, tmp_path):
    hands = [replace(aces_folded([name, "Bo"]), hero=0) for name in ("Cho", "Aya")]
    (tmp_path / "hands.txt").write_text(history.dumps(hands, "pokerstars"))
    _, out, _ = mudan(tmp_path / "hands.txt", "--hero", "Aya", "--json")
    assert [json.loads(line)["hand"] for line in out.splitlines()] == [2]


def test_it_goes_on_after_a_bad_file(mudan, file, tmp_path):
    status, out, err = mudan(tmp_path / "missing", file, "--hero", "Aya", "--json")
    refused, line = map(json.loads, out.splitlines())
    assert (status, "error" in refused, line["grade"]) == (1, True, "blunder")
    assert "missing" in err


@pytest.mark.slow
def test_several_processes_give_the_same_lines(mudan, tmp_path):
    deals = [Zhajinhua().deal([20_000] * 3, seed=seed) for seed in range(120)]
    hands = [recorded(hand, [Look(), Call(), Fold(), Fold()], "ABC") for hand in deals]
    (path := tmp_path / "hands.phhs").write_text(history.dumps(hands))
    one, two = (mudan(path, "--hero", "A", "--json", "--jobs", jobs)[:2] for jobs in (1, 2))
    assert one == two
    assert len(one[1].splitlines()) == 240
