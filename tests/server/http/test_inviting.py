"""A room's six digits, and what a chat app is shown of its link."""

import html
import re
import struct
from itertools import takewhile

import httpx
import pytest

from mudan.server import limits
from mudan.server.http.previews import PICTURE, PICTURE_SIZE
from tests.support.digits import budget_spent, spend_the_budget
from tests.support.rooms import open_room
from tests.support.server import ROOT, Server

FULL_WIDTH = str.maketrans("0123456789", "０１２３４５６７８９")


def door_of(player, link):
    return player.post(f"/api/tables/{link['table']}/digits")


def test_digits_open_the_room_however_they_are_typed(server):
    host, guest = server.player("Ann"), server.player("Bo")
    link = open_room(host)
    digits = door_of(host, link)["digits"]
    assert re.fullmatch(r"\d{6}", digits)
    wide = digits.translate(FULL_WIDTH)
    for typed in digits, " ".join(digits), f"{wide[:3]}\u3000{wide[3:]}", link["code"]:
        assert guest.post("/api/join", code=typed) == link
    assert guest.error(f"/api/tables/{link['table']}/digits") == "table_not_found"
    guest.connect(link)
    assert door_of(guest, link) == {"digits": digits, "knocks": []}
    practice = host.post("/api/practice", game="holdem")
    assert host.error(f"/api/tables/{practice['table']}/digits") == "table_not_found"


def test_past_the_budget_right_digits_are_answered_and_throttled_like_wrong_ones(tmp_path):
    with Server(tmp_path, throttles=True) as server:
        host, *guests = (server.player(name) for name in ("Ann", "Gran", "Eve"))
        link = open_room(host)
        right = door_of(host, link)["digits"]
        wrong = f"{(int(right) + 1) % 10**6:06}"
        spend_the_budget(server)
        for guest, code in zip(guests, (right, wrong), strict=True):
            tries = limits.WRONG_CODES_A_PLAYER.burst
            assert {guest.error("/api/join", code=code) for _ in range(tries)} == {"knocked"}
            assert "too_many_requests" in {guest.error("/api/join", code=code) for _ in range(5)}
            assert guest.get("/api/knock") == {"link": None}
        gran, let_in = guests[0], f"/api/tables/{link['table']}/let-in"
        assert gran.error(let_in, player=gran.id) == "table_not_found"
        assert door_of(host, link)["knocks"] == [{"player": gran.id, "name": "Gran"}]
        assert host.post(let_in, player=gran.id)["knocks"] == []
        assert [guest.get("/api/knock")["link"] for guest in guests] == [link, None]
        assert server.player().post("/api/join", code=link["code"]) == link


def test_one_guessers_misses_make_only_them_knock_and_then_only_their_address(tmp_path):
    with Server(tmp_path, throttles=True) as server:
        host = server.player("Ann")
        link = open_room(host)
        right = door_of(host, link)["digits"]
        wrong = f"{(int(right) + 1) % 10**6:06}"

        def misses_until_a_knock():
            guesser = server.player()
            answers = (guesser.error("/api/join", code=wrong) for _ in range(10))
            misses = list(takewhile("knocked".__ne__, answers))
            assert set(misses) <= {"room_not_found"}
            assert guesser.error("/api/join", code=right) == "knocked"
            return len(misses)

        assert misses_until_a_knock() == 8
        assert server.player().post("/api/join", code=right) == link
        assert [misses_until_a_knock() for _ in range(4)] == [8, 8, 6, 0]
        host.connect(link)
        assert host.post("/api/join", code=right) == link
        assert budget_spent(server) == 30


def fetch(server, path, **headers):
    return httpx.get(server.url + path, headers=headers, trust_env=False, timeout=60).text


def preview(server, path, **headers):
    tags = re.findall(r'property="og:(\S+)" content="([^"]*)"', fetch(server, path, **headers))
    return {name: html.unescape(content) for name, content in tags}


def test_a_preview_is_the_same_for_a_room_as_for_no_room(server):
    link = open_room(server.player("Ann"))
    assert fetch(server, link["path"]) == fetch(server, "/r/NOSUCH")
    assert preview(server, link["path"])["image"] == f"{server.url}/preview.png"


@pytest.mark.parametrize(
    ("path", "language", "title"),
    [
        ("/r/ABCDEF", "en-US", "来玩一局 · 一緒に遊ぼう · Come and play"),
        ("/r/ABCDEF", "zh-CN,zh;q=0.9", "来玩一局"),
        ("/r/ABCDEF?lang=ja", "zh-CN", "一緒に遊ぼう"),
        ("/tournaments/1?lang=en", "", "Join the tournament"),
        ("/?lang=%22%3E", "zh", "牡丹牌室"),
    ],
)
def test_a_previews_title_follows_the_kind_of_link_and_the_language(server, path, language, title):
    assert preview(server, path, **{"Accept-Language": language})["title"] == title


def test_an_odd_host_header_stays_text(server):
    assert preview(server, "/", Host='a"><b')["image"] == 'http://a"><b/preview.png'


def test_the_picture_is_a_png_of_the_stated_size():
    picture = (ROOT / "web/public" / PICTURE).read_bytes()
    assert picture.startswith(b"\x89PNG")
    assert struct.unpack(">II", picture[16:24]) == PICTURE_SIZE
