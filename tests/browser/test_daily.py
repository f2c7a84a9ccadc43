"""Today's deals, a first visit and the lobby's first screen, on a phone."""

import re
import time

import pytest
from playwright.sync_api import expect

from mudan.learn.daily.days import day_of
from mudan.learn.daily.deals import DailyDeal
from mudan.store import daily, database
from mudan.text import say
from tests.browser.helpers import STILL, assert_accessible, assert_fits, photograph
from tests.browser.people import await_turn, button, create_room, go_along, press

WIDE_PAR = -59_950  # The page must hold the longest scores.


def link(scope, name):
    return scope.get_by_role("link", name=name, exact=True)


def look(page, name):
    assert_fits(page)
    photograph(page, f"daily-{name}")


def deal_with_a_bet_to_face(game, number):
    """Fold then asks no question. The rivals change with the day, so no one secret will do."""
    for secret in range(256):
        deal = DailyDeal(day_of(time.time()), game, number, bytes([secret, number]), WIDE_PAR)
        hand = deal.play_ai(deal.replay())
        if not hand.is_over and not hand.legal.can_check:
            return deal
    raise AssertionError("no such deal")


def fix_first_deals(site, game):
    engine = database.connect(database.locate(site.data))
    with engine.begin() as connection:
        for number in 1, 2:
            daily.add_deal(connection, deal_with_a_bet_to_face(game, number))
    engine.dispose()


def fold_until(page, game, hands):
    """Over HTTP, as another tab would."""
    site = page.url.partition("/daily")[0]
    step = page.request.post(f"{site}/api/daily/sit", data={"game": game}).json()
    while len(step["results"]) < hands:
        action = step["table"]["turn"] and {"type": "fold"}
        move = {"game": game, "day": step["day"], "turn": step["turn"], "action": action}
        step = page.request.post(f"{site}/api/daily/move", data=move).json()


@pytest.mark.parametrize(
    ("lang", "game"), [("en", "holdem"), ("ja", "short-deck"), ("zh", "zhajinhua")]
)
def test_the_deals_are_played_resumed_shared_and_reviewed(visit, site, lang, game):
    def text(key, **values):
        return say(key, lang, **values)

    fix_first_deals(site, game)
    motion = "no-preference" if lang == "zh" else "reduce"
    clipboard = ["clipboard-read", "clipboard-write"]
    page = visit("/", lang=lang, permissions=clipboard, reduced_motion=motion)
    link(page, text("daily.title")).click()
    page.get_by_role("radio", name=text(f"app.game.{game}")).check()
    expect(link(page, text("deals.begin"))).to_have_attribute("href", f"/daily/{game}/play")
    look(page, "invitation")
    link(page, text("deals.begin")).click()
    fold, banner = button(page, re.compile("^" + text("table.fold"))), page.locator(".daily-banner")
    expect(fold).to_be_enabled()
    look(page, "turn")
    if game == "zhajinhua":
        button(page, re.compile("^" + text("table.look"))).click()
        expect(button(page, re.compile("^" + text("table.call")))).to_be_visible()
    if lang == "en":
        go_along(page)
    else:
        fold.dblclick()
    expect(button(page, text("deals.next"))).to_be_enabled()
    look(page, "between")
    page.reload()
    press(page, text("deals.next"))
    expect(banner).to_contain_text(text("deals.progress", number=2, deals=10))

    expect(fold).to_be_enabled()
    fold_until(page, game, 10)
    fold.click()
    press(page, text("deals.see_result"), text("app.share"))
    expect(page.get_by_text(text("app.copied"))).to_be_visible()
    shared = page.evaluate("navigator.clipboard.readText()")
    assert page.locator(".daily-total b").inner_text() in shared
    assert shared.endswith(f"/daily/{game}")
    expect(page.locator(".daily-board [aria-current]")).to_have_count(1)
    look(page, "result")
    page.locator(".daily-list").last.scroll_into_view_if_needed()
    look(page, "hands")
    if lang == "en":
        assert_accessible(page)
        link(page, "Review my play").click()
        expect(page.get_by_role("main")).to_contain_text("10 hands")
        link(page.get_by_role("navigation"), "My hands").click()
        expect(page.locator(".review-line", has_text=text("daily.title"))).to_have_count(10)


