import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.people import await_turn, button, create_room, go_along, hear, log, press

CALL = re.compile("^(Call|Check)")


def cards(page):
    return page.locator("[data-card]").evaluate_all("(cards) => cards.map((c) => c.dataset.card)")


def story(page):
    """This hand's lines, without who has come and gone."""
    lines = log(page).locator("p").all_text_contents()
    return [line for line in lines if re.search("posts|calls|checks", line)]


@pytest.fixture
def in_mid_hand(visit, open_site):
    site = open_site(pace=0.05, ai="calling")
    page = visit("/", site=site, reduced_motion="reduce")
    create_room(page, "Ann", fill_in=lambda form: form.get_by_label("Clock").select_option("null"))
    press(page, "Add AI", "Start")
    press(page, CALL)
    hear(page, "Flop")
    await_turn(page)
    return site, page


def test_a_reload_and_a_killed_server_both_leave_the_same_hand(in_mid_hand):
    site, page = in_mid_hand
    before = cards(page), story(page)
    assert len(before[0]) >= 5
    page.reload()
    await_turn(page)
    assert (cards(page), story(page)) == before

    site.kill()
    expect(page.get_by_role("alert")).to_contain_text("Reconnecting")
    site.start()
    expect(page.get_by_role("alert")).to_be_hidden()
    await_turn(page)
    assert (cards(page), story(page)) == before
    go_along(page)
    hear(page, "wins")


def test_a_line_that_dies_in_silence_is_replaced_and_the_move_made_once(in_mid_hand):
    _, page = in_mid_hand
    lines, moves, dead = [], [], []

    def relay(line):
        server = line.connect_to_server()
        lines.append(line)

        def up(text):
            if json.loads(text)["type"] == "act":
                moves.append(text)
                dead[:] = lines[:1]  # The move arrives, and nothing comes back.
            server.send(text)

        line.on_message(up)
        server.on_message(lambda text: line in dead or line.send(text))

    page.route_web_socket(re.compile("/ws/"), relay)
    page.reload()
    await_turn(page)
    made = sum(line.startswith("Ann") for line in story(page))
    button(page, CALL).click()
    page.evaluate("dispatchEvent(new Event('online'))")

    expect(log(page)).to_contain_text("Turn")
    await_turn(page)
    assert "since=" in lines[1].url
    assert len(moves) >= 2
    assert len(set(moves)) == 1
    assert sum(line.startswith("Ann") for line in story(page)) == made + 1

    lines[-1].send(json.dumps({"type": "stalled", "stalled": True}))
    expect(page.get_by_role("alert")).to_contain_text("cannot save")


@pytest.mark.parametrize("path", ["/t/nosuchtable", "/r/%E0%A4%A", "/play/omaha"])
def test_an_address_that_leads_nowhere_says_so_and_leads_back(visit, path):
    page = visit(path)
    expect(page.get_by_role("alert")).not_to_contain_text("went wrong")
    page.get_by_role("link", name="Back to the lobby").click()
    expect(page.get_by_role("link", name="Practice")).to_have_count(3)


def test_a_full_disk_is_announced_and_the_hand_goes_on_after_it(in_mid_hand):
    site, page = in_mid_hand
    before = cards(page), story(page)
    with site.full_disk():
        press(page, CALL)
        banner = page.get_by_role("alert").filter(has_text="Paused: the server cannot save")
        expect(banner).to_be_visible()
    expect(banner).to_be_hidden()
    await_turn(page)
    assert (cards(page), story(page)) == before
    go_along(page)
    hear(page, "wins")
