"""An event with real cards, through its routes."""

import time
from contextlib import closing

import pytest

from tests.support.client import Player
from tests.support.clubs import found_club, open_event, order, read_standings
from tests.support.server import Server

pytestmark = pytest.mark.slow

START = {"revision": 0, "command": {"type": "start"}}


def refusal(player, path):
    return player.http.get(player.url + path).json()["error"]["code"]


def test_every_route_refuses_an_outsider_and_every_change_a_member_who_is_no_host(server):
    owner, member, outsider = (server.player() for _ in range(3))
    club = found_club(owner, member)
    clubs, private = open_event(owner, club), open_event(owner)
    new = "/api/in-person?club=" + club.rpartition("/")[2]
    assert (outsider.error(new), member.error(new)) == ("club_not_found", "not_club_host")
    for player, event in (outsider, clubs), (outsider, private), (member, private):
        assert refusal(player, event) == refusal(player, "/api/in-person/0") == "event_not_found"
    for action, body in ("/command", START), ("/new-code", {}), ("/delete", {}):
        assert outsider.error(clubs + action, **body) == "event_not_found"
        assert outsider.error(private + action, **body) == "event_not_found"
        assert member.error(clubs + action, **body) == "not_club_host"
    seen = member.get(clubs)
    assert (seen["is_host"], seen["roll"]) == (False, [])
    assert [len(p.get("/api/in-person")["tournaments"]) for p in (owner, outsider)] == [1, 0]


def test_the_televisions_code_needs_no_player_and_drives_nothing(server):
    host = server.player()
    event = open_event(host, name="Friday")
    code = order(host, event, "enter", guests=["Ann", "<b>Bo"])["screen"]["code"]
    with closing(Player(server.url)) as television:
        shown = television.get(f"/api/clocks/{code.lower()}")
        assert [each["name"] for each in shown["entrants"]] == ["Ann", "<b>Bo"]
        assert event.rpartition("/")[2] not in str(shown)
        assert television.error(event + "/command", **START) == "not_signed_in"
        fresh = host.post(event + "/new-code")["screen"]["code"]
        assert refusal(television, f"/api/clocks/{code}") == "clock_not_found"
        host.post("/api/me/delete", player=host.id)
        assert refusal(television, f"/api/clocks/{fresh}") == "clock_not_found"


def test_bad_plans_and_names_are_refused_with_their_cause(server):
    host = server.player()
    falling = {"levels": [{"big_blind": 200}, {"big_blind": 100}]}
    for route in "/api/structure", "/api/in-person":
        assert host.error(route, structure=falling) == "stakes_fall"
        assert host.error(route, game={"name": "zhajinhua"}) == "no_such_tournament"
    assert host.error("/api/in-person", name="\u202eevil") == "bad_tournament_name"
    event = open_event(host)
    blank = {"type": "enter", "guests": ["Ann", "\u200b"]}
    assert host.error(event + "/command", revision=0, command=blank) == "bad_name"
    assert host.error(event + "/command", **START) == "event_needs_two"
    levels = host.post("/api/structure", structure={"minutes": 120, "expected": 16})["levels"]
    assert sum(e["seconds"] + e["break_seconds"] for e in levels) == pytest.approx(7_200, rel=0.1)


def test_a_clubs_event_survives_a_kill_and_joins_the_season(tmp_path):
    with Server(tmp_path) as server:
        ann, bo, cy = (server.player(name) for name in ("Ann", "Bo", "Cy"))
        club = found_club(ann, bo, cy)
        ann.post(club + "/meetings", title="Friday", starts_at=time.time() + 600)
        meeting = ann.get(club)["meetings"][0]["id"]
        bo.post(f"{club}/meetings/{meeting}/reply", answer="yes")
        cy.post(f"{club}/meetings/{meeting}/reply", answer="no")
        event = open_event(ann, club)
        coming = [each["member"] for each in ann.get(event)["roll"] if each["is_coming"]]
        entered = order(ann, event, "enter", members=coming, guests=["ann", "Di"])["board"]
        ids = {each["name"]: each["id"] for each in entered["entrants"]}
        assert list(ids) == ["Bo", "Ann", "Di"]
        order(ann, event, "start")
        before = order(ann, event, "knock_out", stacks={ids["Ann"]: 0})["board"]

        server.kill()
        server.start()
        after = bo.get(event)["board"]
        assert after["entrants"] == before["entrants"]
        assert after["clock"]["ms"] < before["clock"]["ms"]

        def ranking():
            return [name for _, name, _ in read_standings(cy, club)]

        order(ann, event, "knock_out", stacks={ids["Bo"]: 0})
        assert ranking() == ["Di", "Bo", "Ann"]
        order(ann, event, "reinstate", entrants=[ids["Bo"]])
        assert ranking() == []
        order(ann, event, "knock_out", stacks={ids["Di"]: 0})
        assert ranking() == ["Bo", "Di", "Ann"]

        bo.post("/api/me/delete", player=bo.id)
        assert ann.get(event)["board"]["entrants"][0]["name"]["key"] == "room.deleted_player"
        ann.post(event + "/delete")
        assert (refusal(ann, event), len(ranking())) == ("event_not_found", 3)
