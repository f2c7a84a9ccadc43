"""A family at New Year, on phones, in Chinese."""

import base64
import re
import struct
from functools import partial

from playwright.sync_api import expect

from mudan.text import say
from tests.browser.helpers import STILL, assert_accessible, assert_fits, photograph
from tests.browser.people import agree, button, create_room, join, open_panel, press, unfold
from tests.browser.tables import seat, stacked_deck
from tests.support.digits import spend_the_budget

zh = partial(say, lang="zh")

NAMES = ("奶奶", "爸爸", "小美🧧", "<b>阿强")
WECHAT = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) MicroMessenger/8.0.50"
PLAIN = stacked_deck(["2c 7d Jh", "3c 8d Qh", "4c 9d Kh", "5c Td Ah"])
TRIPS = stacked_deck(["As Ah Ad", "Ks Kh Kd", "Qs Qh Qd", "Js Jh Jd"])
STRAIGHT_FLUSHES = stacked_deck(["7s 8s 9s", "7h 8h 9h", "7d 8d 9d", "7c 8c 9c"])
DECKS = [PLAIN, PLAIN, TRIPS, PLAIN, PLAIN, STRAIGHT_FLUSHES, PLAIN, PLAIN]
WINNERS = [1, 2, 0, 1, 3, 2, 1, 0]
# At an ante of 1, each hand's winner takes 1 from each of the others: 11 with trips, and 6 with a
# straight flush. Without the bonuses 爸爸, who wins most often, would be first.
SCORES = ["+25", "-11", "+5", "-19"]

# Stays in the hands that it is to win, folds the rest, and waits at the hand `window.holdAt`.
PLAY = """([wins, stay, fold]) => setInterval(() => {
    const hand = Number(/(\\d+)\\/8/.exec(document.querySelector(".strip")?.textContent)?.[1]);
    const label = wins.includes(hand) ? stay : fold;
    if (hand && hand !== window.holdAt) [...document.querySelectorAll(".move:enabled")]
        .find((move) => move.textContent.startsWith(label))?.click();
}, 200)"""


def hold_at(pages, hand):
    for page in pages:
        page.evaluate("(hand) => { window.holdAt = hand }", hand)


def test_four_play_eight_hands_with_a_bonus_through_a_restart(visit, open_site):
    site = open_site(pace=0.1, decks=DECKS)
    phone = partial(visit, site=site, lang="zh", **STILL)
    host = phone("/friends")
    host.get_by_label(zh("app.name")).fill(NAMES[0])
    host.get_by_role("radio", name=zh("preset.family")).check()
    host.get_by_label(zh("friends.stakes.ante")).first.select_option(index=0)
    unfold(host)
    host.get_by_label(zh("friends.clock")).select_option("null")  # A restart may be slow.
    assert_fits(host)
    press(host, zh("friends.create"))
    number = host.locator(".strip .code")
    expect(number).to_have_text(re.compile(r"\d{3} \d{3}"))

    pages = [host, phone(host.url), phone(host.url, user_agent=WECHAT), phone("/")]
    pages[3].get_by_label(zh("friends.code")).fill(number.text_content())
    press(pages[3], zh("friends.join"))
    for page, name in zip(pages[1:], NAMES[1:], strict=True):
        door = page.get_by_role("dialog")
        expect(door.get_by_role("listitem")).to_have_text(
            ["豹子喜钱：每家10倍底注", "顺金喜钱：每家5倍底注", "赢家坐庄"]
        )
        door.get_by_label(zh("app.name")).fill(name)
        press(door, zh("panel.sit"))
        expect(door).to_be_hidden()

    hold_at(pages, 4)
    for index, page in enumerate(pages):
        wins = [hand for hand, winner in enumerate(WINNERS, 1) if winner == index]
        page.evaluate(PLAY, [wins, zh("table.call_blind"), zh("table.fold")])
    press(host, zh("panel.start"))
    expect(host.locator(".strip")).to_contain_text("4/8")
    expect(seat(host, NAMES[0]).locator(".stack")).to_have_text("+31")

    site.kill()
    expect(host.get_by_text(zh("panel.reconnecting"))).to_be_visible()
    site.start()
    for page in pages:
        expect(page.locator(".strip")).to_contain_text("4/8")
    hold_at(pages, None)

    results = [page.get_by_role("dialog", name=zh("panel.result")) for page in pages]
    expect(results[0]).to_contain_text("奶奶是本场大赢家")
    lines = [f"{place}. {NAMES[i]} {SCORES[i]}" for place, i in enumerate((0, 2, 1, 3), 1)]
    assert results[0].get_by_role("img").get_attribute("alt").splitlines()[2:] == lines
    assert_fits(host)
    photograph(host, "result")
    assert_accessible(host)
    with host.expect_download() as download:
        host.get_by_role("link", name=zh("poster.save")).click()
    picture = download.value.path().read_bytes()
    assert picture.startswith(b"\x89PNG")
    assert struct.unpack(">I", picture[16:20]) == (1080,)

    expect(results[2]).to_contain_text(zh("poster.press"))
    expect(results[2].get_by_role("link")).to_have_count(0)
    kind, _, data = results[2].get_by_role("img").get_attribute("src").partition(",")
    assert (kind, base64.b64decode(data)[:24]) == ("data:image/png;base64", picture[:24])

    hold_at(pages, 1)
    press(results[0], zh("panel.again"))
    expect(results[1]).to_be_hidden()
    expect(pages[1].locator(".strip")).to_contain_text("1/8")
    expect(pages[1].locator(".seat .stack")).to_have_text(["0"] * 4)
    press(pages[1], zh("panel.menu"), zh("panel.score"))
    pages[1].get_by_text(zh("match.past")).click()
    expect(pages[1].locator(".past-results .amount")).to_have_text(
        [SCORES[i] for i in (0, 2, 1, 3)]
    )

    host.goto(f"{site.url}/friends")
    expect(host.get_by_role("radio", name=zh("preset.family"))).to_be_checked()


