"""A club is not there for an outsider, and a host's work is not for a member."""

import re
import time

import pytest

from mudan.server.http.routes import ROUTES
from tests.support.client import catch_up
from tests.support.clubs import enter_result, found_club

pytestmark = pytest.mark.slow

CLUB = "/api/clubs/{club}"
CLUB_ROUTES = [(r.method, r.path.removeprefix(CLUB)) for r in ROUTES if r.path.startswith(CLUB)]
# A route that is in neither list must refuse a plain member, and accept a host.
FOR_MEMBERS = {
    ("GET", ""),
    ("POST", "/recovery-code"),
    ("POST", "/own-name"),
    ("POST", "/leave"),
    ("GET", "/members/{member}"),
    ("POST", "/meetings/{meeting}/reply"),
    ("GET", "/meetings/{meeting}/event.ics"),
    ("GET", "/seasons/{season}"),
    ("GET", "/seasons/{season}/standings.csv"),
    ("GET", "/results"),
}
FOR_THE_OWNER = {
    ("POST", "/name"),
    ("POST", "/close"),
    ("POST", "/invitation"),
    ("POST", "/members/{member}/role"),
    ("POST", "/members/{member}/remove"),
}
SETTINGS = {"game": {"name": "holdem"}, "clock": None}


def answer(person, method, path, **body):
    response = person.http.request(method, person.url + path, json=body or None)
    return response.status_code, response.text


def code_of(person, method, path):
    response = person.http.request(method, person.url + path)
    return response.json()["error"]["code"] if response.is_error else None


def furnish(owner, club, other):
    """Something real for each part of a path."""
    owner.post(club + "/meetings", title="Final", starts_at=time.time() + 3_600)
    owner.post(club + "/rules", name="Usual", settings=SETTINGS)
    owner.post(club + "/rooms", settings=SETTINGS)
    page = owner.post(club + "/guests", name="Gus")
    enter_result(owner, club, (other, 1, 0), ("Gus", 2, 0))
    lists = {"meeting": "meetings", "rules": "rules", "activity": "tables", "season": "seasons"}
    parts = {part: page[name][0]["id"] for part, name in lists.items()}
    result = owner.get(club + "/results")["results"][0]["id"]
    return parts | {"member": page["members"][-1]["id"], "result": result}


def test_every_route_refuses_whoever_it_is_not_for(server):
    owner, host, member, removed, outsider = map(server.player, ("Ann", "Bo", "Cy", "Di", "Ed"))
    club = found_club(owner, host, member, removed)
    owner.post(f"{club}/members/{host.get(club)['you']}/role", role="host")
    owner.post(f"{club}/members/{removed.get(club)['you']}/remove")
    found_club(outsider)  # Owning another club gives nothing here.
    parts = furnish(owner, club, "Cy")
    before = owner.get(club), owner.get(club + "/results"), owner.get(club + "/invitation")
    assert set(CLUB_ROUTES) > FOR_MEMBERS | FOR_THE_OWNER
    for route in CLUB_ROUTES:
        method, path = route[0], route[1].format(**parts)
        nothing = answer(outsider, method, "/api/clubs/0123456789abcdef" + path)
        assert nothing[0] == 404, route
        for stranger in outsider, removed:
            assert answer(stranger, method, club + path) == nothing, route
        if route in FOR_THE_OWNER:
            for lesser in host, member:
                assert code_of(lesser, method, club + path) == "not_club_owner", route
        elif route not in FOR_MEMBERS:
            assert code_of(member, method, club + path) == "not_club_host", route
    assert before == (
        owner.get(club),
        owner.get(club + "/results"),
        owner.get(club + "/invitation"),
    )
    for route in sorted(set(CLUB_ROUTES) - FOR_THE_OWNER, key=lambda route: route[1] == "/leave"):
        person = member if route in FOR_MEMBERS else host
        code = code_of(person, route[0], club + route[1].format(**parts))
        assert not re.search("club|internal", code or ""), route


