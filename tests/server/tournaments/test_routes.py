import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from mudan.server.http.routes import ROUTES
from tests.support.clubs import found_club, read_standings
from tests.support.server import wait_until
from tests.support.tournaments import Field, enter, go_along

ORDERS = [r.path.rpartition("/")[2] for r in ROUTES if r.path.startswith("/api/tournaments/{id}/")]
HOSTS_ORDERS = [order for order in ORDERS if order not in ("register", "leave", "side-game")]


@pytest.fixture(scope="module")
def people(server):
    return [server.player(name) for name in ("Ann", "Bob", "Cy", "Dee")]


def of_club(host, club, **plan):
    made = host.post(f"/api/tournaments?club={club.rpartition('/')[2]}", **plan)
    return f"/api/tournaments/{made['id']}"


def test_an_empty_body_and_a_friend_rooms_settings_both_make_one(server, people):
    ann = people[0]
    made = ann.http.post(f"{server.url}/api/tournaments").json()
    assert (made["status"], made["entrants"], made["host"]) == ("registering", [], ann.id)
    assert made["url"].endswith(f"/tournaments/{made['id']}")
    room = {"game": {"name": "short-deck"}, "ai_fill": True, "tournament": {"level_seconds": 90}}
    route = enter(ann, [ann], **room)
    lobby = ann.post(f"{route}/start")
    assert (len(lobby["entrants"]), lobby["levels"][0]["seconds"]) == (6, 90)
    assert ann.post(f"{route}/call-off")["status"] == "cancelled"
    assert {made["id"], lobby["id"]} <= {
        t["id"] for t in ann.get("/api/tournaments")["tournaments"]
    }


@pytest.mark.parametrize(
    ("plan", "code"),
    [
        ({"game": {"name": "zhajinhua"}}, "no_such_tournament"),
        ({"chairs": 1}, "bad_room_setting"),
        ({"fill_to": 201}, "bad_request"),
        ({"starts_at": 1e12}, "start_too_late"),
        ({"name": "\u202eevil"}, "bad_tournament_name"),
        ({"match": {}}, "two_formats"),
        ({"run_it_twice": True}, "option_not_for_format"),
        ({"structure": {"reentries": 1}}, "reentry_needs_late_entry"),
    ],
)
def test_a_plan_that_cannot_be_played_is_refused(people, plan, code):
    assert people[0].error("/api/tournaments", **plan) == code


def test_only_the_host_directs(server, people):
    ann, bob, cy, _ = people
    route = enter(ann, [bob, cy])
    assert {bob.error(f"{route}/{order}") for order in HOSTS_ORDERS} == {"tournament_host_only"}
    assert ann.post(f"{route}/plan", name="Friday", chips=500)["entrants"][0]["chips"] == 500
    assert ann.error(f"{route}/resume") == ann.error(f"{route}/pause") == "tournament_not_started"
    assert ann.error(f"{route}/give-seat", player=cy.id, to="nobody") == "no_seat_to_give"
    ann.post(f"{route}/start")
    assert [ann.post(f"{route}/{o}")["status"] for o in ("pause", "resume")] == [
        "paused",
        "running",
    ]
    again = server.player()
    socket = again.connect(ann.get(route)["tables"][0]["table"])
    assert [watcher["player"] for watcher in ann.get(route)["watchers"]] == [again.id]
    assert bob.get(route)["watchers"] == []
    ann.post(f"{route}/give-seat", player=cy.id, to=again.id)
    socket.wait(lambda s: s.seat is not None)
    ann.post(f"{route}/remove", player=bob.id)
    lobby = Field(route, [again]).finish()
    assert [(e["name"], e["place"]) for e in lobby["entrants"]] == [("Cy", 1), ("Bob", 2)]


