"""A tap does what the player saw. web/tests has the guard's and the socket's timing."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.people import button, log, press
from tests.browser.tables import deal, move
from tests.support.server import wait_until

pytestmark = pytest.mark.slow

HOLDEM = {"name": "holdem", "small_blind": 50, "big_blind": 100}
ZHAJINHUA = {"name": "zhajinhua", "ante": 100}
TAP_ON_ARRIVAL = """(words) => new MutationObserver((_, observer) => {
    const control = [...document.querySelectorAll(".bar button")]
        .find((each) => each.textContent.startsWith(words));
    if (!control) return;
    observer.disconnect();
    queueMicrotask(() => { control.click(); window.tapped = true; });
}).observe(document.body, {subtree: true, childList: true})"""


def places(page):
    """Where the first two large controls stand: the one that folds and the one that calls."""
    return [page.locator(".move").nth(index).bounding_box() for index in (0, 1)]


@pytest.mark.parametrize(
    ("game", "hands", "raise_to", "call"),
    [
        (HOLDEM, ["2c 7d", "3c 8d"], 300, "Call 200"),
        (ZHAJINHUA, ["As Ks 9d", "2c 7d Jh"], 400, "Call 400"),
    ],
    ids=["holdem", "zhajinhua"],
)
def test_an_action_keeps_its_place_and_a_tap_meant_for_the_old_price_is_ignored(
    visit, room, game, hands, raise_to, call
):
    ann, bob = deal(room, game, *hands)
    if ann.socket.my_turn:
        ann.act("call")
    page = ann.open(visit, reduced_motion="reduce")
    expect(page.locator(".moves").get_by_role("checkbox")).to_have_count(2)
    before = places(page)
    page.evaluate(TAP_ON_ARRIVAL, call)
    bob.act("raise", to=raise_to)
    expect(move(page, call)).to_be_enabled()
    assert page.evaluate("tapped")
    assert places(page) == before
    expect(page.locator(".move").nth(1)).to_have_accessible_name(call)
    move(page, "Fold").click()
    expect(log(page)).to_contain_text("folds")
    expect(log(page)).not_to_contain_text(call.replace("Call", "calls"))


def test_on_a_dead_line_a_move_shows_as_being_sent_and_leave_gets_through_later(visit, room):
    ann, bob = deal(room, HOLDEM, "2c 7d", "3c 8d")
    page = bob.open(visit, reduced_motion="reduce")
    is_dead, relayed = [False], []

    def relay(line):
        server = line.connect_to_server()

        def up(text):
            if not is_dead[0]:
                relayed.append(text)
                server.send(text)

        line.on_message(up)

    page.route_web_socket(re.compile("/ws/"), relay)
    page.reload()
    expect(move(page, "Call")).to_be_enabled()
    is_dead[0] = True
    move(page, "Call").click()
    expect(page.locator(".bar").get_by_role("status")).to_have_text("Sending…")
    expect(move(page, "Fold")).to_be_disabled()

    press(page, "Menu", "Leave the table")
    expect(page.get_by_role("link", name="New friend room")).to_be_visible()
    is_dead[0] = False
    # The relay runs only while this thread is inside a call to the page.
    wait_until(lambda: page.title() and '"stand"' in "".join(relayed))
    ann.socket.wait(
        lambda socket: any(p["leaving"] or p["chair"] is None for p in socket.room["players"])
    )


def test_vibration_is_offered_only_where_there_is_any(visit, room):
    ann, _ = deal(room, HOLDEM, "2c 7d", "3c 8d")
    page = ann.open(visit, has_touch=True, is_mobile=True)
    button(page, "Menu").click()
    expect(page.get_by_label("Vibration")).to_be_checked()
    page.add_init_script("delete Navigator.prototype.vibrate")
    page.reload()
    button(page, "Menu").click()
    expect(page.get_by_label("Sound")).to_be_visible()
    expect(page.get_by_label("Vibration")).to_have_count(0)
