import doctest
import json
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")]
LIBRARY = ROOT / "docs/library.md"


def test_the_librarys_examples_run():
    failed, tried = doctest.testfile(str(LIBRARY), module_relative=False, encoding="utf-8")
    assert tried > 0
    assert failed == 0


def test_the_library_page_lists_every_code_of_the_engine():
    keys = json.loads((ROOT / "src/mudan/locales/en/rules.json").read_bytes())
    codes = {key.removeprefix("error.") for key in keys if key.startswith("error.")}
    assert codes - set(re.findall(r"`(\w+)`", LIBRARY.read_text("utf-8"))) == set()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_within_the_project_leads_somewhere(page):
    links = re.findall(r'(?:\]\(|src=")(?!https?:)([^)"#]+)', page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_to_a_heading_finds_it(page):
    def anchors(name):
        headings = re.findall(r"^#+ (.*)", (page.parent / name).read_text("utf-8"), re.MULTILINE)
        return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}

    links = re.findall(r"\]\(([\w./-]*)#([^)]+)\)", page.read_text("utf-8"))
    assert [link for link in links if link[1] not in anchors(link[0] or page.name)] == []
