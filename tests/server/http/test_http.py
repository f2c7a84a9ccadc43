import csv
import io
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from tests.support.client import Player, play_out
from tests.support.rooms import deal_in, open_room

pytestmark = pytest.mark.slow


def get(server, path, **headers):
    return httpx.get(server.url + path, headers=headers, trust_env=False, timeout=60)


@pytest.mark.parametrize(
    "path",
    ["/", "/play/holdem", "/r/ABCDEF", "/r/ABCDEF%E3%80%80?a=%0A", "/learn/zhajinhua?lang=ja"],
)
def test_every_page_is_the_client_under_a_strict_policy(server, path):
    page = get(server, path)
    assert page.text.startswith("<title>")
    assert page.headers["cache-control"] == "no-cache"
    policy = page.headers["content-security-policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy


def test_assets_are_compressed_and_cached(server):
    asset = get(server, "/assets/app-1a2b.js")
    assert asset.headers["content-encoding"] == "gzip"
    assert asset.headers["content-type"].startswith("text/javascript")
    assert "immutable" in asset.headers["cache-control"]
    assert get(server, "/assets/app-1a2b.js", **{"If-None-Match": asset.headers["etag"]}).text == ""


@pytest.mark.parametrize(
    "path",
    [
        "/api/none",
        "/metrics",
        "/assets/none.js",
        "/..%2fserver0/server.log",
        "/a%00.js",
        "/ws/not-a-socket",
        "/%5C%5Chost%5Cshare%5Ca.js",
        "/assets%2f..%2findex.html",
    ],
)
def test_what_is_not_there_is_a_coded_404(server, path):
    answer = get(server, path)
    assert (answer.status_code, answer.json()["error"]["code"]) == (404, "not_found")


def test_a_wrong_method_and_a_large_cookie_of_another_program_are_no_fault(server):
    answer = httpx.put(server.url + "/api/me", trust_env=False, timeout=60)
    assert (answer.status_code, answer.json()["error"]["code"]) == (405, "wrong_method")
    token = server.player().http.cookies["mudan"]
    cookies = f'other={{"a": [1, "b"]}}; big={"x" * 20_000}; mudan={token}'
    assert get(server, "/api/me", Cookie=cookies).status_code == 200


def test_identity_is_a_cookie_that_scripts_cannot_read(server):
    assert get(server, "/api/me").status_code == 401
    ann = server.player()
    answer = ann.http.post(server.url + "/api/me", json={})
    assert (answer.json()["id"], answer.json()["wallet"]) == (ann.id, 100_000)
    assert "HttpOnly" in answer.headers["set-cookie"]
    assert Player(server.url).post("/api/me", lang="ja")["name"].startswith("ゲスト")


def test_identity_can_be_carried_to_another_device(server):
    ann, phone = server.player("Ann"), Player(server.url)
    code = ann.post("/api/me/link")["code"]
    phone.post("/api/me/claim", code=f" {code[:5]}-{code[5:]} ".lower())
    assert phone.get("/api/me") == ann.get("/api/me")
    assert Player(server.url).error("/api/me/claim", code=code) == "link_not_found"


@pytest.mark.parametrize("name", ["", "  ", "x" * 21, "a\0b", "\u202eAnn", "\u200d", "\x1b[2J"])
def test_a_name_must_be_short_and_visible(server, name):
    assert server.player().error("/api/me/name", name=name) == "bad_name"


def test_a_new_name_reaches_the_table(server):
    ann = server.player("Ann")
    socket = ann.connect(open_room(ann))
    ann.post("/api/me/name", name=" <b>さくら</b> ")
    socket.wait(lambda s: s.room["players"][0]["name"] == "<b>さくら</b>")
    assert ann.get("/api/me")["name"] == "<b>さくら</b>"


@pytest.mark.parametrize(
    ("body", "code"),
    [
        (b"{", "bad_request"),
        (b"\xff", "bad_request"),
        (b"[" * 10_000, "bad_request"),
        (b" " * 20_000, "body_too_large"),
        (b'{"game": {"name": "omaha"}}', "bad_request"),
        (b'{"game": {"name": "holdem"}, "deck": "AsAh"}', "bad_request"),
        (b'{"game": {"name": "holdem", "small_blind": 200}}', "small_blind_too_large"),
        (b'{"game": {"name": "short-deck"}, "chairs": 10}', "bad_chairs"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_body_is_refused_with_its_cause(server, body, code):
    answer = server.player().http.post(server.url + "/api/rooms", content=body)
    assert answer.is_client_error
    assert answer.json()["error"]["code"] == code


def test_another_site_cannot_post(server):
    page = Player(server.url, headers={"Origin": "https://elsewhere.example"})
    assert page.error("/api/me") == "bad_origin"


def test_a_room_is_found_by_its_code_however_it_is_typed(server):
    link, guest = open_room(server.player()), server.player()
    full_width = "".join(chr(ord(letter) + 0xFEE0) for letter in link["code"].lower())
    assert guest.post("/api/join", code=full_width + " ") == link
    assert link["url"] == f"{server.url}/r/{link['code']}"
    assert guest.error("/api/join", code="0") == "room_not_found"
    assert (
        get(server, f"/api/qr.svg?path={link['path']}").headers["content-type"] == "image/svg+xml"
    )


def test_many_tabs_at_once_make_one_seat(server):
    ann = server.player()
    with ThreadPoolExecutor(4) as tabs:
        links = list(tabs.map(lambda _: ann.post("/api/seat", game="zhajinhua"), range(4)))
    me = ann.get("/api/me")
    assert me["tables"] * 4 == links
    assert me["wallet"] == 80_000


def test_a_rush_of_newcomers_fills_tables_and_shows_in_the_lobby(server):
    crowd = [server.player(f"P{number}") for number in range(8)]
    with ThreadPoolExecutor(8) as threads:
        wish = {"game": "short-deck", "tier": "standard", "buy_in": 30_000}
        list(threads.map(lambda player: player.post("/api/seat", **wish), crowd))
    rooms = crowd[0].get("/api/lobby")["rooms"]
    assert [room["stake"] for room in rooms] == [100, 500, 2_000] * 3
    (room,) = [room for room in rooms if (room["game"], room["tier"]) == ("short-deck", "standard")]
    assert room["people"] == 8
    assert sorted(len(table["people"]) for table in room["tables"]) == [2, 6]


def test_a_room_beyond_your_means_says_what_it_takes(server):
    wish = {"game": "zhajinhua", "tier": "high_roller"}
    ann = server.player()
    error = ann.http.post(server.url + "/api/seat", json=wish).json()["error"]
    assert (error["code"], error["params"]) == ("cannot_afford", {"need": 200_000, "have": 100_000})
    assert ann.error("/api/me/refill") == "refill_not_due"


def test_the_score_opens_in_excel_and_names_stay_text(server):
    players = [server.player(name) for name in ("さくら", '=HYPERLINK("x")', "007")]
    link, sockets = deal_in(players)
    play_out(sockets)
    url = f"{server.url}/api/tables/{link['table']}/score.csv?lang=ja"
    sheet = players[1].http.get(url).content
    assert sheet.startswith(b"\xef\xbb\xbf")
    heading, *rows = csv.reader(io.StringIO(sheet.decode("utf-8-sig")))
    assert heading == ["名前", "バイイン", "現在", "収支"]
    assert {row[0] for row in rows} == {"さくら", '\'=HYPERLINK("x")', "'007"}
    assert sum(int(row[3]) for row in rows) == 0
    assert server.player().http.get(url).status_code == 404
