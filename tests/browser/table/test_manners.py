"""Phrases, muting, avatars, peeling, calling to the end and the bonus, on a phone."""

import re

from playwright.sync_api import expect

from tests.browser.helpers import STILL, assert_accessible, assert_fits
from tests.browser.people import button, log, press
from tests.browser.tables import deal, move, seat

GAME = {"name": "zhajinhua", "ante": 100}
HANDS = "Qs Qh Qd", "2c 7d Jh", "3c 4d 9h"


def test_a_phrase_is_read_in_each_viewers_language_unless_its_speaker_is_muted(visit, room):
    ann, bob, cho = deal(room, GAME, *HANDS)
    page = ann.open(visit, lang="zh", **STILL)
    press(page, "聊天", "敢不敢跟？")
    expect(page.locator(".bubble")).to_have_text("敢不敢跟？")
    bob.socket.do("quick_chat", phrase="hurry")
    press(page, re.compile("^聊天"))
    lines = page.locator(".chat-lines")
    expect(lines).to_contain_text("花儿都要谢了")
    page.get_by_text("屏蔽玩家发言").click()
    page.get_by_label("屏蔽Bob").check()
    assert_fits(page)
    assert_accessible(page)

    page.reload()
    press(page, re.compile("^聊天"))
    bob.socket.do("chat", text="Listen to me")
    cho.socket.do("chat", text="Good evening")
    expect(lines).to_contain_text("Good evening")
    expect(lines).not_to_contain_text("Bob")
    expect(page.get_by_text("Listen to me")).to_have_count(0)


def test_a_player_picks_an_avatar_and_peels_their_cards(visit, room):
    ann, bob, _ = deal(room, GAME, *HANDS)
    page = ann.open(visit, **STILL)
    press(page, "Menu")
    page.get_by_text("Avatar").click()
    page.get_by_role("radio", name="Owl").check()
    page.get_by_label("Peel my cards slowly").check()
    page.keyboard.press("Escape")
    bob.socket.wait(lambda socket: socket.room["players"][0]["avatar"] == 9)

    move(page, "Look").click()
    back = button(page, "Turn over card 1")
    back.hover()
    box = back.bounding_box()
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] / 2 + 15, box["y"] + box["height"] / 2 + 30)
    page.mouse.up()
    assert back.bounding_box()["y"] > box["y"] + 20
    expect(page.get_by_text("trips, queens").locator("visible=true")).to_have_count(0)
    press(page, "Turn over card 1", "Turn over card 2", "Turn over card 3")
    expect(seat(page, "Ann").get_by_text("trips, queens")).to_be_visible()


def test_calling_to_the_end_stops_at_a_raise_and_trips_collect_their_bonus(visit, room):
    ann, bob, cho = deal(room, GAME | {"trips_bonus": 10}, *HANDS)
    page = ann.open(visit, lang="zh", **STILL)
    move(page, "闷跟").click()
    to_end = page.get_by_label("跟到底")
    to_end.check()
    expect(page.locator(".sending")).to_have_count(0)
    bob.act("call")
    cho.act("call")
    bob.act("raise", to=200)
    expect(to_end).not_to_be_checked()
    expect(log(page).get_by_text("Ann 闷跟 100")).to_have_count(2)
    cho.act("fold")
    move(page, "闷跟").click()
    bob.act("fold")
    expect(log(page)).to_contain_text("Cho给Ann喜钱 1,000")
    expect(seat(page, "Cho").locator(".stack")).to_have_text("8,800")
