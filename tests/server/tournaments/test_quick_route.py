from concurrent.futures import ThreadPoolExecutor

ROUTE = "/api/tournaments/quick"


def test_one_request_seats_the_caller_and_the_next_comes_back_to_the_same_tournament(server):
    ann, bob = server.player("Ann"), server.player("Bob")
    with ThreadPoolExecutor(3) as taps:
        lobby, *again = taps.map(lambda _: ann.post(ROUTE), range(3))
    assert {each["id"] for each in again} == {lobby["id"]}
    (own,) = [entrant for entrant in lobby["entrants"] if not entrant["ai"]]
    assert (own["player"], len(lobby["entrants"])) == (ann.id, 6)
    assert ann.connect(own["table"]).room["tournament"]["quick"]
    assert [t["path"] for t in ann.get("/api/tournaments")["tournaments"]] == ["/quick/holdem"]
    assert bob.error(f"/api/tournaments/{lobby['id']}/register") == "entry_closed"
    assert lobby["id"] not in (bob.post(ROUTE)["id"], ann.post(ROUTE, game="short-deck")["id"])
    ann.post(f"/api/tournaments/{lobby['id']}/leave")
    assert ann.post(ROUTE)["id"] != lobby["id"]


def test_a_game_that_has_no_tournaments_is_refused(server):
    assert server.player().error(ROUTE, game="zhajinhua") == "no_such_tournament"
