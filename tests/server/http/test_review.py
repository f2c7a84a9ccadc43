import pytest

from mudan import history
from tests.history.hands import CASES, imported, phh, zipped
from tests.support.client import play_out
from tests.support.server import Server

pytestmark = pytest.mark.slow

ANN_CARDS, BO_CARDS = {"As", "Ad"}, {"Kh", "Kd"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("review"), pace=0.05) as server:
        yield server


def sit_down(server, game):
    """Two people in a new friend room, by their seats in its first hand, which is under way."""
    people = [server.player("Ann"), server.player("Bo")]
    link = people[0].post("/api/rooms", game={"name": game}, chairs=2, clock=None)
    sockets = [person.connect(link) for person in people]
    sockets[1].do("sit")
    sockets[0].do("start")
    for socket in sockets:
        socket.wait(lambda s: s.turn)
    sockets[1].do("sit_out")  # Or its next deal could take the deck that a later test stacks.
    return link["table"], sorted(zip(people, sockets, strict=True), key=lambda pair: pair[1].seat)


def cards_in(response):
    assert response.is_success, response.text
    text = response.text
    hole = [f'"{card}"' for card in ANN_CARDS | BO_CARDS] + ["AsAd", "KhKd", "As Ad", "Kh Kd"]
    return {mark.strip('"')[0] for mark in hole if mark in text}


def test_a_hand_is_reviewed_once_it_is_over_and_only_as_its_viewer_saw_it(server):
    server.stack("As Kh Ad Kd")
    table, ((aces, big_blind), (kings, button)) = sit_down(server, "holdem")
    watcher, stranger = server.player("Cy"), server.player("Di")
    watcher.connect(table)
    assert aces.get("/api/hands")["hands"] == []
    button.act("raise", to=300)
    big_blind.act("fold")
    big_blind.wait(lambda s: s.hand_over)

    (row,) = aces.get("/api/hands")["hands"]
    assert (row["hand"]["net"], row["hand"]["pot"]) == (-100, 200)
    hand = f"/api/hands/{row['id']}"
    for viewer, ranks in (aces, {"A"}), (kings, {"K"}), (watcher, set()):
        token = viewer.post(f"{hand}/share")["path"].removeprefix("/h/")
        own = [hand, f"/api/hands?table={table}", f"/api/hands/export?table={table}"]
        for path in [*own, f"{own[-1]}&format=pokerstars"]:
            assert cards_in(viewer.http.get(server.url + path)) == ranks, path
        shared = stranger.http.get(f"{server.url}/api/shared/{token}")
        assert cards_in(shared) == ranks
        assert table not in shared.text
    for path in hand, f"{hand}/advice", f"/api/hands?table={table}", "/api/hands/x":
        assert stranger.http.get(server.url + path).status_code == 404

    (advice,) = aces.get(f"{hand}/advice")
    assert (advice["price"], advice["played"]) == (200, {"type": "fold"})
    assert advice["strong"]["type"] in ("call", "raise")
    assert kings.get("/api/hands/results")["curve"] == [[0, 0], [1, 100]]


@pytest.mark.parametrize("game", ["zhajinhua", "holdem", "short-deck"])
def test_an_export_replays_to_the_tables_result(server, game):
    _, ((player, first), (_, second)) = sit_down(server, game)
    play_out([first, second])
    stacks = tuple(next(e["stacks"] for e in first.played if e["type"] == "ended"))
    for format in ["phh"] if game == "zhajinhua" else ["phh", "pokerstars"]:
        text = player.http.get(f"{server.url}/api/hands/export?format={format}").text
        assert history.loads(text)[0].finishing_stacks == stacks


