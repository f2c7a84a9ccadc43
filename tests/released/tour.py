"""A visit to every HTTP route, with every optional field, and the fields that it answers with."""

HOLDEM = {"name": "holdem", "small_blind": 5, "big_blind": 10, "ante": 1}
ROOM = {
    "game": HOLDEM,
    "chairs": 4,
    "chips": 500,
    "clock": 20,
    "time_bank": 10,
    "ai_fill": False,
    "ai_level": "casual",
    "tournament": {"level_seconds": 60},
}


def answers(server, reader, hand):
    """Yields each route and its answer. `reader` was dealt into the stored hand with that id."""
    guest = server.player()

    def post(path, **body):
        return f"POST {path}", guest.post(path, **body)

    yield post("/api/me", name="Guest", lang="ja")
    yield post("/api/me/name", name="Visitor")
    yield (device := post("/api/me/link"))
    yield post("/api/me/claim", code=device[1]["code"])
    yield post("/api/seat", game="holdem", tier="standard", seats=9, buy_in=20_000)
    yield post("/api/practice", game="short-deck")
    yield (room := post("/api/rooms", **ROOM))
    yield post("/api/join", code=room[1]["code"])
    yield "GET /api/tables/*", guest.get(f"/api/tables/{room[1]['table']}")
    for path in ("/api/me", "/api/lobby", "/api/games", "/healthz"):
        yield f"GET {path}", guest.get(path)
    yield "a refusal", guest.http.post(f"{guest.url}/api/me/refill", json={}).json()

    yield post("/api/odds", game=HOLDEM, players=["AsAh", "KK"], board="2c7d9hJs", dead="3c")
    yield post("/api/odds/grid", game=HOLDEM, range="AKs")
    yield (study := post("/api/learn/study", game={"name": "zhajinhua"}))
    yield post("/api/learn/judge", game=HOLDEM, hands=["AsAh", "KsKh"], board="2c7d9hJs3c")
    yield "GET /api/learn/lessons/*", guest.get(f"/api/learn/lessons/{study[1]['lessons'][0]}")

    filters = {"game": "poker", "kind": "friends", "showdown": True, "least_pot": 1, "days": 36_500}
    yield "GET /api/hands", reader.get("/api/hands", result="won", **filters)
    yield "GET /api/hands/results", reader.get("/api/hands/results", **filters)
    yield "GET /api/hands/*", (replay := reader.get(f"/api/hands/{hand}", lang="zh"))
    yield "GET /api/hands/*/advice", reader.get(f"/api/hands/{hand}/advice")
    yield "POST /api/hands/*/share", reader.post(f"/api/hands/{hand}/share")
    for path in ("/api/replay", "/api/replay/hand", "/api/replay/advice"):
        yield f"POST {path}", guest.http.post(guest.url + path, content=replay["phh"]).json()


def fields(server, reader, hand):
    return {line for route, body in answers(server, reader, hand) for line in _paths(route, body)}


def _paths(route, value, path=""):
    if isinstance(value, list):
        for item in value:
            yield from _paths(route, item, f"{path}[]")
    elif isinstance(value, dict):
        for key, item in value.items():
            yield f"{route} gives {path}.{key}"
            # A phrase's values follow its wording, and a snapshot is one of the socket's messages.
            if key not in ("params", "snapshot"):
                yield from _paths(route, item, f"{path}.{key}")
