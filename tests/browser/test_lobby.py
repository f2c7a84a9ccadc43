import re

import pytest
from playwright.sync_api import expect

from mudan.room.steps import HOUSE, Transfer, wallet_account
from mudan.store import database, ledger
from tests.browser.helpers import SIZES, assert_accessible, assert_fits
from tests.browser.people import await_turn, button, go_along, hear, log, press

MARKUP = "<b>花子</b> & co"


def rename(page, name):
    press(page, re.compile("^Profile"))
    page.get_by_label("Your name").fill(name)
    press(page, "Save")
    expect(page.get_by_text("Your name has been changed.")).to_be_visible()


def test_a_newcomer_confirms_the_notice_once_and_is_playing(visit):
    page = visit("/play/zhajinhua", notice=True)
    for words in ("18 and over", "entertainment only", "no cash value", "exchanged"):
        expect(page.get_by_role("main")).to_contain_text(words)
    assert page.context.cookies() == []
    assert_accessible(page)

    press(page, re.compile("18"))
    await_turn(page)
    table = page.url
    page.reload()
    await_turn(page)
    assert page.url == table


def test_two_browsers_share_a_public_table_and_the_lobby_says_who_is_there(visit, open_site):
    site = open_site(pace=0.03, ai="folding")
    hanako = visit("/", site=site, reduced_motion="reduce")
    rename(hanako, MARKUP)
    press(hanako, "Close")
    hanako.get_by_role("link", name="Texas Hold'em").click()
    expect(log(hanako)).to_be_attached()

    other = visit("/", site=site, reduced_motion="reduce")
    other.get_by_role("link", name=f"1 playing: {MARKUP}").click()
    expect(log(other)).to_be_attached()
    assert other.url == hanako.url
    go_along(hanako, other)
    hear(other, f"{MARKUP} (checks|calls).*wins")
    hear(hanako, r"Guest \d+ (checks|calls).*wins")


def test_a_room_that_costs_too_much_says_what_it_takes(visit):
    page = visit("/")
    zhajinhua = page.get_by_role("region", name="Zhajinhua")
    expect(zhajinhua.get_by_role("listitem").last).to_contain_text("Needs 200,000 coins")
    expect(zhajinhua.get_by_role("link", name="High Roller")).to_have_count(0)

    page.goto(f"{page.url}play/zhajinhua?tier=high_roller")
    expect(page.get_by_role("alert")).to_contain_text("200,000")


def test_a_chosen_buy_in_leaves_the_wallet_and_comes_back(visit, open_site):
    page = visit("/", site=open_site(ai="folding"))
    press(page.get_by_role("region", name="Texas Hold'em"), "Tables")
    page.get_by_role("radio", name="9 seats").check()
    page.get_by_label("Buy-in").fill("３,０００")
    press(page, "Take a seat", "Rules in force")
    expect(page.get_by_role("dialog")).to_contain_text(re.compile(r"Seats\s*9"))

    page.go_back()
    expect(button(page, re.compile("^Profile"))).to_contain_text("97,000")
    page.get_by_role("link", name="Return").click()
    press(page, "Menu", "Leave the table")
    expect(page.get_by_role("link", name="Return")).to_have_count(0)
    expect(button(page, re.compile("^Profile"))).to_contain_text(re.compile(r"99,9\d\d|100[,.K]"))


def test_a_player_is_carried_to_another_device_once(visit):
    phone = visit("/")
    rename(phone, "Traveller")
    press(phone, "Play on another device")
    link = phone.get_by_role("textbox", name="Link").input_value()

    laptop = visit(link)
    press(laptop, "Switch player")
    expect(button(laptop, re.compile("^Profile"))).to_contain_text("Traveller")

    laptop.goto(link)
    press(laptop, "Switch player")
    expect(laptop.get_by_role("alert")).to_be_visible()


def test_a_refused_name_or_code_is_explained_and_kept(visit):
    page = visit("/")
    page.get_by_label("Room code").fill("NOSUCH")
    press(page, "Join")
    expect(page.get_by_role("alert")).to_contain_text("code")
    expect(page.get_by_label("Room code")).to_have_value("NOSUCH")

    press(page, re.compile("^Profile"))
    page.get_by_label("Your name").fill("x" * 30)
    press(page, "Save")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("20")


@pytest.mark.parametrize(
    ("locale", "path", "play"),
    [
        ("ja-JP", "/", "今すぐプレイ"),
        ("zh-TW", "/", "快速开始"),
        ("fr-FR", "/", "Play now"),
        ("ja-JP", "/?lang=zh", "快速开始"),
    ],
)
def test_the_language_is_the_links_or_else_the_browsers(visit, locale, path, play):
    expect(visit(path, lang=locale).get_by_text(play)).to_have_count(3)


def test_a_chosen_language_outlasts_a_reload(visit):
    page = visit("/?lang=en")
    page.get_by_label("Language").select_option("ja")
    expect(page.locator("html")).to_have_attribute("lang", "ja")
    page.reload()
    expect(page.get_by_text("今すぐプレイ")).to_have_count(3)


def test_the_lobby_and_its_dialogs_fit_and_are_accessible(visit):
    page = visit("/")
    expect(page.get_by_role("link", name="Beginner")).to_have_count(3)
    for size in SIZES.values():
        page.set_viewport_size({"width": size[0], "height": size[1]})
        assert_fits(page)
    assert_accessible(page)

    page.set_viewport_size({"width": 360, "height": 640})
    page.get_by_role("link", name="New friend room").click()
    page.get_by_text("House rules").click()
    assert_fits(page)
    assert_accessible(page)
    page.keyboard.press("Escape")
    press(page, re.compile("^Profile"), "Play on another device")
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    assert_fits(page)
    assert_accessible(page)


def test_the_tables_first_load_is_under_250_kb_and_all_from_this_site(visit, site):
    page = visit("/practice/zhajinhua", lang="ja")
    expect(log(page)).to_contain_text("ハンド")
    loaded = page.evaluate(
        """performance.getEntries().filter((entry) => "transferSize" in entry)
            .map((entry) => [entry.name, entry.transferSize])"""
    )
    assert all(address.startswith(site.url) for address, _ in loaded)
    assert 30_000 < sum(size for _, size in loaded) < 250_000


def test_a_poor_player_takes_a_refill_then_sits_reacts_and_turns_top_ups_off(visit, site):
    page = visit("/", reduced_motion="reduce")
    expect(button(page, re.compile("^Profile"))).to_contain_text("100")
    wallet = wallet_account(page.request.get(f"{site.url}/api/me").json()["id"])
    engine = database.connect(database.locate(site.data))
    with engine.begin() as connection:
        ledger.post(connection, [Transfer(wallet, HOUSE, 99_500, "buy_in")])
    engine.dispose()
    page.reload()
    press(page, "Free refill")
    expect(button(page, re.compile("^Profile"))).to_contain_text("20,000")
    expect(button(page, "Free refill")).to_be_hidden()

    page.goto(f"{site.url}/play/short-deck")
    press(page, "Chat", "On fire")
    expect(page.get_by_text("🔥")).to_be_visible()
    top_up = page.get_by_label("Top up my chips")
    press(page, "Menu")
    expect(top_up).to_be_checked()
    top_up.click()
    expect(top_up).not_to_be_checked()
    page.reload()
    press(page, "Menu")
    expect(top_up).not_to_be_checked()
    press(page, "Leave the table")