@pytest.mark.parametrize(
    ("cards", "note"),
    [("As Kh Ad Kd", ""), ("As Ah Ad Ac", "Mudan rules: places=0\n")],
    ids=["won", "split"],
)
def test_an_export_has_a_currency_sign_only_if_one_is_asked_for(server, cards, note):
    """Money is read in cents, so a split pot needs a note that it was shared in whole chips."""
    server.stack(f"{cards} 3c 2h 7d 9s 3d Jc 3h 4s")
    _, ((player, first), (_, second)) = sit_down(server, "holdem")
    play_out([first, second])
    url = f"{server.url}/api/hands/export?format=pokerstars"
    coins, euros = (player.http.get(url + asked).text for asked in ("", "&currency=EUR"))
    assert "€" not in coins
    assert " EUR)" in euros
    assert euros.replace("€", "").replace(" EUR", "") == f"{coins.rstrip()}\n{note}\n\n\n"
    assert player.http.get(url + "&currency=coins").status_code == 400


def test_a_file_is_listed_with_its_faults_and_each_hand_opens(server):
    http = server.player().http
    stars = (CASES / "pokerstars-six-plus.txt").read_bytes()
    listed = http.post(f"{server.url}/api/replay", content=stars + stars[:300]).json()["hands"]
    assert [entry["type"] for entry in listed] == ["hand", "hand", "fault"]
    opened = http.post(f"{server.url}/api/replay/hand", content=listed[0]["phh"]).json()
    assert (opened["seat"], opened["places"]) == (0, 2)
    assert "A collected $17.50 from pot" in opened["pokerstars"]


@pytest.mark.parametrize(
    ("path", "body", "code"),
    [
        ("", b"x" * 4_000_001, "file_too_large"),
        ("", b"variant = 1\n" + b"[1]\n" * 3001, "too_many_hands"),
        ("/hand", b"", "empty_file"),
        ("/advice?seat=9", (CASES / "legal.phhs").read_bytes(), "no_such_seat"),
    ],
    ids=["bytes", "hands", "empty", "seat"],
)
def test_a_bad_upload_gets_its_reason(server, path, body, code):
    response = server.player().http.post(f"{server.url}/api/replay{path}", content=body)
    assert response.json()["error"]["code"] == code


def test_a_zip_is_listed_with_its_players_and_seen_by_the_one_who_is_named(server):
    http, url = server.player().http, f"{server.url}/api/replay"
    files = zipped({"log.csv": imported("poker-now.csv"), "notes.txt": "Bring snacks"})
    listed = http.post(url, content=files).json()
    assert set(listed["players"]) == {"Ann", "Bo B", "Cy", "Di"}
    assert listed["hands"][-1]["file"] == "notes.txt"
    first = http.post(f"{url}?hero=Ann", content=files).json()["hands"][0]["hand"]
    assert (first["cards"], first["net"]) == (["Ah", "Th"], 280)
    (fault,) = http.post(url, content=zipped({"a": " " * 20_000_001})).json()["hands"]
    assert fault["text"]["params"]["cause"]["key"] == "error.zip_too_large"


def test_each_run_is_paid_before_the_next_is_dealt(server):
    body = imported("stars-run-twice.txt")
    opened = server.player().http.post(f"{server.url}/api/replay/hand", content=body).json()
    played = [event["event"] for event in opened["snapshot"]["hand"] if event["type"] == "played"]
    told = [
        event.get("street", "won") for event in played if event["type"] in ("board_dealt", "won")
    ]
    assert told == ["flop", "turn", "river", "won"] * 2


def test_a_file_with_no_hero_shows_every_hand_that_it_gives(server):
    body = phh("d dh p1 AsAd, d dh p2 KhKd, d dh p3 ????, p3 f")
    opened = server.player().http.post(f"{server.url}/api/replay/hand", content=body).json()
    played = [event["event"] for event in opened["snapshot"]["hand"] if event["type"] == "played"]
    seen = {event["seat"]: event["cards"] for event in played if event["type"] == "saw"}
    assert seen == {0: ["As", "Ad"], 1: ["Kh", "Kd"]}
