"""Tournaments as their hosts and players meet them: online, with real cards, and in a club."""

import re
from datetime import UTC, datetime, timedelta
from statistics import mean

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import assert_accessible, assert_fits
from tests.browser.people import agree, await_turn, button, go_along, open_panel, press
from tests.support.clubs import found_club
from tests.support.tournaments import Field, check_places, enter

pytestmark = pytest.mark.slow

TELEVISION = (1920, 1080)
POINTS = (10, 7, 5, 3, 2, 1, 1)


def as_player(visit, player, path, **options):
    """A browser with a scripted player's cookie."""
    page = visit("about:blank", **options)
    cookies = player.http.cookies.items()
    page.context.add_cookies([{"name": n, "value": v, "url": player.url} for n, v in cookies])
    page.goto(player.url + path)
    return page


def follow(page, name):
    page.get_by_role("link", name=name).click()


def unfold(page, title):
    page.locator("summary", has_text=title).click()


def knock_out(page, name):
    page.get_by_role("checkbox", name=name).check()
    press(page, f"Knock out {name}")
    expect(button(page, f"Undo the knock-out of {name}")).to_be_visible()


def check_looks(*pages):
    for page in pages:
        assert_fits(page)
        assert_accessible(page)


def test_a_host_plans_a_tournament_and_a_guest_sees_it_in_their_own_zone(visit):
    host = visit("/", timezone_id="Asia/Tokyo")
    follow(host, "Hold a tournament")
    host.get_by_label("Start at a set time").check()
    day = datetime.now(UTC) + timedelta(days=3)
    host.get_by_label("Start, by your own clock").fill(f"{day:%Y-%m-%d}T20:00")
    unfold(host, "Levels")
    press(host, "Edit the levels")
    for column, amount in ("Small", "10"), ("Big", "20"):
        host.get_by_label(f"Level 2: {column}").fill(amount)
    press(host, "Create the tournament")
    expect(host.get_by_role("alert")).to_have_text(re.compile("Level 2 has lower stakes"))
    check_looks(host)
    assert host.get_by_label("Level 9: Big").evaluate("(e) => e.scrollWidth <= e.clientWidth")
    for column, amount in ("Small", "60"), ("Big", "120"), ("Break", "7"):
        host.get_by_label(f"Level 2: {column}").fill(amount)
    press(host, "Create the tournament")
    expect(host.get_by_role("heading", name=re.compile("Starts .*8:00.PM"))).to_be_visible()

    guest = visit(host.url, timezone_id="Asia/Shanghai")
    expect(guest.get_by_role("heading", name=re.compile("Starts .*7:00.PM"))).to_be_visible()
    guest.get_by_label("Your name").fill("Bo")
    press(guest, "Register")
    unfold(guest, "Levels")
    expect(guest.get_by_role("table")).to_contain_text(re.compile("60 / 120.*Break, 7 min"))
    expect(button(guest, "Start the tournament")).to_be_hidden()
    check_looks(guest)
    follow(guest, "Lobby")
    expect(guest.get_by_text("Texas Hold'em tournament")).to_be_visible()

    press(host, "More for Bo", "Remove from the tournament")
    agree(host, "Bo is out of the tournament")
    expect(host.get_by_text("0 players")).to_be_visible()


