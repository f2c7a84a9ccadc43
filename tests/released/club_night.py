"""The part of a pinned room that the first release did not have: a club, with its games."""

from tests.released.playing import next_hand, play_out
from tests.support.clubs import enter_result, found_club, open_event, order
from tests.support.tournaments import Field, go_along

NAMES = "Emi", "Fang", "Gen", "Hana"


def hold(server, phh):
    """Leaves each game half played. Returns what a later release needs in order to go on."""
    owner, *members = people = [server.player(name) for name in NAMES]
    club = found_club(*people)
    enter_result(owner, club, ("Emi", 2, -300), ("Fang", 1, 300))
    page = owner.post(f"{club}/meetings", title="新年会", starts_at=1_800_000_000)
    owner.post(f"{club}/meetings/{page['meetings'][0]['id']}/reply", answer="yes")
    kept = owner.http.post(f"{owner.url}/api/imports", params={"hero": "Ann"}, content=phh).json()
    night = {
        "club": club,
        "match": _match(people, club),
        "online": _online(people, club),
        "in_person": _in_person(owner, club),
        "recovery_code": members[-1].post(f"{club}/recovery-code")["code"],
    }
    season = f"{club}/seasons/{page['seasons'][0]['id']}"
    paths = [season, f"{club}/results", night["online"], night["in_person"]]
    paths += ["/api/me/clubs.json", f"/api/imports/{kept['file']}"]
    pages = {path: owner.get(path) for path in paths}
    # These depend on who is connected, and on whether the meeting is still to come.
    del pages[night["online"]]["awaited"], pages[night["in_person"]]["roll"]
    return night | {
        "pages": pages,
        "people": [{"id": each.id, "cookie": each.http.cookies["mudan"]} for each in people],
    }


def _match(people, club):
    """Its first hand is over, and its second and last has been dealt."""
    settings = {"game": {"name": "zhajinhua"}, "clock": None, "match": {"hands": 2}}
    link = people[0].post(f"{club}/rooms", settings=settings)
    sockets = [person.connect(link) for person in people[:2]]
    sockets[1].do("sit")
    sockets[0].do("start")
    next_hand(sockets)
    play_out(sockets)
    next_hand(sockets)
    return link


def _online(people, club):
    """Two tables, paused after some chips have changed hands."""
    host, query = people[0], f"?club={club.rpartition('/')[2]}"
    route = "/api/tournaments/" + host.post(f"/api/tournaments{query}", chairs=2, clock=None)["id"]
    for person in people:
        person.post(f"{route}/register")
    host.post(f"{route}/start")
    field = Field(route, people, go_along)
    field.play_until(lambda lobby: len({entrant["chips"] for entrant in lobby["entrants"]}) > 1)
    host.post(f"{route}/pause")
    return route


def _in_person(host, club):
    """Paused, with one of three out."""
    event = open_event(host, club)
    entrants = order(host, event, "enter", guests=["Emi", "Fang", "Ivy"])["board"]["entrants"]
    order(host, event, "start")
    order(host, event, "knock_out", stacks={entrants[0]["id"]: 0})
    order(host, event, "pause")
    return event
