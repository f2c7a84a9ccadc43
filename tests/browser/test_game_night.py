import csv
import re

from playwright.sync_api import expect

from tests.browser.helpers import LAN_HOST, assert_accessible, assert_fits
from tests.browser.people import (
    agree,
    button,
    create_room,
    go_along,
    hear,
    join,
    log,
    open_guest,
    open_panel,
    press,
    read_score,
)

CALM = {"reduced_motion": "reduce"}


def no_clock(form):
    form.get_by_label("Clock").select_option(label="None")


def test_an_evening_of_three_people_and_ai_players_sums_to_zero(visit):
    host = visit("/", **CALM)
    link = create_room(host, "Ann", fill_in=no_clock)
    hanako = join(visit(link, **CALM), "花子")
    press(host, "Add AI", "Start")
    go_along(host, hanako)
    hear(host, "wins")
    press(open_panel(host, "Host"), "Pause")

    late = visit("/", **CALM)
    late.get_by_label("Room code").fill(link.rpartition("/")[2].lower())
    press(late, "Join")
    join(late, "=1+1")
    go_along(late)
    press(hanako, "Menu", "Sit out")
    expect(hanako.get_by_role("dialog")).to_be_hidden()
    press(hanako, "I'm back")
    panel = open_panel(host, "Host")
    guest = open_guest(panel, "花子")
    guest.get_by_label("Chips").fill("500")
    press(guest, "Give chips")
    press(panel, "Add AI", "Room settings")
    host.get_by_role("radio", name="Zhajinhua").check()
    host.get_by_text("House rules").click()
    host.get_by_label("Everyone shows").select_option("other")
    host.get_by_label("Rounds before the showdown").fill("1")
    press(host, "Save")
    press(host, "Resume")
    hear(late, r"=1\+1 calls.*The last round is over.*wins")
    assert host.url == link

    press(open_panel(host, "Host"), "Pause")
    expect(late.get_by_text("The game is paused.")).to_be_visible()
    open_panel(late, "Score")
    score = read_score(late)
    assert len(score) == 5
    assert score["花子"][0] == 10_500
    assert all(now - bought_in == net for bought_in, now, net in score.values())
    assert any(net for _, _, net in score.values())
    assert sum(net for _, _, net in score.values()) == 0

    press(late, "Picture of the score")
    picture = late.get_by_role("dialog", name="Picture of the result").get_by_role("img")
    assert re.search(rf"花子 \+?{score['花子'][2]:,}$", picture.get_attribute("alt"), re.MULTILINE)
    late.keyboard.press("Escape")
    with late.expect_download() as download:
        late.get_by_role("link", name="CSV").click()
    rows = list(csv.reader(download.value.path().read_text("utf-8-sig").splitlines()))
    assert [str(figure) for figure in score["花子"]] in [row[1:4] for row in rows]


def test_a_tournament_is_played_to_its_end(visit, open_site):
    def short_tournament(form):
        form.get_by_role("radio", name="Tournament").check()
        form.get_by_label("Starting chips").fill("200")

    # The button moves, so the aces go to one player in both hands.
    rest = "2c 3d 7c 8d 2d 4c 2h Jc"
    decks = [f"As Ks Qs Ah Kh Qh {rest}", f"Ks Qs As Kh Qh Ah {rest}"]
    host = visit("/", site=open_site(pace=0.05, ai="calling", decks=decks), **CALM)
    guest = join(visit(create_room(host, "Ann", fill_in=short_tournament), **CALM), "Bo")
    press(host, "Add AI", "Start")
    expect(guest.get_by_text("Level 1", exact=True)).to_be_visible()
    go_along(host, guest)
    expect(button(host, "Play again")).to_be_visible()

    press(guest, "Score")
    expect(guest.locator(".score tbody b")).to_have_text(["#1", "#2", "#2"])
    champion, *others = read_score(guest).items()
    assert [now for _, (_, now, _) in (champion, *others)] == [600, 0, 0]
    expect(host.get_by_text(f"{champion[0]} is the champion!")).to_be_visible()
    press(host, "Result")
    expect(host.get_by_role("img", name=f"1. {champion[0]}")).to_be_visible()