def test_a_host_cannot_reach_another_clubs_things_through_their_own(server):
    owner, member, rival = map(server.player, ("Ann", "Bo", "Cy"))
    club, own = found_club(owner, member), found_club(rival)
    parts = furnish(owner, club, "Bo")
    before = owner.get(club), owner.get(club + "/results")
    bodies = {
        "/members/{member}/role": {"role": "host"},
        "/members/{member}/combine": {"into": rival.get(own)["you"]},
        "/meetings/{meeting}": {"title": "Mine", "starts_at": time.time() + 60},
        "/meetings/{meeting}/reply": {"answer": "yes"},
        "/seasons/{season}": {"name": "Mine"},
        "/results/{result}": {"version": before[1]["results"][0]["version"], "counts": False},
    }
    for method, path in CLUB_ROUTES:
        if "{" in path:
            status, _ = answer(rival, method, own + path.format(**parts), **bodies.get(path, {}))
            # Deleting what is not there succeeds, as the second of two taps must.
            assert status == 404 or path.endswith(("/cancel", "/delete")), path
    for name in "season", "member":
        assert rival.get(own + "/results", **{name: parts[name]})["results"] == []
    assert before == (owner.get(club), owner.get(club + "/results"))


def glimpses(person, table, code):
    socket = person.dial(table)
    return [
        answer(person, "POST", "/api/join", code=code),
        answer(person, "GET", f"/api/tables/{table}"),
        answer(person, "GET", f"/api/tables/{table}/score.csv"),
        answer(person, "GET", f"/api/tables/{table}/results"),
        answer(person, "GET", f"/api/hands?table={table}"),
        answer(person, "GET", f"/api/hands/export?table={table}"),
        answer(person, "POST", f"/api/tables/{table}/digits"),
        answer(person, "POST", f"/api/tables/{table}/let-in", player=person.id),
        answer(person, "GET", f"/api/tables/{table}/hint"),
        (socket.closed(), socket.messages),
    ]


def test_a_clubs_room_is_not_there_for_an_outsider_or_once_a_member_is_removed(server):
    owner, member, outsider = map(server.player, ("Ann", "Bo", "Cy"))
    club = found_club(owner, member)
    room = owner.post(club + "/rooms", settings=SETTINGS)
    assert member.post("/api/join", code=room["code"]) == room
    sockets = [owner.connect(room), member.connect(room)]
    sockets[1].do("sit")
    sockets[0].do("start")
    sockets[0].wait(lambda socket: socket.turn)
    catch_up(sockets)
    nothing = glimpses(outsider, "0" * 24, "222222")
    assert glimpses(outsider, room["table"], room["code"]) == nothing

    owner.post(f"{club}/members/{member.get(club)['you']}/remove")
    assert sockets[1].closed() == 4410
    if sockets[0].my_turn:
        sockets[0].act("fold")
    sockets[0].wait(lambda socket: socket.hand_over)
    assert glimpses(member, room["table"], room["code"]) == nothing
    grades = (f"/api/tables/{table}/grades?number=1" for table in (room["table"], "0" * 24))
    assert len({answer(outsider, "GET", path) for path in grades}) == 1
    assert member.get("/api/me/clubs") == {"clubs": [], "rooms": []}
    code = owner.get(club + "/invitation")["code"]
    assert member.error("/api/clubs/join", code=code) == "removed_from_club"

    owner.post(club + "/close")
    assert sockets[0].closed() == 4410
    assert glimpses(owner, room["table"], room["code"]) == nothing


def test_a_clubs_host_takes_its_room_from_a_stand_in_and_not_from_whoever_opened_it(server):
    owner, host, member = map(server.player, ("Ann", "Bo", "Cy"))
    club = found_club(owner, host, member)
    owner.post(f"{club}/members/{host.get(club)['you']}/role", role="host")
    room = owner.post(club + "/rooms", settings=SETTINGS)
    first, watching = owner.connect(room), member.connect(room)
    visitor = host.connect(room)
    assert visitor.send("lock", locked=False)["code"] == "host_only"
    visitor.close()
    first.do("stand")
    first.close()
    watching.wait(lambda socket: socket.room["host"] == member.id)
    host.connect(room)
    watching.wait(lambda socket: socket.room["host"] == host.id)
