import io
import random
import tomllib
from decimal import Decimal

import pytest

from mudan import MudanError, history
from mudan.history import HistoryError
from mudan.history.phh import tables
from mudan.history.source import MAX_HAND_LENGTH
from tests.history.hands import CASES, POKER, mangled, only, phh, played, scanned

GOOD = phh("d dh p1 AsAd, d dh p2 KhKd, d dh p3 QhQd, p3 f, p1 f")


def codes(text, **options):
    return [getattr(hand, "code", None) for hand in scanned(text, **options)]


@pytest.mark.slow
@pytest.mark.parametrize("format", ["phh", "pokerstars"])
def test_a_mangled_hand_is_read_and_written_or_refused_with_our_own_error(format):
    rng = random.Random(7)
    hands = [played(game, seed).seen_by(0) for game in POKER for seed in range(4)]
    hands += history.read(CASES / "pokerstars-six-plus.txt")
    if format == "phh":
        hands += history.read(CASES / "legal.phhs")
    texts = [history.dumps(hand, format) for hand in hands]
    outcomes = set()
    for _ in range(1000):
        text = mangled(rng.choice(texts), rng)
        for hand in scanned(text):
            outcomes.add(getattr(hand, "code", None))
            if isinstance(hand, HistoryError):
                assert all(hand.message(lang).isprintable() for lang in ("en", "ja", "zh")), text
                continue
            assert history.story(hand)
            assert only(history.dumps(hand)).finishing_stacks == hand.finishing_stacks, text
            if hand.finishing_stacks and hand.game.name != "zhajinhua" and "??" not in hand.board:
                again = only(history.dumps(hand, "pokerstars"))
                assert getattr(again, "finishing_stacks", again) == hand.finishing_stacks, text
    assert len(outcomes) > 15


def test_the_quick_toml_reader_agrees_with_tomllib():
    rng = random.Random(3)
    taken = 0
    for _ in range(5000):
        text = mangled(GOOD.replace('"', "'"), rng)
        if fields := tables._plain_fields(text):
            assert repr(fields) == repr(tomllib.loads(text, parse_float=Decimal)), text
            taken += 1
    assert taken > 100


def test_a_broken_table_spoils_no_other_and_names_its_line():
    first, broken, last = scanned(
        f"[1]\n{GOOD}[2]\nvariant = \n[3]\n{GOOD}[3._rules]\nmucking = false"
    )
    assert first.finishing_stacks == last.finishing_stacks == (950, 1050, 1000)
    assert not last.game.mucking
    assert str(broken).startswith("Hand 2, from line 8: Line 9 is not valid TOML")


@pytest.mark.parametrize(
    ("bad", "code"),
    [
        ("_x = " + "[" * 50_000, "nested_too_deep"),
        ("_x = " + "{a=" * 50_000, "nested_too_deep"),
        ("_x" + ".a" * 50_000 + " = 1", "nested_too_deep"),
        ("_x = '" + "x" * 3 * MAX_HAND_LENGTH + "'", "hand_too_long"),
        ("_x = " + "9" * 5000, "bad_toml"),
    ],
    ids=["arrays", "tables", "keys", "length", "digits"],
)
def test_past_a_limit_the_hand_is_refused_and_the_next_is_read(bad, code):
    assert codes(f"[1]\n{GOOD}{bad}\n[2]\n{GOOD}") == [code, None]


def test_an_endless_file_that_is_no_history_is_refused_early():
    junk = io.BytesIO(b"x" * 20 * MAX_HAND_LENGTH)
    (error,) = history.scan(junk)
    assert error.code == "no_hand_in_sight"
    assert junk.tell() < 3 * MAX_HAND_LENGTH


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"\xef\xbb\xbf\n", "empty_file"),
        (b"name,net\nAnn,5\n", "unknown_format"),
        (b"Poker Hand #RC12345: Hold'em\nSeat 1: a (5 in chips)\n", "cut_off"),
        (b"Stage #12345: Holdem\nSeat 1: a (5 in chips)\n", "unknown_format"),
        (random.Random(1).randbytes(999), "unknown_format"),
        (GOOD.encode("utf-16")[:-1], "bad_encoding"),
    ],
)
def test_what_is_no_history_is_said_to_be_none(data, code):
    assert codes(data) == [code]


def test_an_encoding_can_be_named():
    data = (GOOD + 'event = "田中杯"').encode("cp932")
    assert only(data, encoding="cp932").fields["event"] == "田中杯"
    assert codes(data, encoding="klingon") == ["unknown_encoding"]


def test_read_raises_where_scan_goes_on(tmp_path):
    with pytest.raises(HistoryError, match="Cannot read the file"):
        list(history.read(tmp_path / "missing.phh"))
    with pytest.raises(MudanError, match="no format"):
        history.dumps(history.loads(GOOD), "csv")
