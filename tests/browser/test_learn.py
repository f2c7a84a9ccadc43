import re

import pytest
from playwright.sync_api import expect

from mudan.learn.lessons import LESSONS
from mudan.text import say
from tests.browser.helpers import assert_accessible, assert_fits

STEPS = {
    "odd-card": "Call, Look, Compare",
    "straights": "Look, Raise, Compare",
    "prices": "Call 400, Look, Call 800, Raise.*1.200, Compare",
    "two-three-five": "Call, Call, Look, Compare, Call",
    "first-hand": "Raise, Bet, Check, Call 500",
    "side-pot": "Raise, Bet, Check, Call 500",
    "flush-beats-full-house": "Call, Bet, Check, Bet",
}


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_is_played_step_by_step_and_then_revealed(visit, name):
    page = visit(f"/learn/{LESSONS[name].game.name}")
    # The table hurries its effects along in a hidden tab.
    page.evaluate("Object.defineProperty(document, 'hidden', {value: true})")
    page.get_by_role("link", name=say(f"learn.lesson.{name}")).click()
    for number, button in enumerate(STEPS[name].split(", "), 1):
        expect(page.locator(".learn-guide")).to_have_text(say(f"learn.lesson.{name}.{number}"))
        page.get_by_role("button", name=re.compile(f"^{button}")).first.click()
    expect(page.locator(".learn-guide")).to_have_text(say(f"learn.lesson.{name}.end"))
    expect(page.get_by_role("log")).to_contain_text("win")
    page.get_by_role("button", name="Reveal all hands").click()
    seats = len(LESSONS[name].stacks)
    expect(page.locator(".holding .card.face")).to_have_count(
        seats * (3 if LESSONS[name].game.name == "zhajinhua" else 2)
    )
    page.get_by_role("button", name="Play again").click()
    expect(page.locator(".learn-guide")).to_have_text(say(f"learn.lesson.{name}.1"))


def test_the_chart_follows_the_house_rules_in_force(visit):
    page = visit('/learn/short-deck?rules={"trips_beat_straight":true}')
    classes = page.get_by_role("list", name="The hands, best first").locator("strong")
    expect(classes.nth(5)).to_have_text("Three of a kind")
    page.locator(".house-rules input").click()
    expect(classes.nth(5)).to_have_text("Straight")
    assert_fits(page)


@pytest.mark.parametrize("lang", ["en", "ja", "zh"])
def test_the_zhajinhua_page_marks_our_rulings_and_shows_the_solution(visit, lang):
    page = visit("/learn", lang=lang)
    expect(page.get_by_role("heading", name=say("learn.solution", lang))).to_be_visible()
    expect(page.locator(".learn-ours").first).to_contain_text(say("learn.ours", lang))
    assert_fits(page)
    assert_accessible(page)


def test_which_hand_wins_gives_the_winner_and_the_reason(visit):
    page = visit("/learn/zhajinhua/which-wins")
    deck = page.locator(".card-picker")
    for rank, suit in zip("AAA235", ["spades", "hearts", "clubs"] * 2, strict=True):
        name = re.compile(f"^({rank}|{say(f'rank.{rank}')}) of {suit}", re.IGNORECASE)
        deck.get_by_role("button", name=name).click()
    expect(page.get_by_role("heading", name="Hand 2 wins")).to_be_visible()
    expect(page.get_by_text("in mixed suits beats any trips")).to_be_visible()
    assert_accessible(page)
    page.get_by_text("House rules").first.click()
    page.get_by_label(say("option.rule_235")).select_option(label=say("option.rule_235.off"))
    expect(page.get_by_role("heading", name="Hand 1 wins")).to_be_visible()
