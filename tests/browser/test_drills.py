import re

import pytest
from playwright.sync_api import expect

from mudan.text import say
from tests.browser.helpers import assert_accessible, assert_fits
from tests.browser.people import await_turn, button, press
from tests.support.mistakes import THE_FOLD, keep_blunder


def named(scope, start):
    return button(scope, re.compile(f"^{start}"))


def with_blunder(visit):
    page = visit("/learn/holdem/drills")
    expect(page.get_by_role("link", name="Review my hands")).to_be_visible()
    site = page.url.partition("/learn")[0]
    key = keep_blunder(
        lambda path, text: page.request.post(site + path, data=text).json(),
        lambda path: page.request.get(site + path).json(),
    )
    return page, lambda where: page.goto(f"{site}/learn/{where}?hand={key}&move={THE_FOLD}&seed=1")


def test_a_mistake_is_drilled_until_it_is_answered_well(visit):
    page, go = with_blunder(visit)
    page.reload()
    page.get_by_role("link", name="Your own mistakes").click()
    named(page, "Fold").click()
    why = page.get_by_role("dialog")
    expect(why).to_contain_text("Blunder")
    expect(why).to_contain_text("will come back")
    assert_fits(page)
    assert_accessible(page)
    go("drill")
    press(page, "All in")
    named(page, "Raise").click()
    expect(why).to_contain_text("will not come back")


def test_a_hand_is_played_again_and_opened_in_the_solver(visit):
    page, go = with_blunder(visit)
    go("again")
    named(page, "Call").click()
    expect(page.get_by_role("log")).to_contain_text("win")
    press(page, "Deal it again")
    await_turn(page)

    go("solver")
    expect(page.locator("[aria-current=step]")).to_have_text("You")
    expect(page.get_by_role("row", name="AKs")).to_be_visible()
    assert_fits(page)
    assert_accessible(page)
    named(page, "OOP Bet 500").click()
    expect(page.locator("[aria-current=step]")).to_have_text("OOP")
    page.go_back()
    expect(page.locator("[aria-current=step]")).to_have_text("You")
    page.request.post(page.url.partition("/learn")[0] + "/api/imports/delete", data={})
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("There is no such hand")


def test_a_spot_is_set_up_and_one_too_big_gets_the_command(visit):
    page = visit("/learn/holdem")
    page.get_by_role("link", name="Solver").click()
    page.get_by_label("Board").fill("Kd8h")
    press(page, "Solve")
    expect(page.get_by_role("alert")).to_contain_text("3, 4 or 5 cards")
    page.get_by_label("Board").fill("Kd8h5c2s")
    press(page, "Solve")
    for who in "OOP", "IP":
        expect(page.locator("[aria-current=step]")).to_have_text(who)
        named(page, "Check").click()
    page.locator(".card-picker button").first.click()
    expect(page.locator(".solver-board .card")).to_have_count(5)

    press(page, "Change the spot")
    page.get_by_label("Board").fill("Kd8h5c")
    page.get_by_label("Stack behind").fill("2000")
    press(page, "Solve")
    command = page.get_by_role("textbox", name="Command line")
    expect(command).to_have_value(re.compile("^mudan solve holdem .* --stack=2000"))
    assert_fits(page)


@pytest.mark.parametrize(("lang", "game"), [("ja", "holdem"), ("zh", "short-deck")])
def test_the_charts_follow_a_line(visit, lang, game):
    page = visit(f"/learn/{game}", lang=lang)
    page.get_by_role("link", name=say("learn.charts", lang)).click()
    page.get_by_role("radio", name=say("drill.topic.push-or-fold", lang)).check()
    press(page, "CO")
    expect(page.locator("[aria-current=step]")).to_have_text("CO")
    named(page, say("strategy.all_in", lang)).click()
    expect(page.locator("[aria-current=step]")).to_have_text("BTN")
    page.reload()
    expect(page.get_by_role("row", name="AA")).to_contain_text("100%")
    assert_fits(page)
    assert_accessible(page)


def test_ready_made_drills_are_answered_and_explained(visit):
    page = visit("/learn/zhajinhua")
    page.get_by_role("link", name="Drills").click()
    page.get_by_role("link", name="When to look").click()
    named(page, "Look").click()
    why = page.get_by_role("dialog")
    expect(why.get_by_role("row", name="Call blind")).to_be_visible()
    expect(page.locator(".holding .card.face")).to_have_count(0)
    press(why, "Play on")
    await_turn(page)

    page.goto(page.url.replace("zhajinhua/drills/look", "short-deck/drills/ranking?seed=1"))
    press(page, "They tie")
    expect(page.get_by_role("status").first).to_contain_text(re.compile("Not this time.*wins"))
    assert_fits(page)
    assert_accessible(page)


def test_practice_has_a_choice_of_opponents_a_hint_and_grades(visit):
    page = visit("/learn/holdem")
    page.get_by_text("Practice: level and seats").click()
    page.get_by_role("radio", name="Strong").check()
    page.get_by_label("Seats").select_option("3")
    press(page, "Practise like this")
    press(page, "Hint")
    expect(page.get_by_role("dialog")).to_contain_text("Your equity")
    named(page, "Your turn").click()
    expect(page.locator(".holding")).to_have_count(3)
    named(page, "Fold").click()
    press(page, "Reveal all hands")
    expect(page.locator(".holding .card.face")).to_have_count(6)
    assert_fits(page)
    page.locator(".practice-grades").get_by_role("button").click()
    expect(page.get_by_role("dialog")).to_contain_text("Pre-flop")
    assert_fits(page)
    assert_accessible(page)
