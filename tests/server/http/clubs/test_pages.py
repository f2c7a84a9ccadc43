"""What members are given: their files, their lobby, and their place on a new phone."""

import csv
import io
import time

import icalendar
import pytest

from mudan.server import limits
from tests.support.clubs import enter_result, found_club, read_standings
from tests.support.rooms import deal_in
from tests.support.server import Server

pytestmark = pytest.mark.slow


def test_names_stay_text_in_the_standings_sheet(server):
    owner = server.player("王小明")
    club = found_club(owner)
    risky = ["=1+1", "@SUM(A1)", "007", "1e5", "TRUE", "Mar-1", "5月1日", "＝A1"]
    plain = ['Bo, "B"', "Mary", "R2D2"]
    for name in risky + plain:
        season = owner.post(club + "/guests", name=name)["seasons"][0]["id"]
    names = ["王小明", *risky, *plain]
    enter_result(owner, club, *((name, place, -place) for place, name in enumerate(names, 1)))
    sheet = owner.http.get(f"{owner.url}{club}/seasons/{season}/standings.csv?lang=zh").content
    assert sheet.startswith(b"\xef\xbb\xbf")
    head, *rows = csv.reader(io.StringIO(sheet.decode("utf-8-sig")))
    assert (head[2], rows[0]) == ("积分", ["1", "王小明", "10", "1", "1", "-1"])
    assert {row[1] for row in rows[1:]} == {*(f"'{name}" for name in risky), *plain}


def test_a_calendar_file_holds_one_event_with_its_text_as_typed(server):
    owner = server.player()
    club, starts_at = found_club(owner, name="A;B"), int(time.time()) + 3_600
    plan = {"title": "決勝, 2; x", "starts_at": starts_at, "note": "a\r\nEND:VEVENT"}
    meeting = owner.post(club + "/meetings", **plan)["meetings"][0]["id"]

    def download():
        file = owner.http.get(f"{owner.url}{club}/meetings/{meeting}/event.ics").content
        [event] = icalendar.Calendar.from_ical(file).events
        return event

    first = download()
    assert (first["summary"], first.start.timestamp()) == ("A;B: 決勝, 2; x", starts_at)
    assert first["description"].startswith("a END:VEVENT\n")
    owner.post(f"{club}/meetings/{meeting}", **plan | {"minutes": 60})
    second = download()
    assert (second["uid"], second["sequence"], second.duration.seconds) == (first["uid"], 1, 3_600)


def test_a_hosts_link_gives_the_membership_and_nothing_else(server):
    owner, member, phone = server.player("Ann"), server.player("Bo"), server.player()
    club, other = found_club(owner, member), found_club(member, name="Other")
    _, sockets = deal_in([member, server.player()])
    next(socket for socket in sockets if socket.my_turn).act("fold")
    enter_result(owner, club, ("Bo", 1, 0), ("Ann", 2, 0))
    you = member.get(club)["you"]
    code = owner.post(f"{club}/members/{you}/link")["code"]
    assert phone.post("/api/clubs/recover", code=f" {code.lower()} ")["you"] == you
    assert read_standings(phone, club) == [(1, "Bo", 10), (2, "Ann", 7)]
    me = phone.get("/api/me")
    assert (me["id"], me["name"], me["seats"]) == (phone.id, "Bo", [])
    assert phone.get("/api/hands")["hands"] == []
    assert member.get("/api/hands")["hands"]
    for person, kept, rooms in (phone, club, 0), (member, other, 1):
        own = person.get("/api/me/clubs")
        assert [f"/api/clubs/{each['id']}" for each in own["clubs"]] == [kept]
        assert len(own["rooms"]) == rooms
    assert [each["club"] for each in member.get("/api/me/clubs.json")["clubs"]] == ["Other"]


def test_a_replaced_invitation_stops_working(server):
    owner, late = server.player(), server.player()
    club = found_club(owner)
    old, new = owner.get(club + "/invitation")["code"], owner.post(club + "/invitation")["code"]
    assert late.error("/api/clubs/join", code=old) == "invitation_not_found"
    invited = {"name": "Friday Circle", "members": 1, "path": None}
    assert late.post("/api/clubs/invitation", code=new) == invited


def test_bad_input_is_refused_by_its_cause(server):
    owner = server.player("Ann")
    club, game = found_club(owner), {"name": "holdem"}
    you, before = owner.get(club)["you"], owner.get(club)
    result = {"game": "holdem", "ended_at": 1, "places": [{"member": you, "place": 1}]}
    for path, body, code in (
        ("/name", {"name": "\u202e"}, "bad_club_text"),
        ("/name", {"name": "x" * 41}, "bad_club_text"),
        ("/leave", {}, "owner_cannot_leave"),
        (f"/members/{you}/role", {"role": "member"}, "owner_cannot_leave"),
        (f"/members/{you}/remove", {}, "owner_cannot_leave"),
        (f"/members/{you}/combine", {"into": you}, "not_a_guest"),
        ("/meetings", {"title": "x", "starts_at": 1e300}, "bad_meeting_time"),
        ("/rooms", {"settings": {"game": game, "chairs": 99}}, "bad_room_setting"),
        ("/rules", {"name": "x", "settings": {"game": game, "chips": 1}}, "too_few_chips"),
        ("/seasons", {"name": "Season 1", "scoring": {"by": "net"}}, "season_name_taken"),
        ("/seasons", {"name": "x", "scoring": {"best": 0}}, "bad_request"),
        (f"/seasons/{before['seasons'][0]['id']}/delete", {}, "season_in_use"),
        ("/results", result, "too_few_places"),
        ("/results", result | {"ended_at": 1e300}, "result_in_future"),
    ):
        assert owner.error(club + path, **body) == code, path
    assert owner.get(club) == before


def test_guessing_any_of_a_clubs_codes_is_throttled(tmp_path):
    with Server(tmp_path, throttles=True) as server:
        for route in "invitation", "join", "recover":
            guesser, tries = server.player(), limits.WRONG_CODES_A_PLAYER.burst * 2
            codes = [guesser.error(f"/api/clubs/{route}", code=f"WRONG{n}") for n in range(tries)]
            assert codes[0].endswith("_not_found")
            assert "too_many_requests" in codes
