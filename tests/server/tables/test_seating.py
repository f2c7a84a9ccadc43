"""Seats that a player holds, as the lobby sees them."""

import pytest

from tests.support.rooms import open_room


@pytest.mark.slow
def test_another_size_of_table_is_not_silently_the_one_that_is_held(server):
    ann = server.player()
    six = ann.post("/api/seat", game="holdem", tier="standard", seats=6, buy_in=20_000)
    assert ann.post("/api/seat", game="holdem") == six
    assert ann.post("/api/seat", game="holdem", seats=6) == six
    wish = {"game": "holdem", "tier": "standard", "seats": 9}
    answer = ann.http.post(server.url + "/api/seat", json=wish)
    error = answer.json()["error"]
    assert (answer.status_code, error["code"]) == (409, "seat_held")
    assert error["params"] == {"table": six["table"], "chairs": 6, "chips": 20_000}

    ann.post("/api/seat", game="holdem", seats=9)
    held = [(seat["tier"], seat["chairs"]) for seat in ann.get("/api/me")["seats"]]
    assert held == [("beginner", 9), ("standard", 6)]


@pytest.mark.slow
def test_the_lobby_shows_each_seats_chips_and_can_leave_it(server):
    ann, bo = server.player(), server.player()
    public = ann.post("/api/seat", game="zhajinhua", tier="standard", buy_in=60_000)
    friends = open_room(ann, chips=777)
    me = ann.get("/api/me")
    held = [(seat["path"], seat["chips"]) for seat in me["seats"]]
    assert (held, me["wallet"]) == ([(friends["path"], 777), (public["path"], 60_000)], 40_000)

    assert bo.post(f"/api/tables/{public['table']}/leave")["seats"] == []
    for link in (public, public, friends):
        me = ann.post(f"/api/tables/{link['table']}/leave")
    assert (me["seats"], me["tables"], me["wallet"]) == ([], [], 100_000)
