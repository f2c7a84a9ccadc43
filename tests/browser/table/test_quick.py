import re

from playwright.sync_api import expect

from tests.browser.helpers import STILL, assert_accessible, assert_fits
from tests.browser.people import agree, await_turn, button, hear, log, press
from tests.browser.tables import cards_in, move
from tests.support.server import wait_until

WATCH = "Keep watching after I fold"
HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""
SHOVE = """() => setInterval(() => {
    const buttons = [...document.querySelectorAll(".bar button:enabled")];
    const find = (words) => buttons.find((button) => words.test(button.textContent));
    find(/^All.in/)?.click();
    setTimeout(() => (find(/^(Raise|Bet)/) ?? find(/^(Check|Call|Show)/))?.click(), 30);
}, 100)"""


def note_bets(page):
    """Returns a list that gets the time allowed for each call that the page is told of."""
    allowed = []
    pattern = re.compile(r'"type":"called"[^}]*}(?:,"ms":(\d+))?')

    def note(frame):
        allowed.extend(int(ms or 0) for ms in pattern.findall(frame))

    page.on("websocket", lambda socket: socket.on("framereceived", note))
    page.reload()
    return allowed


def test_a_folded_hand_is_skipped_until_one_asks_to_watch_and_the_choice_is_kept(visit, open_site):
    page = visit("/play/zhajinhua", site=open_site(ai="calling", pace=1), reduced_motion="reduce")
    await_turn(page)
    allowed = note_bets(page)
    await_turn(page)
    allowed.clear()
    move(page, "Fold").click()
    hear(page, "wins.*Hand 2")
    assert allowed.count(0) > 10

    press(page, "Menu")
    page.get_by_role("radio", name="Fastest").click()
    page.get_by_label(WATCH).click()
    expect(page.get_by_label(WATCH)).to_be_checked()
    assert_fits(page)
    assert_accessible(page)
    page.keyboard.press("Escape")
    await_turn(page)
    allowed.clear()
    move(page, "Fold").click()
    expect(button(page, "Skip to the result")).to_be_visible()
    wait_until(lambda: page.title() and allowed)
    assert set(allowed) == {150}
    thinking = page.locator(".seat:not(.you) .clock")
    assert thinking.first.text_content() == ""
    press(page, "Skip to the result")
    hear(page, "Hand 3")

    page.goto(re.sub("/t/.*", "/practice/holdem", page.url))
    press(page, "Menu")
    expect(page.get_by_role("radio", name="Fastest")).to_be_checked()
    expect(page.get_by_label(WATCH)).to_be_checked()


def test_a_quick_tournament_waits_for_its_player_and_ends_with_their_place(visit, site):
    page = visit("/quick", **STILL)
    await_turn(page)
    expect(page.locator(".strip")).to_contain_text(re.compile(r"Table 1 · \d of 6 left"))
    table, cards = page.url, cards_in(page.locator(".seat.you"))
    lobby = f"{site.url}/api/tournaments/{table.rpartition('/')[2].rpartition('-')[0]}"

    def await_status(status):
        wait_until(lambda: page.request.get(lobby).json()["status"] == status)

    page.evaluate(HIDE, True)
    await_status("paused")
    page.evaluate(HIDE, False)
    await_status("running")

    press(page, "Menu")
    page.get_by_role("link", name="Leave and carry on later").click()
    await_status("paused")
    page.locator("a[href^='/quick']").first.click()
    await_turn(page)
    assert (page.url, cards_in(page.locator(".seat.you"))) == (table, cards)

    page.evaluate(SHOVE)
    expect(page.locator(".idle-bar")).to_contain_text(re.compile(r"You won|in place \d of 6"))
    assert_fits(page)
    await_status("finished")
    page.get_by_role("link", name="Play again").click()
    expect(page).to_have_url(re.compile(f"^(?!{re.escape(table)}).*/t/"))


def test_a_quick_tournament_that_is_given_up_makes_way_for_a_new_one(visit):
    page = visit("/quick/short-deck", **STILL)
    await_turn(page)
    table = page.url
    press(page, "Menu", "Give up")
    agree(page, "give up your place")
    expect(page).to_have_url(re.sub("/t/.*", "/", table))
    page.goto(re.sub("/t/.*", "/quick/short-deck", table))
    expect(log(page)).to_contain_text("Hand 1")
    assert page.url != table