def test_a_moved_players_page_follows_a_seat_is_given_back_and_a_watcher_enters(visit, site):
    host, players = site.player("Host"), [site.player(f"Player {x}") for x in "ABCD"]
    route = enter(host, players, chairs=2, clock=None, paid=1, structure={"late_entry": 9})
    seats = {e["player"]: e["table"] for e in host.post(f"{route}/start")["entrants"]}
    *others, mover = sorted(players, key=lambda player: seats[player.id])
    page = as_player(visit, mover, f"/t/{seats[mover.id]}")
    expect(page.get_by_text("Table 2 · 4 of 4 left")).to_be_visible()
    go_along(page)
    for player in others[1:]:
        host.post(f"{route}/remove", player=player.id)
    told = page.get_by_text("You have been moved to table 1.")
    field = Field(route, others[:1], lambda offer: {"type": "fold"})
    field.play_until(lambda _: told.is_visible())
    expect(page.get_by_text("Final table · 2 of 4 left")).to_be_visible()
    assert page.url.endswith(seats[others[0].id])

    lobby = route.removeprefix("/api")
    returning, desk = visit(lobby), as_player(visit, host, lobby)
    follow(returning, "Final table")
    expect(returning.get_by_text("You are watching.")).to_be_visible()
    press(desk, "Pause every table")
    check_looks(desk)
    expect(returning.get_by_text("The game is paused.")).to_be_visible()
    name = others[0].get("/api/me")["name"]
    others[0].close()
    press(desk, f"More for {name}", "Give seat back")
    agree(desk, f"seat, chips and score of {name}")
    expect(returning.get_by_text("You are watching.")).to_be_hidden()
    panel = open_panel(returning, "Tournament")
    expect(panel.locator("li[aria-current=true] .figure")).to_have_text(re.compile(r"\d"))
    assert_fits(returning)

    host.post(f"{route}/resume")
    follow(desk, "Final table")
    press(desk, "Enter late")
    expect(desk.locator(".strip")).to_contain_text("3 of 5 left")
    expect(desk.get_by_text("You are watching.")).to_be_hidden()


def test_a_club_plays_online_through_a_kill_then_in_person_and_keeps_its_standings(
    visit, open_site
):
    site = open_site(pace=0.05)
    ann = visit("/c", site=site)
    press(ann, "Create a club")
    ann.get_by_label("Club name").fill("Friday Circle")
    ann.get_by_label("Your name").fill("Ann")
    press(ann, "Create the club")
    expect(button(ann, "Start a game")).to_be_visible()
    club = ann.url.replace("/c/", "/api/clubs/")
    code = ann.request.get(f"{club}/invitation").json()["code"]
    bo = visit(f"/c/join#{code}", site=site)
    bo.get_by_label("Your name").fill("Bo")
    press(bo, "Join the club", "Get a code")
    recovery = bo.locator(".club-secret .code").inner_text()
    press(bo, "I have kept it")
    scripted = [site.player(name) for name in ("Cy", "Di", "Ed", "Flo", "Gus")]
    for player in scripted:
        player.post("/api/clubs/join", code=code)

    press(ann, "Start a game")
    follow(ann, "Online tournament")
    unfold(ann, "Seats and clock")
    ann.locator("select[name=chairs]").select_option("3")
    unfold(ann, "Levels")
    ann.get_by_label("Starting chips").fill("4")
    press(ann, "Create the tournament", "Register")
    route = "/api" + ann.url.removeprefix(site.url)
    bo.goto(ann.url)
    press(bo, "Register")
    for player in scripted:
        player.post(f"{route}/register")
    expect(ann.get_by_text("7 players")).to_be_visible()
    press(ann, "Start the tournament")
    with ann.expect_response("**/start") as started:
        agree(ann, "Registered: 7")
    assert len(started.value.json()["tables"]) == 3
    for page in ann, bo:
        expect(page.locator(".strip", has_text=re.compile(r"\d of 7 left"))).to_be_visible()

    field = Field(route, scripted)
    lobby = field.play_until(lambda lobby: any(each["out"] for each in lobby["entrants"]))
    site.kill()
    assert lobby["status"] == "running"
    site.start()
    go_along(ann, bo)
    lobby = field.finish()
    check_places(lobby)
    online = {each["name"]: each["place"] for each in lobby["entrants"]}
    for page in ann, bo:
        follow(page, "Result")
        expect(page.locator(".clock-stakes")).to_have_text(min(online, key=online.get))
    bo.context.close()

    follow(ann, "Back to the club")
    press(ann, "Start a game")
    follow(ann, "Tournament with real cards")
    ann.get_by_label("Seats at a table").select_option("3")
    press(ann, "Create the tournament", "Bo", "Cy")
    ann.get_by_label("Names, one to a line").fill("1. Ann\n2. Hal")
    press(ann, "Add")
    expect(ann.get_by_text("4 players")).to_be_visible()
    press(ann, "Draw seats", "Clock for a television")
    television = visit("/tv", site=site, size=TELEVISION)
    television.get_by_label("Clock code").fill(ann.locator(".share .code").inner_text().lower())
    press(television, "Open", "Sound and full screen")
    expect(television.get_by_role("heading", name="Table 2")).to_be_visible()
    press(ann, "Close", "Start the clock")
    knock_out(ann, "Bo")
    press(ann, "Undo the knock-out of Bo")
    knock_out(ann, "Ann")
    expect(television.get_by_role("heading", name="Final table")).to_be_visible()
    expect(television.get_by_text("3 / 4")).to_be_visible()
    check_looks(ann, television)
    press(ann, "They have moved")
    for name in "Cy", "Hal":
        ann.get_by_role("checkbox", name=name).check()
    press(ann, re.compile("^Knock out"))
    ann.get_by_role("dialog").get_by_label("Hal").fill("12,000")
    press(ann, "Knock them out")
    expect(television.locator(".tv-blinds")).to_have_text("Bo")

    new_phone = visit("/c/recover", site=site)
    new_phone.get_by_label("Code").fill(recovery)
    press(new_phone, "Take my place")
    follow(new_phone, "Standings")
    expect(new_phone.locator(".club-standings .own")).to_contain_text("Bo")
    rows = new_phone.locator(".club-standings tbody tr").evaluate_all(
        "(rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent))"
    )
    results = online, {"Bo": 1, "Hal": 2, "Cy": 3, "Ann": 4}
    assert {name: tuple(map(float, figures)) for _, name, *figures in rows} == {
        name: record_of(name, results) for name in [*online, "Hal"]
    }


