"""What a careless host or guest does to a room's forms and panels."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import assert_accessible, assert_fits
from tests.browser.people import (
    agree,
    button,
    create_room,
    join,
    open_guest,
    open_panel,
    press,
)


def tap(control, page):
    """Taps, and returns a way to tap the same spot again, whatever is there by then."""
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.click(*spot)
    return lambda: page.mouse.click(*spot)


def test_a_double_tap_gives_chips_once_and_they_can_be_taken_back(visit):
    host = visit("/")
    host.clock.install()
    join(visit(create_room(host, "Ann")), "Bo")
    guest = open_guest(open_panel(host, "Host"), "Bo")
    guest.get_by_label("Chips").fill("500")
    host.clock.pause_at(host.evaluate("Date.now()") / 1000 + 1)
    again = tap(button(guest, "Give chips"), host)
    expect(host.get_by_text("500 chips for Bo.")).to_be_attached()
    again()
    host.clock.resume()

    guest.get_by_label("Chips").fill("200")
    press(guest, "Take back")
    expect(guest.locator(".amount")).to_have_text("10,300")
    guest.get_by_label("Chips").fill("99999")
    press(guest, "Take back")
    expect(guest.get_by_label("Chips")).to_have_accessible_description(re.compile("10,300"))


def test_only_an_absent_players_seat_is_given_and_a_merge_is_asked_about(visit):
    host = visit("/")
    link = create_room(host, "Ann")
    bo = join(visit(link), "Bo")
    join(visit(link), "Cy")
    guest = open_guest(open_panel(host, "Host"), "Bo")
    expect(guest).to_contain_text("If they come back")
    expect(button(guest, "Give seat back")).to_have_count(0)

    bo.context.close()
    press(guest, "Give seat back")
    expect(guest.get_by_role("alert")).to_contain_text("Choose who")
    guest.get_by_label("come back as").select_option(label="Cy")
    press(guest, "Give seat back")
    question = host.get_by_role("alertdialog")
    expect(question).to_contain_text("The scores of Bo and Cy become one, for good")
    assert_fits(host)
    assert_accessible(host)
    press(question, "Cancel")
    expect(guest.locator(".amount")).to_have_text("10,000")


def test_settings_that_would_end_a_tournament_are_asked_about(visit):
    def tournament(form):
        form.get_by_role("radio", name="Tournament").check()
        form.get_by_label("Clock").select_option(label="None")

    host = visit("/", reduced_motion="reduce")
    guest = join(visit(create_room(host, "Ann", fill_in=tournament)), "Bo")
    press(host, "Start")
    expect(guest.get_by_text("Level 1", exact=True)).to_be_visible()
    press(open_panel(host, "Host"), "Room settings")
    host.get_by_role("radio", name="Zhajinhua").check()
    press(host, "Save")
    press(host.get_by_role("alertdialog"), "Cancel")
    expect(guest.get_by_text("New settings")).to_be_hidden()
    press(host, "Save")
    agree(host, "ends the tournament")
    expect(guest.get_by_text("New settings start")).to_be_visible()


@pytest.mark.parametrize(
    ("field", "typed"), [("chips", "0"), ("game.units", "2, 1"), ("game.cap", "x"), ("name", "")]
)
def test_a_refused_setting_is_explained_in_japanese_beside_its_field(visit, field, typed):
    page = visit("/friends", lang="ja")
    box = page.locator(f'[name="{field}"]')
    fold = page.locator("dialog summary").nth(0 if field.startswith("game.") else 1)
    fold.click()
    if field.startswith("game."):
        box.select_option("other")
    box.fill(typed)
    fold.click()
    page.locator("dialog [type=submit]").click()
    alert = page.get_by_role("alert")
    expect(alert).to_be_in_viewport(ratio=1)
    expect(box).to_be_in_viewport()
    expect(box).to_have_accessible_description(alert.text_content())
    expect(box).to_have_value(typed)
    assert not re.search("[A-Za-z$(]", alert.text_content())


def test_a_held_seat_shows_its_coins_and_is_left_from_the_lobby(visit, open_site):
    page = visit("/", site=open_site(pace=0.03, ai="folding"), reduced_motion="reduce")
    page.get_by_role("link", name="Texas Hold'em").click()
    expect(button(page, "Menu")).to_be_visible()
    page.go_back()
    expect(button(page, re.compile("^Profile"))).to_contain_text(re.compile(r"\+[\d,]+ in play"))

    press(page.get_by_role("region", name="Texas Hold'em"), "Tables")
    tables = page.get_by_role("dialog")
    expect(tables).to_contain_text(re.compile(r"and [\d,]+ coins at Texas Hold'em \(6 seats\)"))
    tables.get_by_role("radio", name="9 seats").check()
    press(tables, "Take a seat")
    expect(tables.get_by_role("alert")).to_contain_text("6")
    assert_fits(page)
    press(tables, "Leave")
    expect(page.get_by_role("link", name="Return")).to_have_count(0)
    press(tables, "Take a seat")
    press(page, "Rules in force")
    expect(page.get_by_role("dialog")).to_contain_text(re.compile(r"Seats\s*9"))


def test_each_quick_tap_on_add_ai_adds_a_player(visit):
    host = visit("/", reduced_motion="reduce")
    create_room(host, "Ann")
    expect(button(host, "Add AI")).to_be_enabled()
    button(host, "Add AI").click(click_count=3, delay=60)
    expect(host.locator(".seat").get_by_text("AI", exact=True)).to_have_count(3)


def test_a_player_whose_whole_wallet_is_at_a_table_is_told_where_it_is(visit, site):
    player = site.player("Ann")
    player.post("/api/seat", game="zhajinhua", tier="standard")
    cookies = [{"name": n, "value": v, "url": site.url} for n, v in player.http.cookies.items()]
    page = visit("/play/holdem", storage_state={"cookies": cookies})
    expect(page.get_by_role("main")).to_contain_text("100,000 more at your tables")
    player.post(f"/api/tables/{player.get('/api/me')['seats'][0]['table']}/leave")