def newcomer(visit, path="/", **options):
    page = visit(path, notice=True, **options)
    press(page, re.compile("18"))
    return page


@pytest.mark.parametrize("lang", ["en", "ja", "zh"])
def test_the_offer_leaves_play_in_sight_and_stays_away_once_dismissed(visit, lang):
    page = newcomer(visit, lang=lang)
    expect(page.get_by_text(say("first.offer", lang))).to_be_visible()
    expect(page.locator(".tier").first).to_be_attached()
    page.get_by_text(say("lobby.play", lang)).first.click(trial=True)
    assert page.evaluate("scrollY") == 0
    look(page, "newcomer")
    press(page, say("first.dismiss", lang))
    page.reload()
    expect(page.locator(".tier").first).to_be_attached()
    expect(page.get_by_text(say("first.offer", lang))).to_have_count(0)


def test_two_taps_seat_a_newcomer_who_is_then_offered_no_lesson(visit):
    page = newcomer(visit)
    expect(page.get_by_role("complementary")).to_be_visible()
    assert_accessible(page)
    page.get_by_text("Play now").first.click()
    await_turn(page)
    page.go_back()
    expect(link(page, "Return")).to_be_visible()
    expect(page.get_by_role("complementary")).to_have_count(0)


def test_the_guided_hand_leads_to_a_seat_and_is_offered_once(visit):
    page = newcomer(visit, reduced_motion="reduce")
    page.get_by_text(say("first.offer", "en")).click()
    look(page, "offer")
    link(page, "Hold'em").click()
    for action in "Raise", "Bet", "Check", "Call":
        button(page, re.compile(f"^{action}")).click()
    expect(button(page, "Play now")).to_be_enabled()
    look(page, "lesson")
    press(page, "Play now")
    page.wait_for_url("**/t/*")
    page.go_back()
    expect(link(page, "Return")).to_be_visible()
    expect(page.get_by_role("complementary")).to_have_count(0)


def test_an_invited_newcomer_can_learn_first_and_come_back_to_the_room(visit):
    room = create_room(visit("/", **STILL), "Ann")
    page = newcomer(visit, room, **STILL)
    link(page, say("first.before_joining", "en")).click()
    link(page, "Leave the guided hand").click()
    expect(button(page.get_by_role("dialog"), "Take a seat")).to_be_visible()
    assert page.url == room
    expect(link(page, say("first.before_joining", "en"))).to_have_count(0)


def test_a_regular_sees_two_of_their_places_and_still_a_game(visit, site):
    page = visit("/")
    expect(button(page, re.compile("^Profile"))).to_be_visible()
    for path, body in [
        ("seat", {"game": "holdem"}),
        ("tournaments", {"name": "Friday night", "game": {"name": "holdem"}}),
        ("clubs", {"name": "Peony Club"}),
        *[("rooms", {"game": {"name": "zhajinhua"}})] * 2,
    ]:
        assert page.request.post(f"{site.url}/api/{path}", data=body).ok
    for lang in "ja", "zh", "en":
        page.goto(f"{site.url}/?lang={lang}")
        more = page.get_by_text(say("lobby.yours.more", lang, count=3))
        expect(more).to_be_visible()
        expect(page.get_by_text(say("lobby.play", lang)).first).to_be_in_viewport()
        look(page, f"regular-{lang}")
    expect(link(page, "Return")).to_have_count(1)
    more.click()
    expect(link(page, "Return")).to_have_count(3)
    expect(link(page, "Peony Club")).to_be_visible()
    assert_accessible(page)
