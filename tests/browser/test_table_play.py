import re

import pytest
from playwright.sync_api import expect

from tests.browser.people import await_turn, button, go_along, hear, log
from tests.browser.tables import cards_in, move, stacked_deck

POKER = stacked_deck(["As Ah", "6c 7d", "6d 8c", "7c Jd", "8d Qc", "6h Jc"], "Ad Ac Ks 9h 7s")
ZHAJINHUA = stacked_deck(["As Ks Qs", "2c 4d 7h", "2d 4h 8c", "2h 5c 9d", "3c 6d Jh"])


@pytest.mark.parametrize(
    ("game", "deck", "best"),
    [
        ("zhajinhua", ZHAJINHUA, "straight flush, Q-K-A"),
        ("holdem", POKER, "four of a kind, aces"),
        ("short-deck", POKER, "four of a kind, aces"),
    ],
    ids=["zhajinhua", "holdem", "short-deck"],
)
def test_a_newcomer_plays_each_game_to_a_win(visit, open_site, game, deck, best):
    page = visit(f"/play/{game}", site=open_site(ai="calling", pace=0.03, decks=[deck]))
    await_turn(page)
    you = page.locator(".seat.you .name").inner_text()
    go_along(page)
    hear(page, f"^Hand 1.*{you} (calls|checks).*{you} wins [0-9,]+ with {best}")


def test_practice_warns_of_looking_skips_to_the_result_and_reveals_every_hand(visit, open_site):
    page = visit("/practice/zhajinhua", site=open_site(ai="calling", pace=1))
    expect(move(page, "Look")).to_have_accessible_name("Look Prices will double")
    move(page, "Fold").click()
    assert page.get_by_role("timer").count() == 0
    button(page, "Skip to the result").click()
    button(page, "Reveal all hands").click()
    expect(log(page)).to_contain_text(re.compile("wins.*Every hand, strongest first"))
    assert len(set(cards_in(page))) == 15
    dealer = page.locator(".speech b").inner_text()
    button(page, "Next hand").click()
    expect(log(page)).to_contain_text("Hand 2")
    expect(page.locator(".speech b")).not_to_have_text(dealer)