def test_a_player_who_has_lost_everything_is_offered_a_rebuy(visit, open_site):
    site = open_site(pace=0.05, decks=["As Ks Ah Kh 2c 3d 7c 8d 2d 4c 2h Jc"])
    host = visit("/", site=site, **CALM)
    link = create_room(host, "Ann", fill_in=lambda form: form.locator("[name=chips]").fill("100"))
    guest = join(visit(link, **CALM), "Bo")
    press(host, "Start")
    go_along(host, guest)
    hear(host, "wins 200")
    loser, name = (guest, "Bo") if "Ann wins" in log(host).text_content() else (host, "Ann")
    press(loser, "Rebuy")
    hear(loser, "Hand 2")
    open_panel(loser, "Score")
    assert read_score(loser)[name][0] == 200


def test_the_host_gives_back_a_seat_locks_the_room_and_hands_over(visit):
    host = visit("/", **CALM)
    link = create_room(host, "Ann")
    join(visit(link), "Bo").context.close()
    returned = join(visit(link), "Bo again", way="Just watch")

    panel = open_panel(host, "Host")
    press(open_guest(panel, "Offline"), "Give seat back")
    agree(host, "Bo again gets the seat, chips and score of Bo")
    expect(button(returned, "Take a seat")).to_be_hidden()
    assert_fits(host)
    assert_accessible(host)

    panel.get_by_label("Lock the room").click()
    expect(panel.get_by_label("Lock the room")).to_be_checked()
    expect(visit(link).get_by_role("alert")).to_contain_text("locked")

    press(open_guest(panel, "Bo"), "Make host")
    agree(host, "becomes the host")
    press(open_guest(open_panel(returned, "Host"), "Ann"), "Remove from room")
    agree(returned, "Ann loses their seat")
    expect(host.get_by_role("alert")).to_contain_text("removed you")


def test_a_link_is_copied_and_chat_works_over_plain_http(visit, site):
    host = visit(site.url.replace("127.0.0.1", LAN_HOST), **CALM)
    assert host.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    link = create_room(host, "Ann")
    press(host, "Invite", "Copy link")
    expect(host.get_by_text("Copied.")).to_be_visible()
    assert host.get_by_role("img", name="QR code").evaluate("(qr) => qr.decode().then(() => true)")
    assert_accessible(host)
    press(host, "Close", "Chat")
    message = host.get_by_label("Message")
    message.press("ControlOrMeta+V")
    expect(message).to_have_value(link)

    message.fill("<i>")
    keyboard = host.context.new_cdp_session(host)
    keyboard.send(
        "Input.imeSetComposition", {"text": "にほん", "selectionStart": 3, "selectionEnd": 3}
    )
    message.press("Enter")
    expect(message).to_have_value("<i>にほん")
    keyboard.send("Input.insertText", {"text": "日本"})
    message.press("Enter")
    expect(host.locator(".chat-lines li")).to_have_text(["Ann <i>日本"])
    assert_accessible(host)


def test_a_preset_is_in_force_and_one_tap_away(visit):
    host = visit("/", **CALM)
    create_room(
        host,
        "Ann",
        "Short Deck",
        lambda form: form.get_by_role("radio", name="Fixed entry").check(),
    )
    press(host, "Rules in force")
    rules = host.get_by_role("dialog")
    expect(rules).to_contain_text("Rules: Fixed entry")
    expect(rules).to_contain_text(re.compile(r"Seats\s*9"))
    expect(rules).to_contain_text(re.compile(r"Button blind\s*100"))
    expect(rules.locator(".ranking-list")).to_contain_text("FlushFull house")
    assert_fits(host)
    assert_accessible(host)


def test_only_the_games_own_controls_bear_their_names(visit):
    """Scripts and voice control find Fold, Call and the age notice by name."""
    host = visit("/", **CALM)
    create_room(host, "Caller 18")
    reserved = re.compile("^(Fold|Check|Call|Bet|Raise|Look|Compare)|18", re.IGNORECASE)
    for way in (["Chat"], ["Invite"], ["Menu"], ["Menu", "Host"]):
        press(host, *way)
        expect(host.get_by_role("dialog")).to_be_visible()
        expect(button(host, reserved)).to_have_count(0)
        press(host, "Close")
