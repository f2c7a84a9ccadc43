import re

import msgspec
import pytest
from playwright.sync_api import expect

from mudan import Compare, Zhajinhua
from mudan.room import retell, turn_of
from mudan.room.protocol.messages import Update
from tests.browser.people import await_turn, button, go_along, log, press
from tests.browser.tables import cards_in, move, scripted_table, stacked_deck
from tests.support.server import Server

POKER = stacked_deck(["As Ah", "6c 7d", "6d 8c", "7c Jd", "8d Qc", "6h Jc"], "Ad Ac Ks 9h 7s")
ZHAJINHUA = stacked_deck(["As Ks Qs", "2c 4d 7h", "2d 4h 8c", "2h 5c 9d", "3c 6d Jh"])

# The story is read once the second hand has begun, since a brisk table hardly pauses on a result.
PLAY_FIRST_HAND = """() => new Promise((resolve) => {
    const timer = setInterval(() => {
        const story = document.querySelector(".log .earlier")?.textContent;
        if (story) resolve(story), clearInterval(timer);
        else [...document.querySelectorAll(".bar button")]
            .find((button) => /^(Check|Call)/.test(button.textContent))?.click();
    }, 30);
})"""
PRESS_IN_TURN = """async (labels) => {
    const find = (label) => [...document.querySelectorAll(".bar button:not([aria-disabled])")]
        .find((button) => button.textContent.startsWith(label));
    for (const label of labels) {
        while (!find(label)) await new Promise((later) => setTimeout(later, 30));
        find(label).click();
    }
}"""


@pytest.fixture(scope="module")
def lobby(client, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("lobby"), client=client, ai="calling", pace=0.03) as server:
        yield server


@pytest.mark.parametrize(
    ("game", "deck", "best"),
    [
        ("zhajinhua", ZHAJINHUA, "straight flush, Q-K-A"),
        ("holdem", POKER, "four of a kind, aces"),
        ("short-deck", POKER, "four of a kind, aces"),
    ],
    ids=["zhajinhua", "holdem", "short-deck"],
)
def test_a_newcomer_plays_each_game_to_a_win(visit, lobby, game, deck, best):
    lobby.stack(deck)
    page = visit(f"/play/{game}", site=lobby, reduced_motion="reduce")
    story = page.evaluate(PLAY_FIRST_HAND)
    you = page.locator(".seat.you .name").inner_text()
    assert re.search(f"{you} (calls|checks).*{you} wins [0-9,]+ with {best}", story)


def test_practice_warns_of_looking_skips_to_the_result_and_reveals_every_hand(visit, open_site):
    page = visit("/practice/zhajinhua", site=open_site(ai="calling", pace=1))
    expect(move(page, "Look")).to_have_accessible_name("Look Prices will double")
    await_turn(page)
    assert page.get_by_role("timer").count() == 0
    expect(page.locator(".seat:not(.you) .ai-mark")).to_have_text(["AI"] * 4)
    page.evaluate(PRESS_IN_TURN, ["Fold", "Reveal all hands"])
    expect(log(page)).to_contain_text(re.compile("wins.*Every hand, strongest first"))
    assert len(set(cards_in(page))) == 15
    dealer = page.locator(".speech b").inner_text()
    button(page, "Next hand").click()
    expect(log(page)).to_contain_text("Hand 2")
    expect(page.locator(".speech b")).not_to_have_text(dealer)


def test_practice_waits_for_the_learner(visit, lobby):
    lobby.stack(POKER)
    page = visit("/practice/holdem", site=lobby, reduced_motion="reduce")
    go_along(page)
    press(page, "Reveal all hands")
    expect(page.locator(".speech")).to_contain_text("Four of a kind ranks above")
    # A reload takes far longer than this brisk table would leave a result on show.
    page.reload()
    expect(log(page)).to_contain_text(re.compile("^Hand 1.*Every hand, strongest first"))
    press(page, "Next hand")
    expect(log(page)).to_contain_text("Hand 2")


def test_an_effect_gives_way_as_soon_as_the_players_clock_runs(visit):
    hand = Zhajinhua(ante=100, compare_from=1).deal([10_000] * 3, deck="As 2c 3d Ks 7d 4c 9d Jh 9h")

    def told():
        return retell(hand.game, ["Ann", "Bob", "Cho"], hand.view(2).events, 2)

    before = told()
    page, send = scripted_table(visit, before)
    hand.act(0, Compare(1))
    an_hour_long = msgspec.structs.replace(told().hand[len(before.hand)], ms=3_600_000)
    send(Update(1, (an_hour_long,)))
    expect(page.locator(".sparks")).to_be_visible()
    expect(log(page)).not_to_contain_text("Bob is out")

    send(Update(2, (turn_of(hand, 2, wait_ms=200, ms=15_000, full_ms=15_000),)))
    expect(move(page, "Call")).to_be_enabled()
    expect(log(page)).to_contain_text("Bob is out")
    expect(page.locator(".sparks")).to_have_count(0)
