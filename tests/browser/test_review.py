import re

import pytest
from playwright.sync_api import expect

from mudan import history
from tests.browser.helpers import SIZES, assert_accessible, assert_fits
from tests.history.hands import CASES

STARS = CASES / "pokerstars-six-plus.txt"
DROP = """(text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "hands.txt"));
    document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
}"""


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def downloaded(page, control):
    with page.expect_download() as download:
        control.click()
    return list(history.read(download.value.path()))


def test_a_hand_is_played_found_studied_shared_and_exported(open_site, visit):
    site = open_site(pace=0.05, decks=["As Kh Ad Kd"])
    people = [site.player("Ann"), site.player("Bo")]
    link = people[0].post("/api/rooms", game={"name": "holdem"}, chairs=2, clock=None)
    sockets = [person.connect(link) for person in people]
    sockets[1].do("sit")
    sockets[0].do("start")
    for socket in sockets:
        socket.wait(lambda s: s.turn)
    aces, kings = sorted(sockets, key=lambda socket: socket.seat)
    kings.act("raise", to=300)
    aces.act("raise", to=900)
    kings.act("fold")
    cookie = people[sockets.index(aces)].http.cookies["mudan"]

    page = visit("/replay", site=site)
    page.context.add_cookies([{"name": "mudan", "value": cookie, "url": site.url}])
    page.goto(f"{site.url}/hands")
    expect(page.get_by_role("region", name="Your results")).to_contain_text("+300")
    expect(page.get_by_role("img", name=re.compile("running net"))).to_be_visible()
    assert_accessible(page)
    assert_fits(page)
    expect(caveat := page.get_by_text("count practice and friend-room chips")).to_be_visible()
    page.get_by_label("Result").first.select_option("lost")
    expect(page.get_by_text("No finished hands")).to_be_visible()
    expect(caveat).to_be_hidden()
    page.get_by_label("Result").first.select_option("won")
    press(page, "Export")
    (exported,) = downloaded(page, page.get_by_role("link", name="Download PokerStars text"))
    assert exported.cards == (("As", "Ad"), ("??", "??"))
    page.keyboard.press("Escape")

    page.get_by_role("link", name=re.compile("Pot 600")).click()
    log = page.get_by_role("log")
    press(page, "Skip to the next decision")
    decision = page.get_by_role("region", name="The decision")
    expect(decision).to_contain_text(re.compile("(Best|Good) Raise to 900"))
    assert_accessible(page)
    page.keyboard.press("ArrowRight")
    expect(log).to_contain_text("900")
    page.keyboard.press("ArrowLeft")
    expect(log).not_to_contain_text("900")
    press(page, "Play")
    expect(log).to_contain_text("wins")
    press(page, "Share")

    friend = visit(page.get_by_role("textbox").input_value(), size=SIZES["desktop"])
    friend.get_by_role("slider").press("End")
    expect(friend.get_by_role("log")).to_contain_text("wins")
    expect(friend.get_by_role("img", name=re.compile("ace of spades", re.I)).first).to_be_visible()
    expect(friend.get_by_role("img", name=re.compile("king of", re.I))).to_have_count(0)
    press(friend, "Export")
    (shared,) = downloaded(friend, friend.get_by_role("button", name="Download PHH"))
    assert (shared.cards, shared.finishing_stacks) == (exported.cards, (10_300, 9_700))


def test_a_dropped_file_lists_its_hands_and_faults_and_replays_in_its_own_units(visit):
    page = visit("/hands")
    expect(page.get_by_text("No finished hands")).to_be_visible()
    text = STARS.read_text()
    page.evaluate(DROP, text.replace("$30 in", "$30.25 in") + text.replace("6+ Hold'em", "Omaha"))
    expect(page.get_by_role("status").filter(has_text="read")).to_have_text(
        "2 hands read, 2 refused."
    )
    expect(page.get_by_text(re.compile(r"Hand 3, line \d+ .* Another game: Omaha"))).to_be_visible()
    assert_accessible(page)
    assert_fits(page)
    page.get_by_role("link", name=re.compile("Hand 1")).click()
    page.get_by_role("slider").press("End")
    expect(page.get_by_role("log")).to_contain_text(re.compile(r"A wins 17\.50"))
    expect(page.locator(".stage")).to_contain_text("22.25")


@pytest.mark.parametrize("lang", ["ja", "zh"])
def test_a_chosen_zhajinhua_file_is_seen_from_any_seat(visit, lang):
    page = visit("/replay", lang=lang, size=SIZES["landscape"])
    page.locator("input[type=file]").set_input_files(CASES / "legal.phhs")
    page.locator(".review-line").nth(2).click()
    expect(page.locator(".replayer-advice .grade-badge")).to_be_visible()
    page.keyboard.press("ArrowRight")
    page.locator(".replayer-advice select").select_option("1")
    expect(page.get_by_role("slider")).to_have_value("0")  # the new seat starts again
    expect(page.locator(".replayer-track i")).to_have_count(4)
    page.keyboard.press("d")
    page.locator(".replayer-grade").click()
    expect(page.locator(".verdict-odds dd").nth(1)).to_contain_text(re.compile(r"^4 "))


@pytest.mark.slow
def test_a_poker_now_player_says_who_they_were_and_watches_a_hand_run_twice(visit):
    page = visit("/replay")
    page.locator("input[type=file]").set_input_files(CASES / "imports" / "poker-now.csv")
    page.get_by_label("Who were you?").select_option("Ann")
    expect(page.get_by_role("link", name=re.compile("Hand 1"))).to_contain_text("+280")
    assert_accessible(page)
    assert_fits(page)
    page.get_by_role("link", name=re.compile("Hand 2")).click()
    page.get_by_role("slider").press("End")
    expect(page.get_by_role("log")).to_contain_text(
        re.compile("Bo B wins 355.*Run 2 · Flop.*Run 2 · Di wins 355", re.S)
    )
    for run, card in ("Run 1", "king of hearts"), ("Run 2", "queen of diamonds"):
        board = page.get_by_role("listitem", name=run)
        expect(board.get_by_role("img", name=re.compile(card, re.I))).to_be_visible()


@pytest.mark.slow
def test_several_files_open_together_and_the_replayer_returns_to_its_place(visit):
    page = visit("/replay")
    text = (CASES / "imports" / "gg-holdem.txt").read_bytes() + b"\n\n"
    files = [{"name": name, "mimeType": "text/plain", "buffer": text * 12} for name in "ab"]
    page.locator("input[type=file]").set_input_files(files)
    press(page, "Show more")
    line = page.get_by_role("link", name=re.compile("Hand 68"))
    line.click()
    page.get_by_role("slider").press("End")
    expect(page.get_by_role("log")).to_contain_text("0.10")
    expect(page.locator(".replayer-advice")).to_contain_text("Hero cashes out: -1.28")
    page.get_by_role("link", name="Leave the replayer").click()
    expect(line).to_be_in_viewport()
    expect(line).to_be_focused()
