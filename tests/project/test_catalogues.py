import ast
import json
import re
from collections import Counter
from pathlib import Path

import pytest

import mudan
from mudan.text import LANGUAGES, Phrase, catalogue, say

PACKAGE = Path(mudan.__file__).parent


def placeholders(text):
    # Each language names a rank in its own way: "jack", "jacks" or "J".
    return {re.sub(r"^(face|ranks?)(?=\d)", "rank", name) for name in re.findall(r"{(\w+)}", text)}


@pytest.mark.parametrize("lang", ["ja", "zh"])
def test_every_text_is_translated_with_the_same_placeholders(lang):
    english = {key: text for key, text in catalogue("en").items() if not key.endswith(".one")}
    other = {key: text for key, text in catalogue(lang).items() if not key.endswith(".one")}
    assert other.keys() == english.keys()
    assert [key for key in english if placeholders(english[key]) != placeholders(other[key])] == []


@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_key_stands_in_two_files(lang):
    files = (PACKAGE / "locales" / lang).glob("*.json")
    keys = Counter(key for file in files for key in json.loads(file.read_bytes()))
    assert [key for key, count in keys.items() if count > 1] == []


def test_every_key_and_error_code_in_the_source_has_a_text():
    errors = {"MudanError", "IllegalAction", "InvalidCards", "InvalidRules"}
    prefixes = {"Phrase": ""} | dict.fromkeys(errors, "error.")
    used = {
        prefixes[node.func.id] + node.args[0].value
        for file in PACKAGE.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", None) in prefixes
        and isinstance(node.args[0], ast.Constant)
    }
    assert "error.duplicate_card" in used
    # A key with no dot is one that its module completes, as the story does with "story.".
    assert {key for key in used if "." in key} - catalogue("en").keys() == set()


def test_values_are_worded_and_users_text_stays_text():
    said = say("allowed.compare", "ja", seats=[Phrase("seat", {"seat": 1200}), "{seat}"])
    assert said == "シート1,200、{seat}との比べ"


@pytest.mark.parametrize(("lang", "text"), [("zh-CN", "弃牌"), ("fr", "fold"), ("../ja", "fold")])
def test_any_language_tag_gets_an_answer(lang, text):
    assert say("allowed.fold", lang) == text
