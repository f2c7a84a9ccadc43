"""Ending a device, a link and a player through the pages, and looking back at tournaments."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import assert_accessible, assert_fits
from tests.browser.people import agree, button, open_panel, press
from tests.support.rooms import deal_in, open_room

pytestmark = pytest.mark.slow

PROFILE = re.compile("^Profile")


def browse_as(visit, site, person, path, **options):
    page = visit("/healthz", site=site, **options)
    cookie = {"name": "mudan", "value": person.http.cookies["mudan"], "url": site.url}
    page.context.add_cookies([cookie])
    page.goto(site.url + path)
    return page


def open_own_data(page):
    press(page, PROFILE)
    page.get_by_text("Your devices and data").click()


def test_a_player_ends_a_link_a_device_and_then_everything(visit, site):
    ann, bo = site.player("Ann"), site.player("Bo")
    _, sockets = deal_in([ann, bo], "zhajinhua")
    next(socket for socket in sockets if socket.my_turn).act("fold")
    hand = ann.get("/api/hands")["hands"][0]["id"]
    shared = ann.post(f"/api/hands/{hand}/share")["path"].replace("/h/", "/api/shared/")
    page = visit(ann.post("/api/me/link")["path"])
    press(page, "Switch player")
    expect(button(page, PROFILE)).to_contain_text("Ann")

    open_own_data(page)
    page.get_by_role("link", name="My shared hands").click()
    press(page, "Export")
    expect(page.get_by_text("cannot hold Zhajinhua, so only PHH")).to_be_visible()
    expect(page.get_by_role("link", name="Download PokerStars text")).to_have_count(0)
    page.keyboard.press("Escape")
    page.get_by_role("link", name=re.compile("^Zhajinhua")).click()
    press(page, "Share", "Stop sharing")
    agree(page, "stops working for everyone")
    expect(page.get_by_text("The link no longer works")).to_be_visible()
    assert bo.http.get(bo.url + shared).status_code == 404

    page.goto(site.url)
    open_own_data(page)
    other = page.get_by_role("listitem").filter(has_text="Unknown browser")
    expect(other).to_be_visible()
    assert_accessible(page)
    assert_fits(page)
    press(other, "Sign out")
    agree(page, "disconnected at once")
    expect(other).to_be_hidden()
    assert sockets[0].closed() == 4401

    press(page, "Delete my data")
    agree(page, "You lose your 100,000 coins")
    expect(button(page, PROFILE)).to_contain_text("Guest")
    sockets[1].wait(lambda socket: socket.room["host"] == bo.id)


def test_the_score_panel_keeps_past_tournaments_folded_away(visit, site):
    ann, bo = site.player("Ann"), site.player("Bo")
    link = open_room(ann, tournament={"level_seconds": 600})
    host, guest = ann.connect(link), bo.connect(link)
    for _ in range(2):
        guest.do("sit")
        host.do("start")
        guest.do("stand")
        while host.room["status"] != "finished":
            host.wait(lambda socket: socket.room["status"] == "finished" or socket.my_turn)
            if host.my_turn:
                host.go_along()
    page = browse_as(visit, site, ann, link["path"])
    panel = open_panel(page, "Score")
    expect(panel.get_by_role("listitem")).to_have_count(0)
    panel.get_by_text("Past results").click()
    expect(panel.get_by_role("listitem")).to_have_text(
        [re.compile("#1 Ann"), re.compile("#2 Bo")] * 2
    )
    assert_accessible(page)
    assert_fits(page)
