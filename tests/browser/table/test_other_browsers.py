"""One hand in each of the engines that the other tests do not reach, played with the pointer."""

import re

import pytest

from tests.browser.table.drivers import Firefox, WebKit
from tests.browser.tables import FIND_FAULTS, deal
from tests.support.server import wait_until

pytestmark = pytest.mark.slow

GAME = {"name": "holdem", "small_blind": 50, "big_blind": 100}
FIND_CONTROL = """(pattern) => {
    const control = [...document.querySelectorAll(":is(button, input):not([aria-disabled])")]
        .find((each) => new RegExp(pattern).test((each.labels[0] ?? each).textContent));
    const box = control?.getBoundingClientRect();
    return box ? [box.x + box.width / 2, box.y + box.height / 2] : null;
}"""
READ_LOG = "() => document.querySelector('[role=log]').textContent"
READ_TICK = """() => getComputedStyle(
    document.querySelectorAll(".ahead")[1], "::before").content"""
KEEP_ERRORS = """() => {
    window.errors = [];
    for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"])
        addEventListener(kind, (event) => errors.push(`${kind}: ${event.message ?? event.reason}`));
}"""


@pytest.mark.parametrize("engine", [Firefox, WebKit])
def test_a_hand_is_played_to_a_win(engine, program, room, tmp_path):
    with engine.start(program, tmp_path) as browser:

        def press(pattern):
            browser.click(*wait_until(lambda: browser.call(FIND_CONTROL, pattern)))

        def hear(pattern):
            wait_until(lambda: re.search(pattern, browser.call(READ_LOG)))

        ann, bob = deal(room, GAME, "Kh Kd", "2c 3d", board="Ks Js 6s 6h 9c")
        # Nobody is signed in until the age notice has been confirmed.
        browser.open(ann.address)
        for name, value in ann.player.http.cookies.items():
            browser.call("(cookie) => { document.cookie = cookie }", f"{name}={value};path=/")
        browser.call(KEEP_ERRORS)
        press("18")

        press("^Check$")
        wait_until(lambda: browser.call(READ_TICK) == '"✓"')
        wait_until(lambda: not browser.call("() => document.querySelector('.sending') !== null"))
        bob.act("call")
        hear("Ann checks Flop")
        wait_until(lambda: browser.call("() => document.getAnimations().length") == 0)
        assert browser.call(FIND_FAULTS) == []
        press("^All in")
        press("^Bet")
        bob.act("call")
        hear("Ann wins 20,000 with full house, kings full of sixes")
        assert browser.call("() => errors") == []
