"""A club's pages, as its organiser and its members use them on phones."""

import re
import time

import pytest
from playwright.sync_api import expect

from mudan.text import say
from tests.browser.helpers import LAN_HOST, assert_accessible, assert_fits, photograph
from tests.browser.people import agree, button, press
from tests.support.clubs import enter_result, found_club

pytestmark = pytest.mark.slow


def follow(page, name):
    page.get_by_role("link", name=name).click()


def fill(scope, fields):
    for label, value in fields.items():
        scope.get_by_label(label).fill(value)


def expect_standings(page, *rows):
    expect(page.locator(".club-standings tbody td")).to_have_text(" ".join(rows).split())


def test_a_club_from_its_founding_to_a_members_return_at_a_new_address(visit, site):
    ann = visit("/")
    follow(ann, "Create or join a club")
    press(ann, "Create a club")
    fill(ann, {"Club name": "<b>Friday</b>", "Your name": "Ann"})
    button(ann, "Create the club").dblclick()
    expect(ann.get_by_role("heading", level=1)).to_have_text("<b>Friday</b>")
    press(ann, "Invite")
    bo = visit(ann.get_by_label("Link", exact=True).input_value(), timezone_id="Asia/Tokyo")
    fill(bo, {"Your name": "Bo"})
    press(bo, "Join the club", "Get a code")
    code = bo.locator(".club-secret .code").inner_text()
    press(bo, "I have kept it")
    expect(button(bo, "Get a code")).to_be_hidden()
    expect(button(bo, "Start a game")).to_be_hidden()

    expect(ann.get_by_text("Nobody else is here")).to_be_hidden()
    press(ann.get_by_role("dialog"), "Close")  # The invitation stays up for the next guest.
    press(ann, "Plan an event")
    fill(ann, {"Title": "Final", "Starts": "2001-01-01T19:00"})
    press(ann, "Save")
    expect(ann.get_by_role("alert")).to_contain_text("has not passed")
    fill(ann, {"Starts": time.strftime("%Y-%m-%dT19:00", time.gmtime(time.time() + 10**6))})
    press(ann, "Save", "Start a game", "Room with one table")
    fill(ann, {"Name of the room": "Usual"})
    ann.get_by_label("Save these rules").check()
    press(ann, "Create the room")
    expect(button(ann, "Start")).to_be_visible()
    room = ann.url
    bo.reload()
    bo.get_by_role("radio", name="Yes").check()
    expect(bo.get_by_text("Coming (1): Bo")).to_be_visible()
    expect(bo.get_by_text("GMT+9")).to_be_visible()
    expect(bo.get_by_text("Saved rules (1)")).to_be_visible()
    follow(bo, "Go in")
    expect(bo).to_have_url(room)

    ann.goto(site.url)
    follow(ann, "Friday")
    follow(ann, "Results")
    press(ann, "Type in a result")
    for name in "Ann", "Bo":
        ann.get_by_label("Add the next place").select_option(label=name)
    fill(ann, {"guest's name": "Gus"})
    press(ann, "Add")
    ann.get_by_role("group", name="Gus").get_by_label("Net chips").fill("－１,５００")
    press(ann, "Save")
    ann.get_by_text("#1 Ann").click()
    press(ann, "Correct")
    for name, place in ("Ann", "2"), ("Bo", "1"):
        ann.get_by_role("group", name=name).get_by_label("Rank").fill(place)
    fill(ann, {"Reason": "Misread"})
    press(ann, "Save")
    expect(ann.get_by_role("dialog")).to_be_hidden()

    moved = visit(ann.url.replace("127.0.0.1", LAN_HOST))
    expect(moved.get_by_role("alert")).to_contain_text("no such club")
    follow(moved, "Lobby")
    fill(moved, {"Room code": code.lower()})
    press(moved, "Join", "Take my place")
    follow(moved, "Standings")
    expect_standings(moved, "1 Bo 10 1 1", "2 Ann 7 1 0", "3 Gus 5 1 0")
    expect(moved.locator("tr.own")).to_contain_text("Bo")
    expect(bo.get_by_role("alert")).to_be_visible()  # The old phone is put out of the room.
    follow(moved, "Results")
    moved.get_by_text("#1 Bo").click()
    expect(moved.locator(".club-correction").last).to_have_text(
        re.compile(r"Corrected by Ann.*Misread.*Before: #1 Ann, #2 Bo, #3 Gus \(-1,500\)")
    )

    follow(ann, "Members")
    press(ann, "Bo", "Link for their new phone")
    third = visit(ann.get_by_label("Link", exact=True).input_value())
    press(third, "Take my place")
    expect(third.get_by_role("heading", level=1)).to_have_text("<b>Friday</b>")
    ann.keyboard.press("Escape")
    press(ann, "Remove from the club")
    agree(ann, "Remove Bo?")
    expect(ann.get_by_role("heading", name="1 member")).to_be_visible()
    third.reload()
    expect(third.get_by_role("alert")).to_contain_text("no such club")


@pytest.mark.parametrize("lang", ["en", "ja", "zh"])
def test_the_pages_fit_a_phone(visit, site, lang):
    names = ["Ann", "佐藤さくら", "王小明", "W" * 20]
    owner, *others = map(site.player, names)
    club = found_club(owner, *others, name="金曜ポーカー会 Friday Circle")
    plan = {"title": "December final", "place": "Shibuya, 3F", "note": "Bring snacks"}
    meeting = owner.post(club + "/meetings", starts_at=time.time() + 10**6, **plan)["meetings"][0]
    for person, answer in zip(others, ("yes", "yes", "maybe"), strict=True):
        person.post(f"{club}/meetings/{meeting['id']}/reply", answer=answer)
    owner.post(club + "/rules", name="Usual", settings={"game": {"name": "holdem"}})
    owner.post(club + "/rooms", name="Side game", settings={"game": {"name": "zhajinhua"}})
    enter_result(owner, club, *zip(names, (1, 2, 2, 4), (12_000, 0, 0, -12_000), strict=True))
    enter_result(owner, club, (names[1], 1, 0), (names[2], 2, 0), ended_at=1.6e9, name="Opener")
    result = owner.get(club + "/results")["results"][0]
    owner.post(f"{club}/results/{result['id']}", version=result["version"], counts=False)
    page = visit("/healthz", lang=lang)
    cookie = {"name": "mudan", "value": owner.http.cookies["mudan"], "url": site.url}
    page.context.add_cookies([cookie])

    def look(name, ready):
        expect(page.locator(ready).first).to_be_visible()
        assert_fits(page)
        if lang == "en":
            assert_accessible(page)
        is_dialog = page.locator("dialog").count() > 0
        photograph(page, f"club-{name}-{lang}")
        if is_dialog:
            page.keyboard.press("Escape")

    def tap(key):
        page.get_by_role("main").get_by_text(say(key, lang, count=1), exact=True).first.click()

    page.goto(site.url)
    look("lobby", ".belonging")
    page.locator(".belonging").click()
    tap("club.rules")
    look("home", ".club-meeting")
    tap("club.recovery.get")
    look("code", ".club-secret")
    tap("club.tab.standings")
    look("standings", ".club-standings")
    tap("club.picture")
    look("poster", ".poster img")
    tap("club.season.edit")
    look("season", "dialog form")
    tap("club.tab.results")
    page.locator(".club-result summary").first.click()
    look("results", ".club-correction")
    tap("club.correct")
    look("correct", ".club-place")
    tap("club.tab.members")
    tap("club.settings")
    look("members", ".club-member")
    press(page, names[1])
    look("record", ".club-figures")