def test_saved_rules_are_used_and_a_member_carries_on_plays_aside_and_enters_again(visit, site):
    ann, bo, cy = (site.player(name) for name in ("Ann", "Bo", "Cy"))
    club = found_club(ann, bo, cy)
    name = "The last Friday of the month, with one re-entry each"
    host = as_player(visit, ann, club.replace("/api/clubs", "/c"))
    press(host, "Start a game")
    follow(host, "Online tournament")
    host.get_by_label("Name (optional)").fill(name)
    unfold(host, "Late entry and re-entry")
    host.get_by_label("Entry closes").select_option(label="After level 3")
    host.get_by_label("Re-entries for each player").select_option(label="1")
    host.get_by_label("Save these rules in the club").check()
    button(host, "Create the tournament").dblclick()
    expect(button(host, "Register")).to_be_visible()
    follow(host, "Back to the club")
    unfold(host, "Saved rules (1)")
    assert len(ann.get(club)["tables"]) == 1
    press(host, "Use", "Create the tournament", "Register")
    route = "/api" + host.url.removeprefix(site.url)
    plan = ann.get(route)["plan"]
    assert (plan["name"], plan["structure"]["reentries"], plan["paid"]) == (name, 1, 5)
    host.context.close()

    for player in bo, cy:
        player.post(f"{route}/register")
    ann.post(f"{route}/start")
    lobby = Field(route, [ann, bo, cy]).play_until(lambda now: now["entrants"][-1]["out"])
    ann.post(f"{route}/pause")
    loser = next(each for each in (ann, bo, cy) if each.id == lobby["entrants"][-1]["player"])
    phone = visit("/c/recover#" + loser.post(club + "/recovery-code")["code"])
    press(phone, "Take my place")
    phone.get_by_role("link", name="Go in").first.click()
    expect(button(phone, "Continue in this browser")).to_be_visible()
    press(phone, "Continue in this browser")
    expect(button(phone, "Re-enter")).to_be_visible()
    follow(phone, "Play a side game")
    await_turn(phone)
    phone.go_back()
    press(phone, "Re-enter")
    expect(phone.locator(".strip")).to_have_text("The game is paused.")
    entries = phone.request.get(site.url + route).json()["entrants"]
    assert sorted(each["entries"] for each in entries) == [1, 1, 2]


def record_of(name, results):
    """Points, events played and wins. Those who tie share the points of the places they cover."""
    played = [(places[name], list(places.values())) for places in results if name in places]
    points = sum(mean(POINTS[own - 1 :][: everyone.count(own)]) for own, everyone in played)
    return pytest.approx(points, abs=0.01), len(played), sum(own == 1 for own, _ in played)