def test_a_poker_match_of_any_length_is_ended_early_by_its_host(visit):
    def long_match(form):
        form.get_by_role("radio", name="Match").check()
        form.get_by_label("Length").select_option("other")
        form.get_by_label("Number of hands").fill("１６０")

    host = visit("/", **STILL)
    create_room(host, "Ann", fill_in=long_match)
    press(host, "Add AI", "Start")
    expect(host.locator(".strip")).to_contain_text("Hand 1/160")
    press(open_panel(host, "Host"), "End the match")
    agree(host, "after the hand in play")
    expect(host.locator(".strip")).to_contain_text(re.compile(r"Hand 1/1\D"))
    host.evaluate(
        """() => setInterval(() => [...document.querySelectorAll(".move:enabled")]
            .find((move) => /^Fold/.test(move.textContent))?.click(), 200)"""
    )
    expect(host.get_by_role("dialog", name="Result")).to_contain_text("is the big winner!")
    again = button(host.get_by_role("dialog"), "Play again")
    expect(again).to_be_visible()

    host.set_viewport_size({"width": 844, "height": 390})
    photograph(host, "result-sideways")
    picture = host.locator(".poster img").bounding_box()
    assert again.bounding_box()["x"] > picture["x"] + picture["width"]


def test_past_the_budget_of_wrong_digits_a_guest_knocks_and_is_let_in(visit, open_site):
    site = open_site()
    host = visit("/", site=site, **STILL)
    create_room(host, "Ann")
    number = host.locator(".strip .code")
    expect(number).to_have_text(re.compile(r"\d{3} \d{3}"))
    spend_the_budget(site)
    gran = visit("/", site=site, **STILL)
    gran.get_by_label("Room code").fill(number.text_content())
    press(gran, "Join")
    gran.get_by_role("dialog").get_by_label("Your name").fill("Gran")
    press(gran, "Save")
    expect(host.get_by_role("alert")).to_contain_text("Gran is at the door")
    photograph(host, "knock")
    press(host, "Invite")
    expect(host.get_by_text("Gran asks to come in.")).to_be_visible()
    assert_fits(host)
    press(host, "Let in")
    expect(gran).to_have_url(host.url)
    join(gran, "Gran")
