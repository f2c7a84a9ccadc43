import re

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import assert_accessible, assert_fits
from tests.browser.people import agree, button, hear, press
from tests.browser.tables import deal, move
from tests.history.hands import CASES

pytestmark = pytest.mark.slow

# A first run compiles the coach's kernels.
GRADED = {"timeout": 300_000}


def link(scope, name):
    return scope.get_by_role("link", name=name)


def is_uncovered(control):
    """It is on the screen without scrolling, and nothing lies over its far side."""
    return control.evaluate(
        """(it) => {
            const {right, top, height} = it.getBoundingClientRect();
            return it.contains(document.elementFromPoint(right - 6, top + height / 2));
        }"""
    )


def test_a_learner_finds_their_worst_decision_in_two_taps_reads_why_and_drills_it(room, visit):
    learner, other = deal(room, {"name": "holdem"}, "As Ad", "Kh Kd", board="Ah Ac 7d")
    table = learner.open(visit)
    other.act("raise", to=300)
    move(table, "Call").click()
    move(table, "Check").click()
    other.act("raise", to=9_700)
    expect(move(table, "(Call|All in).*9,700")).to_be_enabled()
    move(table, "Fold").click()
    hear(table, "wins")

    assert is_uncovered(link(table, "Review my play"))
    with table.expect_popup() as opened:
        link(table, "Review my play").click()
    page = opened.value
    worst = page.get_by_role("region", name="Costliest decisions").get_by_role("listitem").first
    expect(worst).to_contain_text(re.compile(r"Blunder Fold cost [\d.]+ BB.*Flop"), **GRADED)
    assert is_uncovered(link(worst, "Drill it"))
    expect(page.get_by_text("Too few decisions")).to_be_visible()
    expect(page.get_by_role("row", name=re.compile("^Fold to a cont"))).to_contain_text("1 of 1")
    reason = worst.get_by_role("paragraph").last.inner_text()
    assert_accessible(page)
    assert_fits(page)

    link(worst, "See the hand").click()
    strip = page.get_by_role("region", name="The decision")
    expect(strip).to_contain_text(reason)
    expect(page.locator(".replayer-track i")).to_have_count(3)
    expect(page.locator(".replayer-track i").last).to_have_text("??")
    strip.get_by_role("button").click()
    why = page.get_by_role("dialog")
    expect(why.get_by_role("row", name=re.compile("^Fold played"))).to_contain_text("0%")
    why.get_by_text("What Bob may hold").click()
    expect(why.locator(".verdict-grid span")).to_have_count(169)
    assert_accessible(page)
    assert_fits(page)

    link(why, "Drill it").click()
    expect(page.get_by_text("You have been here before")).to_be_visible()
    move(page, "(Call|All in).*9,700").click()
    expect(page.get_by_role("dialog")).to_contain_text("Answered well")
    page.go_back()
    link(page, "Leave the replayer").click()
    expect(page).to_have_url(re.compile(r"/review\?game=holdem$"))


def test_a_file_is_kept_once_reviewed_and_deleted(visit):
    page = visit("/replay")

    def keep():
        page.locator("input[type=file]").set_input_files(CASES / "imports" / "poker-now.csv")
        with page.expect_response(re.compile(r"/api/replay\?hero=Ann")):
            page.get_by_label("Who were you?").select_option("Ann")
        press(page, "Keep and review")

    keep()
    expect(page.get_by_role("row", name=re.compile("^Hands played"))).to_be_visible(**GRADED)
    expect(page.get_by_role("progressbar")).to_be_hidden(**GRADED)
    page.goto(page.url.split("/review")[0] + "/replay")
    keep()
    expect(page.get_by_text("all of these hands already")).to_be_visible()
    link(page, "Imported hands").click()
    expect(page.get_by_role("listitem")).to_contain_text("poker-now.csv")
    assert_accessible(page)
    assert_fits(page)

    link(page.get_by_role("listitem"), "Hands").click()
    link(page, re.compile("Hand 1")).click()
    press(page, "Delete")
    agree(page, "Delete this imported hand?")
    expect(link(page, "All files")).to_be_visible()
    expect(link(page, re.compile("Hand 1"))).to_have_count(0)
    link(page, "All files").click()
    button(page, "Delete them all").click()
    agree(page, "Grades and drills go too")
    expect(page.get_by_text("Open a file of hands")).to_be_visible()
