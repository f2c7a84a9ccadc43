"""What the table tells is true, whole, and in step with the cards."""

import re

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from mudan import Call, Compare, Holdem, Look, Zhajinhua
from mudan.room import retell
from mudan.room.protocol.messages import Level, Update, Yours
from mudan.room.settings import Tournament
from mudan.text import say
from tests.browser.helpers import SIZES
from tests.browser.people import join, press
from tests.browser.tables import FIND_FAULTS, deal, move, scripted_table, seat

pytestmark = pytest.mark.slow

HOLDEM = {"name": "holdem", "small_blind": 50, "big_blind": 100}
NAMES = ["Wolfgang Maximilian", "寿限無寿限無五劫の擦り切れ"]


# Notes how much of the board is out whenever the page shows the result anywhere.
WATCH_FOR_RESULT = """() => {
    window.boards = [];
    new MutationObserver(() => {
        const words = (selector) => [...document.querySelectorAll(selector)]
            .map((part) => part.textContent).join();
        if (/wins|champion|finishes/.test(words("main")) || /20,000/.test(words(".stack")))
            boards.push(document.querySelectorAll(".board [data-card]").length);
    }).observe(document.body, {subtree: true, childList: true, characterData: true});
}"""


def test_a_tournaments_end_is_told_after_its_last_card(visit, room):
    ann, bob = deal(room, HOLDEM, "Kh Kd", "2c 3d", board="Ks Js 6s 6h 9c", tournament={})
    page = ann.open(visit, reduced_motion="reduce")
    page.evaluate(WATCH_FOR_RESULT)
    bob.act("raise", to=10_000)
    ann.act("call")
    expect(page.locator(".speech")).to_contain_text("Ann wins the tournament")
    expect(page.locator(".bar")).to_contain_text("Ann is the champion")
    assert set(page.evaluate("boards")) == {5}


@pytest.mark.parametrize("lang", ["en", "ja", "zh"])
def test_a_house_rule_that_decided_a_compare_is_named_in_full(visit, lang):
    hand = Zhajinhua(a23="second").deal([20_000] * 2, deck="Ad Jd 2c Qs 3s Kh")
    for who, action in [(0, Call()), (1, Call()), (0, Look()), (0, Compare(1))]:
        hand.act(who, action)
    table = retell(hand.game, NAMES, hand.view(0).events, 0)
    page, _ = scripted_table(visit, table, lang=lang)
    speech = page.locator(".speech")
    expect(speech).to_contain_text(say("why.a23.second", lang))
    expect(speech).to_contain_text(say("option.a23", lang))
    for size in ("phone", "landscape"):
        page.set_viewport_size(dict(zip(("width", "height"), SIZES[size], strict=True)))
        expect(speech).to_have_css("font-size", "12px")
        assert page.evaluate(FIND_FAULTS) == []


def test_a_compare_is_explained_only_to_the_two_who_made_it(visit, room):
    game = {"name": "zhajinhua", "ante": 100, "compare_from": 1}
    ann, bob, cho = deal(room, game, "9s 9h 2d", "2c 7d Jh", "3c 4d 8h")
    loser, other = (guest.open(visit, reduced_motion="reduce") for guest in (bob, cho))
    ann.act("compare", seat=1)
    cho.act("fold")
    expect(loser.locator(".speech")).to_contain_text("Pair ranks above High card.")
    expect(move(other, "Show")).to_be_visible()
    expect(other.locator(".table")).not_to_contain_text("Pair")


def test_a_late_joiner_is_told_why_they_wait_and_a_watchers_reaction_shows(visit, room):
    ann, _ = deal(room, HOLDEM, "Kh Kd", "2c 3d", chairs=6)
    page = join(visit(ann.address), "Cho")
    expect(page.locator(".bar")).to_have_text("You will be dealt in next hand.")
    watcher = room.player("Wen")
    watcher = watcher.connect(watcher.post("/api/join", code=ann.address.rpartition("/")[2]))
    watcher.do("react", reaction="clap")
    expect(page.locator(".watchers")).to_have_text("Wen 👏")


def test_avatars_stay_with_their_players_as_others_come_and_go(visit, room):
    ann, _ = deal(room, HOLDEM, "Kh Kd", "2c 3d", chairs=10)
    page = ann.open(visit)

    def portraits():
        return [seat(page, name).locator(".portrait").inner_html() for name in ("Ann", "Bob")]

    before = portraits()
    for _ in range(8):
        ann.socket.do("add_ai")
    page.reload()
    expect(page.locator(".seat")).to_have_count(10)
    assert portraits() == before
    assert (
        len(set(page.locator(".seat .portrait").evaluate_all("(a) => a.map((p) => p.innerHTML)")))
        == 10
    )


def test_the_levels_blinds_a_lost_seat_and_a_deserted_tournament_are_told(visit):
    hand = Holdem().deal([10_000] * 2, seed=1)
    table = retell(hand.game, NAMES, hand.view(0).events, 0)
    page, send = scripted_table(visit, table)
    first, second = Holdem(), Holdem(small_blind=75, big_blind=150)
    settings = replace(table.setup.settings, tournament=Tournament())
    setup = replace(table.setup, kind="friends", settings=settings, in_force=first)
    send(Update(1, (setup, Level(2, second, second, 60_000, True))))
    press(page, "Rules in force")
    rules = page.get_by_role("dialog")
    expect(rules).to_contain_text(re.compile("Level 2.*Small blind\\s*75.*stays at 50/100"))
    page.keyboard.press("Escape")

    you, other = table.room.players
    send(Update(2, (replace(table.room, players=(replace(you, sitting_out=True), other)),)))
    send(Yours(False, False, None, auto_deal=False, seat_ms=170_000))
    expect(page.locator(".bar")).to_contain_text(re.compile(r"lose your seat in 2:\d\d"))

    send(Update(3, (replace(table.room, status="paused", awaited=2),)))
    expect(page.locator(".table-banner")).to_contain_text("everyone had gone")
    expect(page.locator(".bar")).to_contain_text("when 2 more players are back, or when the host")
