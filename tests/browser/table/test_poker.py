import re

from playwright.sync_api import expect

from tests.browser.helpers import SIZES, assert_accessible
from tests.browser.people import button, log
from tests.browser.tables import cards_in, deal, keep_diary, move, seat
from tests.support.server import wait_until

GAME = {"name": "holdem", "small_blind": 50, "big_blind": 100}
BOARD = "Ks Js 6s 6h 9c"


def test_a_raise_is_sized_by_fraction_slider_or_typing_and_shows_its_price(visit, room):
    _, _, cho = deal(room, GAME, "2c 7d", "3c 8d", "Ah Kh")
    page = cho.open(visit)
    amount, raising = page.get_by_label("Amount"), move(page, "Raise")
    expect(raising).to_have_accessible_name("Raise to 200")
    expect(seat(page, "Cho")).to_contain_text("high card, ace")
    assert_accessible(page)

    button(page, "Pot").click()
    expect(raising).to_have_accessible_name("Raise to 350")
    page.get_by_role("slider").press("End")
    expect(raising).to_have_accessible_name("Raise to 10,000 All in")
    for typed, advice in [("150", "least 200"), ("10001", "most 10,000"), ("1e3", "least 200")]:
        amount.fill(typed)
        expect(raising).to_be_disabled()
        expect(raising).to_contain_text(advice)
    amount.fill("\uff11,\uff12\uff13\uff14")  # As a Japanese keyboard types it.
    raising.dblclick()
    expect(log(page)).to_contain_text("Cho raises to 1,234")
    assert page.locator(".toast").count() == 0


def test_choices_made_ahead_are_played_but_a_call_lapses_when_its_price_changes(visit, room):
    ann, bob, cho = deal(room, GAME, "2c 7d", "3c 8d", "Ah Kh")
    page = ann.open(visit)
    page.get_by_role("checkbox", name="Call 50").click()
    expect(page.get_by_role("checkbox", checked=True)).to_have_count(1)
    cho.act("raise", to=300)
    move(page, "Call 250").click()
    ahead = page.get_by_role("checkbox", name="Check / fold")
    ahead.click()
    expect(ahead).to_be_checked()
    bob.act("raise", to=900)
    cho.act("call")
    expect(log(page)).to_contain_text("Ann folds")


def tells_chances(room):
    """A new server shows none until it has loaded its kernels, or compiled them."""
    ann, bob = deal(room, GAME, "Kh Kd", "2c 3d")
    bob.act("raise", to=10_000)
    ann.act("call")
    ann.socket.wait(lambda socket: socket.hand_over)
    return any(event["type"] == "chances" for event in ann.socket.hand)


def test_an_all_in_board_comes_street_by_street_with_chances_and_side_pots(visit, room):
    wait_until(lambda: tells_chances(room), seconds=240)
    ann, bob, cho = deal(
        room, GAME, "Kh Kd", "As Qs", "7c 8d", board=BOARD, chips=1000, extra_chips=(0, 2000, 4000)
    )
    page = cho.open(visit)
    diary = keep_diary(page, board=".board [data-card]", chances=".chance", burnt=".burn")
    button(page, "All in").click()
    move(page, "Raise").click()
    ann.act("call")
    bob.act("call")
    expect(log(page)).to_contain_text("Side pot 1: Bob wins 4,000 with flush, ace high")
    expect(log(page)).to_contain_text("Main pot: Ann wins 3,000 with full house, kings full of")
    assert [entry.get("board", 0) for entry in diary() if entry.get("chances") == 3] == [0, 3, 4]
    assert diary()[-1] == {"board": 5, "burnt": 1}
    expect(page.locator(".pots li")).to_have_text(["Main pot 3,000", "Side pot 1 4,000"])
    expect(page.locator(".headline")).to_have_text("flush, ace high")
    assert sorted(cards_in(page.locator(".lifted"))) == ["6s", "As", "Js", "Ks", "Qs"]
    expect(page.locator(".stack")).to_have_text(["3,000", "4,000", "2,000"])
    assert_accessible(page)

    story = log(page).inner_text()
    page.reload()
    expect(log(page)).to_have_text(story, use_inner_text=True)


def test_a_whole_hand_is_played_by_keyboard(visit, room):
    ann, bob = deal(room, GAME, "Kh Kd", "2c 3d", board=BOARD)
    page = bob.open(visit, size=SIZES["desktop"], lag=300)

    def on_turn(heard, label, *keys):
        # Until the page has heard this much, it may still offer the last turn's moves.
        expect(log(page)).to_contain_text(re.compile(heard))
        expect(move(page, label)).to_be_enabled()
        for key in keys:
            page.keyboard.press(key)

    on_turn("Bob posts", "Raise", "a", *"450", "Enter")
    ann.act("call")
    ann.act("check")
    on_turn("Flop.*Ann checks", "Bet", "1", "r")
    ann.act("call")
    ann.act("check")
    on_turn("Turn.*Ann checks", "Check", "c")
    ann.act("raise", to=500)
    on_turn("Ann bets 500", "Call")
    for _ in range(20):
        if page.evaluate("document.activeElement.textContent").startswith("Call"):
            break
        page.keyboard.press("Tab")
    page.keyboard.press("Space")
    on_turn("Ann shows", "Muck", "f")
    expect(log(page)).to_contain_text(
        re.compile("raises to 450.*Bob bets 450.*Bob checks.*Bob calls 500.*Bob mucks.*Ann wins")
    )


def test_the_clock_is_the_servers_and_goes_on_into_the_time_bank(visit, room):
    ann, _ = deal(room, GAME, "Kh Kd", "2c 3d", clock=5, time_bank=600)
    page = ann.open(visit, size=SIZES["landscape"])
    timer = seat(page, "Bob").get_by_role("timer")
    expect(timer).to_have_text(re.compile(r"^5\d\dbank$"))
    page.reload()
    expect(timer).to_have_text(re.compile(r"^5\d\dbank$"))
    assert_accessible(page)


def test_a_turn_is_told_by_title_vibration_and_sound_unless_muted(visit, room):
    ann, bob = deal(room, GAME, "Kh Kd", "2c 3d")
    page = ann.open(visit)
    page.evaluate("""() => {
        Object.assign(window, {buzzes: 0, notes: 0});
        navigator.vibrate = () => ++buzzes;
        OscillatorNode.prototype.start = () => ++notes;
        OscillatorNode.prototype.stop = () => {};
    }""")
    diamond = seat(page, "Ann").locator("[data-card=Kd]")
    expect(diamond).to_have_css("color", "rgb(203, 20, 38)")
    button(page, "Four-colour deck").click()
    expect(diamond).to_have_css("color", "rgb(15, 95, 208)")
    expect(page).not_to_have_title(re.compile("Your turn"))

    bob.act("call")
    expect(page).to_have_title(re.compile("Your turn"))
    assert page.evaluate("buzzes") == 1
    assert page.evaluate("notes") > 0

    page.keyboard.press("m")
    expect(button(page, "Mute")).to_have_attribute("aria-pressed", "true")
    page.evaluate("notes = 0")
    page.keyboard.press("r")
    expect(page).not_to_have_title(re.compile("Your turn"))
    bob.act("call")
    expect(page).to_have_title(re.compile("Your turn"))
    assert page.evaluate("[buzzes, notes]") == [2, 0]
    page.reload()
    expect(page).to_have_title(re.compile("Your turn.*Hold'em"))
