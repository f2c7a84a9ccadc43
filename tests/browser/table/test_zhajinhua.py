import json

from playwright.sync_api import expect

from tests.browser.helpers import assert_accessible
from tests.browser.people import button, log
from tests.browser.tables import cards_in, deal, keep_diary, move, seat

GAME = {"name": "zhajinhua", "ante": 100}
QUICK_COMPARE = GAME | {"compare_from": 1}
MOMENTS = {"trips": ".moment.trips", "upset": ".moment.upset", "fireworks": ".moment .shell"}


def moments(diary):
    return [sorted(entry) for entry in diary() if entry]


def test_a_seat_glows_blue_and_says_so_once_its_player_has_looked(visit, room):
    ann, bob, _ = deal(room, GAME, "As Ks 9d", "2c 7d Jh", "3c 4d 9h")
    page = ann.open(visit)
    expect(seat(page, "Bob")).to_contain_text("Blind")
    expect(move(page, "Call")).to_have_accessible_name("Call 100")
    plate = seat(page, "Bob").locator(".plate")
    assert "88, 184, 255" not in plate.evaluate("(plate) => getComputedStyle(plate).boxShadow")

    bob.socket.do("act", turn=bob.socket.turn["turn"], action={"type": "look"})
    expect(seat(page, "Bob")).to_contain_text("Seen")
    assert "88, 184, 255" in plate.evaluate("(plate) => getComputedStyle(plate).boxShadow")
    expect(seat(page, "Cho")).to_contain_text("Blind")

    move(page, "Look").click()
    expect(move(page, "Call")).to_have_accessible_name("Call 200")
    button(page, "400").click()
    expect(move(page, "Raise")).to_have_accessible_name("Raise 800")
    assert_accessible(page)
    move(page, "Raise").click()
    expect(page.locator(".gauges")).to_have_text("Unit 400Round 1/10Cap 900/10,000")


def test_a_blind_player_is_sent_nothing_of_their_cards_until_they_look(visit, room):
    ann, bob = deal(room, GAME, "Qs Qh Qd", "2c 7d Jh")
    page = ann.open(visit)
    frames = []
    page.on("websocket", lambda line: line.on("framereceived", lambda text: frames.append(text)))
    page.reload()
    diary = keep_diary(page, **MOMENTS)
    move(page, "Call").click()
    bob.act("call")
    expect(log(page)).to_contain_text("Round 2")

    told = [json.loads(frame) for frame in frames]
    assert {"snapshot", "update"} <= {message["type"] for message in told}
    for secret in ('"Qs"', '"Qh"', '"Qd"', "zhajinhua.trips", '"holding"'):
        assert secret not in "".join(frames)
    assert cards_in(page) == []

    move(page, "Look").click()
    expect(seat(page, "Ann")).to_contain_text("trips, queens")
    assert cards_in(page) == ["Qs", "Qh", "Qd"]
    assert '"Qs"' in "".join(frames)
    assert '"Jh"' not in "".join(frames)
    assert moments(diary) == []


def test_a_compare_clashes_before_its_loser_is_shown(visit, room):
    ann, _, _ = deal(room, QUICK_COMPARE, "As Ks 9d", "2c 7d Jh", "3c 4d 9h")
    page = ann.open(visit)
    diary = keep_diary(page, line=".duel-line path", sparks=".sparks", out=".seat.out")
    move(page, "Compare").click()
    expect(move(page, "Compare with")).to_have_count(2)
    assert_accessible(page)
    button(page, "Compare with Cho, 100").click()
    expect(log(page)).to_contain_text("Ann compares with Cho for 100: Cho is out")
    assert diary() == [{}, {"line": 2, "sparks": 1}, {"out": 1}]
    expect(seat(page, "Cho")).to_contain_text("Beaten")
    assert cards_in(page) == []


def test_trips_are_stamped_at_the_end_and_only_for_those_who_may_see_them(visit, room):
    ann, bob = deal(room, GAME, "8s 8h 8d", "2c 7d Jh")
    winner, other = ann.open(visit), bob.open(visit, reduced_motion="reduce")
    diaries = [keep_diary(page, **MOMENTS) for page in (winner, other)]
    glitter = [keep_glitter(page) for page in (winner, other)]
    ann.act("call")
    bob.act("fold")
    expect(move(winner, "Show")).to_be_visible()
    expect(log(other)).to_contain_text("Ann wins 300")
    assert [moments(diary) for diary in diaries] == [[["fireworks", "trips"]], []]

    move(winner, "Show").click()
    expect(log(other)).to_contain_text("Ann shows trips, eights")
    assert [moments(diary) for diary in diaries] == [[["fireworks", "trips"]]] * 2
    assert [has_glittered() for has_glittered in glitter] == [True, False]

    other.reload()
    expect(log(other)).to_contain_text("Ann shows trips, eights")
    assert other.locator(".moment").count() == 0


def keep_glitter(page):
    page.evaluate("""() => new MutationObserver(() => {
        window.glittered ||= document.querySelector(".moment canvas") !== null;
    }).observe(document.body, {subtree: true, childList: true})""")
    return lambda: page.evaluate("Boolean(window.glittered)")


def test_two_three_five_beating_trips_has_its_own_moment_for_the_two_who_compared(visit, room):
    ann, bob, cho = deal(room, QUICK_COMPARE, "2c 3d 5h", "8s 8h 8d", "Kc 4d 9h")
    pages = [guest.open(visit) for guest in (bob, cho)]
    diaries = [keep_diary(page, **MOMENTS) for page in pages]
    ann.act("compare", seat=1)
    expect(move(pages[1], "Fold")).to_be_visible()
    assert [moments(diary) for diary in diaries] == [[], []]

    move(pages[1], "Fold").click()
    for page in pages:
        expect(move(page, "Show")).to_be_visible()
    assert [moments(diary) for diary in diaries] == [[["fireworks", "upset"]], []]
    expect(log(pages[0])).to_contain_text("Ann's 2-3-5 beats Bob's trips")
    assert cards_in(pages[1]) == ["Kc", "4d", "9h"]


def test_cards_that_were_folded_blind_turn_over_without_being_dealt_again(visit, room):
    ann, _, _ = deal(room, GAME, "As Ks 9d", "2c 7d Jh", "3c 4d 9h")
    page = ann.open(visit)
    page.evaluate("""() => {
        const animate = Element.prototype.animate;
        window.flights = 0;
        Element.prototype.animate = function (keyframes, options) {
            if (this.matches(".dealt") && keyframes.length) window.flights += 1;
            return animate.call(this, keyframes, options);
        };
    }""")
    move(page, "Fold").click()
    expect(seat(page, "Ann").locator(".holding.face-up .dealt")).to_have_count(3)
    assert page.evaluate("flights") == 0
