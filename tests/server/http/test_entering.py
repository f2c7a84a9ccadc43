"""Friends can get in: codes, cookies, names and addresses."""

import contextlib

import pytest
from aiohttp.test_utils import make_mocked_request

from mudan.errors import MudanError
from mudan.server import limits
from mudan.server.config import Config
from mudan.server.http.addresses import client_address, scheme_of
from mudan.server.http.names import clean_name
from mudan.server.throttles import Throttles
from tests.support.client import Player
from tests.support.rooms import open_room
from tests.support.server import Server

SCOTLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


def attempt(throttles, code, player, address="home"):
    try:
        with throttles.guess(code, player, address):
            if code != "RIGHT":
                raise MudanError("room_not_found")
    except MudanError as error:
        return error.code
    return "in"


def test_a_household_of_sixty_gets_in_though_everyone_mistypes_twice():
    throttles, guests = Throttles(), [f"guest {number}" for number in range(60)]
    assert {attempt(throttles, "WRONG", guest) for guest in guests * 2} == {"room_not_found"}
    assert {attempt(throttles, "RIGHT", guest) for guest in guests * 30} == {"in"}


def test_new_cookies_buy_a_guesser_little_and_lock_nobody_out_of_a_known_room():
    throttles = Throttles()
    assert attempt(throttles, "RIGHT", "host") == "in"
    answers = [attempt(throttles, f"{number}", f"guesser {number}") for number in range(1_000)]
    assert 0 <= answers.count("room_not_found") - limits.WRONG_CODES_AN_ADDRESS.burst < 5
    assert attempt(throttles, "RIGHT", "late friend") == "in"


def test_a_guesser_who_is_refused_cannot_tell_a_right_code_from_a_wrong_one():
    throttles = Throttles()
    assert attempt(throttles, "RIGHT", "host") == "in"
    for player in ("host", "guesser"):
        for _ in range(20):
            attempt(throttles, "WRONG", player)
    assert attempt(throttles, "RIGHT", "guesser") == "too_many_requests"
    assert attempt(throttles, "RIGHT", "host", "on the train") == "in"


@pytest.mark.parametrize(
    "name",
    [
        "علی\u200cرضا",
        SCOTLAND,
        "👩\u200d👩\u200d👧",
        "❤\ufe0f",
        "葛\U000e0100城",
        "Zoë",
        "한글",
        "1\ufe0f\u20e3",
    ],
)
def test_a_name_may_have_what_its_script_needs(name):
    assert clean_name(f" {name}\u3000") == name


@pytest.mark.parametrize(
    "mark",
    "\u3164\u2800\u115f\u1160\uffa0\u034f\u17b4\u200b\u2060\u00ad\ufeff\u202e\U000e0041\U0001d159",
    ids=ascii,
)
def test_a_name_may_hide_nothing(mark):
    for name in (mark, f"Ann{mark}", f"\U0001f3f4{mark}"):
        with pytest.raises(MudanError, match="visible"):
            clean_name(name)


@pytest.mark.parametrize("name", ["\u200c", "\ufe0f\u200d", "\u0301", "\u3000\u00a0"], ids=ascii)
def test_a_name_must_show_something(name):
    with pytest.raises(MudanError, match="visible"):
        clean_name(name)


@pytest.mark.parametrize(
    ("peer", "forwarded", "client"),
    [
        ("::ffff:127.0.0.1", "192.0.2.7", "192.0.2.7"),  # How a server on :: sees 127.0.0.1.
        ("::1", "198.51.100.1, 192.0.2.7:4711, 127.0.0.1", "192.0.2.7"),
        ("127.0.0.1", "[2001:db8::1]:4711", "2001:db8::/64"),
        ("127.0.0.1", "", "127.0.0.1"),
        ("::ffff:192.0.2.9", "192.0.2.7", "192.0.2.9"),
    ],
)
def test_only_a_trusted_proxy_can_name_the_client(peer, forwarded, client):
    headers = {"X-Forwarded-For": forwarded, "X-Forwarded-Proto": "https"}
    request = make_mocked_request("GET", "/", headers).clone(remote=peer)
    proxies = Config(public_url="https://cards.example.org").proxies
    assert client_address(request, proxies) == client
    assert scheme_of(request, proxies) == ("http" if client == "192.0.2.9" else "https")


@pytest.fixture(scope="module")
def other(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("other")) as running:
        yield running


def hello(jar, server, *, as_browser):
    headers = {"Origin": server.url} if as_browser else {}
    return jar.http.post(server.url + "/api/me", json={}, headers=headers).json()["id"]


@pytest.mark.parametrize("as_browser", [True, False])
@pytest.mark.slow
def test_two_rooms_on_one_machine_keep_their_players(server, other, as_browser):
    with contextlib.closing(Player(server.url)) as jar:
        ids = [hello(jar, room, as_browser=as_browser) for room in (server, other) * 2]
        assert ids[:2] == ids[2:]
        assert jar.connect(open_room(jar)).room["players"][0]["id"] == ids[0]


@pytest.mark.slow
def test_a_script_that_reads_and_sends_only_the_released_cookie_works_in_both(server, other):
    jar = Player(server.url)
    for room in (server, other, server):
        me = hello(jar, room, as_browser=False)
        script = Player(room.url, headers={"Cookie": f"mudan={jar.http.cookies['mudan']}"})
        assert script.get("/api/me")["id"] == me


@pytest.mark.slow
def test_a_browser_with_only_the_released_cookie_keeps_it_while_it_visits_another_room(
    server, other
):
    ann = server.player()
    ann.http.cookies.delete(f"mudan_{server.port}")
    hello(ann, other, as_browser=True)
    assert hello(ann, server, as_browser=True) == ann.id
