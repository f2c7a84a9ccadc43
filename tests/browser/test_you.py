import re

import pytest
from playwright.sync_api import expect

from mudan.room.people.cast import RIVALS
from mudan.text import say
from tests.browser.helpers import STILL, assert_accessible, assert_fits
from tests.browser.people import button, go_along, press
from tests.support.server import wait_until

pytestmark = pytest.mark.slow

# Keeps each bubble's words, since a bubble is gone within seconds.
NOTE_BUBBLES = """window.bubbles = [];
new MutationObserver(() => document.querySelectorAll(".bubble").forEach((bubble) =>
    window.bubbles.push(bubble.textContent))).observe(document, {subtree: true, childList: true})"""


def faces(cards):
    """The portrait that goes with each name."""
    expect(cards.first).to_be_visible()
    pairs = """(cards) => cards.map((card) =>
        [card.querySelector(".name, h3").textContent, card.querySelector(".portrait").innerHTML])"""
    return dict(cards.evaluate_all(pairs))


def ai_seats(page):
    return page.locator(".seat", has=page.locator(".ai-mark"))


def test_rivals_keep_their_faces_and_talk_without_disturbing_the_chat(visit, open_site):
    site = open_site(pace=0.1, ai="calling")  # Only a new table greets its first player.
    page = visit("/you", site=site, **STILL)
    cards = page.get_by_role("region", name="Rivals").get_by_role("listitem")
    expect(cards).to_have_count(11)
    cast = faces(cards)
    assert len(set(cast.values())) == 11
    habits = {say(f"rival.{each}", "en"): say(f"you.{each}.poker", "en") for each in RIVALS}

    page.add_init_script(NOTE_BUBBLES)
    page.goto(f"{site.url}/play/holdem")
    page.wait_for_function("() => window.bubbles.length > 0")
    assert faces(ai_seats(page)).items() <= cast.items()
    expect(button(page, "Chat")).to_be_visible()  # Its name would say that there is news.
    press(page, "Chat")
    expect(page.locator(".chat-lines li")).to_have_count(0)
    page.keyboard.press("Escape")
    press(page, "Rules in force")
    page.get_by_text("How these rivals play").click()
    expect(page.locator(".habits li")).to_have_count(5)
    name = page.locator(".habits b").first.inner_text()
    expect(page.locator(".habits li").first).to_contain_text(habits[name])
    page.keyboard.press("Escape")
    press(page, "Menu")
    page.get_by_label("AI players' table talk").uncheck()

    page.goto(f"{site.url}/practice/short-deck")
    expect(button(page, re.compile("^Fold"))).to_be_enabled()
    assert faces(ai_seats(page)).items() <= cast.items()
    assert page.evaluate("window.bubbles") == []


def test_your_page_is_one_tap_from_the_lobby_and_leads_to_the_replays(visit, site):
    page = visit("/")
    page.get_by_role("navigation").get_by_role("link", name="You", exact=True).click()
    expect(page.get_by_text("will be kept here")).to_be_visible()
    assert_fits(page)

    page.goto(f"{site.url}/play/holdem")
    go_along(page)
    asked = "fetch('/api/me/career').then((reply) => reply.json())"
    wait_until(lambda: page.evaluate(asked).get("best_hands"))
    page.goto(f"{site.url}/you")
    expect(page.get_by_role("radio", name="Texas Hold'em")).to_be_checked()
    met = page.get_by_role("region", name="Rivals").get_by_text(re.compile(r"\d hands? · won"))
    expect(met.first).to_be_visible()
    assert_accessible(page)
    assert_fits(page)

    best = page.get_by_role("region", name="Best hands")
    page.get_by_role("radio", name="Short Deck").check()
    expect(best).to_contain_text("None in this game yet")
    page.get_by_role("radio", name="Texas Hold'em").check()
    best.get_by_role("link").first.click()
    expect(button(page, "Skip to the next decision")).to_be_visible()
    page.go_back()
    expect(best.get_by_role("link").first).to_be_visible()
