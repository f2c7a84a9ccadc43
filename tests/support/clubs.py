"""A club with its people, through the routes."""


def found_club(owner, *members, name="Friday Circle"):
    """Returns the club's address in the API."""
    club = "/api/clubs/" + owner.post("/api/clubs", name=name)["id"]
    code = owner.get(club + "/invitation")["code"]
    for member in members:
        member.post("/api/clubs/join", code=code)
    return club


def enter_result(host, club, *lines, ended_at=1_700_000_000, **labels):
    """Each line is a member's name, a place and a net."""
    ids = {member["name"]: member["id"] for member in host.get(club)["members"]}
    places = [{"member": ids[name], "place": place, "net": net} for name, place, net in lines]
    host.post(club + "/results", game="holdem", ended_at=ended_at, places=places, **labels)


def read_standings(member, club):
    """The current season's, as (rank, name, score)."""
    page = member.get(club)
    names = {each["id"]: each["name"] for each in page["members"]}
    table = member.get(f"{club}/seasons/{page['seasons'][0]['id']}")["standings"]
    return sorted((line["rank"], names[line["member"]] or "", line["score"]) for line in table)


def open_event(host, club=None, **plan):
    """An event with real cards. Returns its address in the API."""
    query = f"?club={club.rpartition('/')[2]}" if club else ""
    return "/api/in-person/" + host.post("/api/in-person" + query, **plan)["id"]


def order(host, event, kind, **fields):
    revision = host.get(event)["board"]["revision"]
    return host.post(event + "/command", revision=revision, command={"type": kind, **fields})
