import pytest

from mudan.history.source import PIECE_BYTES
from tests.history.hands import imported, only, scanned

JAPANESE, CHINESE = ("山田太郎", "さくら", "ポーカー好き"), ("王小二", "德州扑克", "炸金花高手")
WESTERN = "Zoë", "José", "Müller"


def renamed(name, players):
    text = imported(name)
    for old, new in zip(("Ann", "Bo", "Cy"), players, strict=True):
        for after in " :'\n":
            text = text.replace(old + after, new + after)
    return text


@pytest.mark.parametrize("name", ["stars-total-pot-colon.txt", "phh-loser-unshown.phh"])
@pytest.mark.parametrize(
    ("encoding", "players"),
    [
        ("cp932", JAPANESE),
        ("gbk", CHINESE),
        ("cp1252", WESTERN),
        *[(unicode, JAPANESE) for unicode in ("utf-8-sig", "utf-16", "utf-16-le", "utf-32")],
    ],
)
def test_a_file_is_read_in_its_own_encoding(name, encoding, players):
    assert only(renamed(name, players).encode(encoding)).players == players


@pytest.mark.parametrize(
    ("encoding", "players", "newline"),
    [
        ("utf-8", JAPANESE, "\r"),
        ("cp1252", WESTERN, "\r"),
        ("cp1252", WESTERN, "\r\n"),
        ("cp932", JAPANESE, "\r\n"),
        ("gbk", CHINESE, "\n"),
    ],
)
def test_the_first_such_name_may_come_late_in_a_long_file(encoding, players, newline):
    plain = imported("stars-total-pot-colon.txt") + (" " * 999 + "\n") * 200
    text = plain * 3 + renamed("stars-total-pot-colon.txt", players)
    *_, last = scanned(text.replace("\n", newline).encode(encoding))
    assert last.players == players


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_piece_may_end_inside_a_character_or_a_line_break(encoding):
    text = renamed("stars-total-pot-colon.txt", ("健", "Bo", "Cy")).replace("\n", "\r\n")
    width = len(" ".encode(encoding))
    for before in range(text.index("健") - 10, text.index("健") + 3):
        padding = "\n".rjust(PIECE_BYTES // width - before)
        assert only((padding + text).encode(encoding)).players[0] == "健"


@pytest.mark.parametrize("name", ["健", "é", "Ã©", "+AGE-", "<meta charset=cp1252>é", "Ann"])
@pytest.mark.parametrize("padding", [b"", bytes(999)])
def test_utf_8_is_never_taken_for_anything_else(name, padding):
    text = renamed("stars-total-pot-colon.txt", (name, "Bo", "Cy"))
    assert only(text.encode() + padding).players[0] == name


def test_a_codec_that_is_not_for_text_is_an_unknown_encoding():
    assert only(imported("poker-now.csv"), encoding="hex").code == "unknown_encoding"
