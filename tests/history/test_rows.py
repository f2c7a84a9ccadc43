import csv
import math

import pandas as pd
import polars as pl
import pytest

from mudan import Call, Check, Compare, Fold, Holdem, Look, MudanError, Raise, Zhajinhua, history
from mudan.cli.main import main
from mudan.games.events import Post

CASH = """
variant = "NT"
antes = [0, 0]
blinds_or_straddles = [0.25, 0.5]
min_bet = 0.5
starting_stacks = [inf, 40]
actions = ["d dh p1 ????", "d dh p2 AsKs", "p2 cbr 1.25"]
"""


def played(game, deck, moves, names=("Ann", "Bob", "Cy")):
    hand = game.deal([1_000, 10_000, 10_000], deck=deck)
    for seat, action in moves:
        hand.act(seat, action)
    return history.History.from_hand(hand, names)


def holdem(**options):
    moves = [(2, Raise(300)), (0, Call()), (1, Fold()), (0, Check()), (2, Raise(900)), (0, Call())]
    return played(Holdem(), "As 7c Ks Ah 2d Kh 3c 9d 8c 4h 3d Js 3h 5s", moves, **options)


def columns(rows, names):
    return [tuple(row[name] for name in names.split()) for row in rows]


def test_each_decision_has_the_pot_and_the_price_that_the_player_faced():
    rows = history.rows(holdem())
    assert columns(rows, "position street pot price action amount stack all_in result") == [
        ("BTN", "preflop", 150, 100, "raise", 300, 10_000, False, -1_000),
        ("SB", "preflop", 450, 250, "call", 250, 950, False, 1_100),
        ("BB", "preflop", 700, 200, "fold", 0, 9_900, False, -100),
        ("SB", "flop", 700, 0, "check", 0, 700, False, 1_100),
        ("BTN", "flop", 700, 0, "bet", 900, 9_700, False, -1_000),
        ("SB", "flop", 1_600, 700, "call", 700, 700, True, 1_100),
    ]
    assert columns(rows[-1:], "cards board") == [("AsAh", "9d8c4h")]


def test_each_players_hand_has_its_result_and_only_known_cards():
    rows = history.rows([holdem(), holdem().seen_by(0)], by="player")
    assert columns(rows[3:], "hand player hero cards vpip preflop_raise showdown result") == [
        (2, "Ann", True, "AsAh", True, False, True, 1_100),
        (2, "Bob", False, "", False, False, False, -100),
        (2, "Cy", False, "KsKh", True, True, True, -1_000),
    ]


def test_zhajinhua_has_rounds_looks_and_compares():
    moves = [(1, Look()), (0, Call()), (1, Raise(200)), (2, Fold()), (0, Compare(1))]
    rows = history.rows(played(Zhajinhua(), "As 2c 3c Ah 4d 5d Ad 9h Jh", moves).seen_by(None))
    assert columns(rows, "player round street price action amount") == [
        ("Bob", 1, "blind", 100, "look", 0),
        ("Ann", 1, "blind", 100, "call", 100),
        ("Bob", 1, "seen", 200, "raise", 400),
        ("Cy", 1, "blind", 200, "fold", 0),
        ("Ann", 2, "blind", 200, "compare", 200),
    ]


def test_amounts_are_in_the_files_units_and_what_is_unknown_is_not_a_number():
    (hand,) = history.loads(CASH)
    (row,) = history.rows(hand)
    assert columns([row], "stake pot price amount stack") == [(0.5, 0.75, 0.25, 1, 39.75)]
    assert math.isnan(row["result"])
    assert math.isnan(history.rows(hand, by="player")[0]["stack"])


@pytest.mark.parametrize("by", ["decision", "player"])
def test_pandas_and_polars_take_it_although_the_first_rows_are_unlike_the_last(by):
    rows = history.rows([*history.loads(CASH) * 150, holdem()], by=by)
    for frame in pd.DataFrame(rows), pl.DataFrame(rows):
        assert frame.shape == (len(rows), len(rows[0]))
        assert list(frame["result"])[-1] == rows[-1]["result"]


def test_the_command_writes_the_same_rows_with_names_kept_as_text(tmp_path):
    hand, source, sheet = (
        holdem(names=["=1+1", "007", '花子,"x"']),
        tmp_path / "a.phhs",
        tmp_path / "a.csv",
    )
    source.write_text(history.dumps([hand, hand]), encoding="utf-8")
    with pytest.raises(SystemExit, match="0"):
        main(["convert", str(source), "--to", "csv", "-o", str(sheet)])
    with sheet.open(encoding="utf-8-sig", newline="") as file:
        written = list(csv.DictReader(file))
    kept = {"=1+1": "'=1+1", "007": "'007"}
    rows = [
        row | {"player": kept.get(row["player"], row["player"])} for row in history.rows(source)
    ]
    assert written == [{name: str(value) for name, value in row.items()} for row in rows]


@pytest.mark.parametrize(
    ("hands", "by", "code"),
    [([], "street", "rows_by"), (Holdem().deal([900] * 2), "player", "not_a_history")],
)
def test_a_wrong_argument_is_explained(hands, by, code):
    with pytest.raises(MudanError) as refusal:
        history.rows(hands, by)
    assert refusal.value.code == code


@pytest.mark.parametrize(
    ("posts", "positions"),
    [
        ([Post(0, "big_blind", 100)], "BB UTG HJ CO BTN"),
        ([Post(1, "big_blind", 100)], "SB BB HJ CO BTN"),
        (Holdem().bomb_posts(5, 200), "SB BB HJ CO BTN"),
    ],
)
def test_positions_follow_the_blinds_that_were_really_posted(posts, positions):
    hand = history.History.from_hand(Holdem().deal([10_000] * 5, posts=posts))
    assert [row["position"] for row in history.rows(hand, by="player")] == positions.split()


def test_several_files_make_one_table(tmp_path):
    for name in "a.phh", "b.phh":
        (tmp_path / name).write_text(CASH)
    with (tmp_path / "b.phh").open("rb") as opened:
        assert columns(history.rows([tmp_path / "a.phh", opened]), "hand") == [(1,), (2,)]


@pytest.mark.parametrize(("by", "lines"), [("decision", 1), ("player", 3)])
def test_the_heading_is_written_even_if_nobody_had_a_decision(tmp_path, by, lines):
    source, sheet = tmp_path / "a.phhs", tmp_path / "a.csv"
    source.write_text(history.dumps([history.History.from_hand(Holdem().deal([50, 50], seed=1))]))
    with pytest.raises(SystemExit, match="0"):
        main(["convert", str(source), "--to", "csv", "--by", by, "-o", str(sheet)])
    written = sheet.read_text(encoding="utf-8-sig").splitlines()
    assert (written[0].split(","), len(written)) == (list(history.rows(holdem(), by)[0]), lines)


def test_a_stray_file_in_a_folder_is_named(tmp_path):
    (tmp_path / "shopping.txt").write_text("Eggs and rice")
    with pytest.raises(history.HistoryError, match=r"shopping\.txt"):
        history.rows(tmp_path)
