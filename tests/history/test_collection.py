import io
import os
import zipfile

import pytest

from mudan import history
from mudan.history import History, collection
from mudan.history.files import Reading
from tests.history.hands import imported, scanned, zipped

FILES = {
    "b/log.csv": imported("poker-now.csv"),
    "a.txt": imported("gg-short-deck.txt"),
    "notes.txt": "Bring snacks",
    ".DS_Store": "x",
    "__MACOSX/._a.txt": "x",
}


def outcomes(hands):
    return [h.fields["venue"] if isinstance(h, History) else (h.code, h.file) for h in hands]


def test_a_folder_is_read_in_order_with_its_zips_and_without_its_litter(tmp_path):
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    (tmp_path / "b" / "more.zip").write_bytes(zipped({"x.txt": ""}))
    (tmp_path / "loop").symlink_to(tmp_path)
    assert outcomes(history.scan(tmp_path)) == [
        "GGPoker",
        ("unknown_format", str(tmp_path / "notes.txt")),
        *["Poker Now"] * 3,
        ("empty_file", f"{tmp_path / 'b' / 'more.zip'}/x.txt"),
    ]


def test_a_zip_is_read_even_from_a_pipe():
    reading, writing = os.pipe()
    os.write(writing, zipped(FILES))
    os.close(writing)
    with os.fdopen(reading, "rb") as pipe:
        found = outcomes(history.scan(pipe))
    assert found == ["GGPoker", *["Poker Now"] * 3, ("unknown_format", "notes.txt")]


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (zipped(FILES)[:200], "damaged_zip"),
        (zipped({"a": "x" * 99}, zipfile.ZIP_STORED).replace(b"xxx", b"yyy"), "damaged_zip"),
        (zipped({}), "no_files"),
        (zipped({"a.zip": zipped(FILES)}), "zip_in_zip"),
        (zipped({"a.txt": "x"}, zipfile.ZIP_BZIP2), "zip_not_plain"),
        (zipped({"[Content_Types].xml": ""}), "office_file"),
    ],
    ids=["cut", "changed", "empty", "nested", "bzip2", "excel"],
)
def test_a_zip_that_cannot_be_read_says_why(data, code):
    assert [hand.code for hand in scanned(data)] == [code]


def test_the_limits_are_enforced(tmp_path, monkeypatch):
    (found,) = Reading(most_unpacked=1000).hands_in([("", io.BytesIO(zipped(FILES)))])
    assert found.hand.code == "zip_too_large"
    monkeypatch.setattr(collection, "MAX_FILES", 2)
    for name in "abc":
        (tmp_path / name).touch()
    assert [hand.code for hand in history.scan(tmp_path)] == ["too_many_files"]
    assert [hand.code for hand in scanned(zipped(FILES))] == ["too_many_files"]