def test_a_clubs_tournament_is_hidden_from_outsiders_and_joins_its_season(server, people):
    ann, bob, cy, outsider = people
    club = found_club(ann, bob, cy)
    making = f"/api/tournaments?club={club.rpartition('/')[2]}"
    assert (outsider.error(making), bob.error(making)) == ("club_not_found", "not_club_host")
    route = of_club(ann, club, starts_at=(next_week := time.time() + 7 * 86_400))
    assert [table["active_at"] for table in bob.get(club)["tables"]] == [next_week]
    ann.post(f"{route}/plan", chairs=2, chips=200)
    assert bob.get(club)["tables"][0]["active_at"] <= time.time()
    assert outsider.http.get(server.url + route).status_code == 404
    assert {outsider.error(f"{route}/{order}") for order in ORDERS} == {"tournament_not_found"}
    assert {bob.error(f"{route}/{order}") for order in HOSTS_ORDERS} == {"tournament_host_only"}
    for player in ann, bob, cy:
        player.post(f"{route}/register")
    lobby = ann.post(f"{route}/start")
    for table in lobby["tables"][0]["table"], f"{lobby['id']}-99":
        assert outsider.dial(table).closed() == 4404
    lobby = Field(route, [ann, bob, cy]).finish()
    hands = bob.get("/api/hands", table=lobby["id"])["hands"]
    assert hands == bob.get("/api/hands", kind="tournament")["hands"][: len(hands)] != []
    assert outsider.get("/api/hands", table=lobby["id"])["hands"] == []
    ranked = [(rank, name) for rank, name, _ in read_standings(bob, club)]
    assert ranked == sorted((entrant["place"], entrant["name"]) for entrant in lobby["entrants"])


def test_a_member_has_one_entry_in_whichever_browser(server):
    ann, bob, cy = (server.player(name) for name in ("Ann", "Bob", "Cy"))
    club = found_club(ann, bob, cy)
    code = bob.post(club + "/recovery-code")["code"]
    route = of_club(ann, club, clock=None, structure={"late_entry": 9})
    for player in ann, bob, cy:
        player.post(f"{route}/register")

    def new_phone():
        phone = server.player()
        phone.post("/api/clubs/recover", code=code)
        return phone

    def carry_on(phone):
        assert [phone.get(route)[flag] for flag in ("can_reclaim", "can_enter")] == [True, False]
        for _ in range(2):
            lobby = phone.post(f"{route}/register")
        names = {entrant["player"]: entrant["name"] for entrant in lobby["entrants"]}
        assert names == {ann.id: "Ann", phone.id: "Bob", cy.id: "Cy"}
        return phone

    second = carry_on(new_phone())
    table = ann.post(f"{route}/start")["tables"][0]["table"]
    socket = second.connect(table)
    third = new_phone()
    assert socket.closed() == 4410
    ann.post(f"{route}/remove", player=carry_on(third).id)
    fourth = new_phone()
    assert not any(fourth.get(route)[flag] for flag in ("can_reclaim", "can_enter"))
    assert fourth.error(f"{route}/register") == "entry_barred"
    ann.post(f"{route}/call-off")


def test_all_meet_in_one_side_game_which_is_the_clubs_but_not_the_seasons(server, people):
    ann, bob, cy, outsider = people
    club = found_club(cy, ann, bob, name="Side")
    route = of_club(cy, club, chairs=3)
    with ThreadPoolExecutor() as taps:
        room, *others = taps.map(lambda p: p.post(f"{route}/side-game"), (ann, bob))
    assert [*others, cy.post(f"{route}/side-game")] == [room] * 2
    assert outsider.error("/api/join", code=room["code"]) == "room_not_found"
    assert outsider.dial(room["table"]).closed() == 4404
    sockets = [player.connect(room) for player in (ann, bob)]
    for socket in sockets:
        socket.do("sit")

    def have_played_together():
        for socket in sockets:
            socket.do("prefer")  # Its answer follows all that there is to read.
            if socket.my_turn:
                socket.send("act", turn=socket.turn["turn"], action=go_along(socket.turn["offer"]))
        played = (p.get("/api/hands", table=room["table"])["hands"] for p in (ann, bob))
        return set.intersection(*({hand["id"] for hand in hands} for hands in played))

    wait_until(have_played_together)
    assert cy.get(club + "/results")["results"] == []


def test_a_deleted_player_leaves_and_their_tournament_gets_another_host(server, people):
    host, bob = server.player(), people[1]
    route = enter(host, [host, bob])
    host.post("/api/me/delete", player=host.id)
    lobby = wait_until(lambda: (now := bob.get(route))["is_host"] and now)
    assert [entrant["player"] for entrant in lobby["entrants"]] == [bob.id]


def test_one_player_hosts_only_so_many_at_once(server):
    host = server.player()
    routes = [enter(host, []) for _ in range(20)]
    assert host.error("/api/tournaments") == "too_many_tournaments"
    host.post(f"{routes[0]}/call-off")
    assert host.post("/api/tournaments")["status"] == "registering"
