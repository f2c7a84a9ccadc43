import datetime
import time
from concurrent.futures import ThreadPoolExecutor

import msgspec
import pytest

from mudan.learn.daily.tries import Try
from mudan.store import daily, database
from mudan.store.admin.audit import audit
from mudan.store.schema import daily_deals, daily_tries
from tests.support.server import Server

FOLD, CALL, CHECK = ({"type": kind} for kind in ("fold", "call", "check"))
SIT, MOVE = "/api/daily/sit", "/api/daily/move"
SPOT = {"game": "holdem", "ranges": ["AA", "KQs"], "board": "Kd8h5c2s2d", "pot": 9, "stack": 40}


def body(step, action=None):
    return {"game": "holdem", "day": step["day"], "turn": step["turn"], "action": action}


def call_down(player):
    """Returns every step."""
    steps = [player.post(SIT, game="holdem")]
    while len(steps[-1]["results"]) < 10:
        turn = steps[-1]["table"]["turn"]
        action = turn and (CHECK if turn["offer"].get("check") else CALL)
        steps.append(player.post(MOVE, **body(steps[-1], action)))
    return steps


def test_the_same_play_meets_the_same_cards_and_answers_and_moves_no_coins(server):
    first, second = server.player("Aki"), server.player("Aki")
    steps, others = call_down(first), call_down(second)
    assert str(steps).replace(first.id, "") == str(others).replace(second.id, "")
    page = first.get("/api/daily", game="holdem")
    [own] = [row for row in page["board"] if row["is_you"]]
    assert own["score"] == sum(each["net"] - each["par"] for each in page["results"])
    assert sum(row["place"] == own["place"] for row in page["board"]) >= 2
    assert first.get("/api/me")["wallet"] == 100_000

    assert not page["can_play"]
    assert first.post(SIT, game="holdem") == steps[-1]
    assert first.error(MOVE, **body(steps[-1])) == "daily_finished"
    assert first.get("/api/daily", game="zhajinhua")["can_play"]
    assert first.get(f"/api/hands/{page['hands'][0]}/review")["decisions"]
    assert second.http.get(f"{server.url}/api/hands/{page['hands'][0]}").status_code == 404
    assert {row["is_daily"] for row in first.get("/api/hands")["hands"]} == {True}
    assert first.get("/api/hands/results")["totals"][0]["net"] == sum(
        each["net"] for each in page["results"]
    )


def test_two_tabs_share_one_try_and_only_one_answer_to_a_turn_is_told(server):
    player = server.player()
    with ThreadPoolExecutor(4) as tabs:
        step, *others = tabs.map(lambda _: player.post(SIT, game="holdem"), range(4))
        assert others == [step] * 3
        moves = [body(step, action) for action in (FOLD, CALL, FOLD, CALL)]
        answers = list(tabs.map(lambda move: player.http.post(server.url + MOVE, json=move), moves))
    assert sorted(answer.status_code for answer in answers) == [200, 409, 409, 409]
    assert [a.json() for a in answers if a.is_success] == [player.post(SIT, game="holdem")]


def test_bad_requests_change_nothing_and_advice_waits_for_the_hand_to_end(server):
    player = server.player()
    step = player.post(SIT, game="holdem")
    assert player.error(MOVE, **body(step)) == "daily_needs_action"
    assert "raise" in player.error(MOVE, **body(step, {"type": "raise", "to": 1}))
    assert player.error(MOVE, **body(step, FOLD) | {"game": "zhajinhua"}) == "daily_not_found"
    for day in "2999-01-01", "2020-01-01":
        assert player.error(SIT, game="holdem", day=day) == "daily_closed"
    for wrong in {"day": "today"}, {"game": "omaha"}, {"seed": 1}, {"deck": "As Ah"}:
        assert player.error(SIT, **{"game": "holdem"} | wrong) == "bad_request"
    assert player.post(SIT, game="holdem") == step

    assert player.error("/api/solver", spot=SPOT) == "advice_during_daily"
    over = player.post(MOVE, **body(step, FOLD))
    assert player.error(MOVE, **body(over, {"type": "show"})) == "daily_hand_over"
    player.post("/api/solver", spot=SPOT)


def pass_midnight(engine):
    """Makes all that is stored a day older."""
    with engine.begin() as connection:
        for table in daily_deals, daily_tries:
            rows = [row._asdict() for row in connection.execute(table.select())]
            for row in rows:
                row["day"] = str(datetime.date.fromisoformat(row["day"]) - datetime.timedelta(1))
                if "state" in row:
                    attempt = msgspec.msgpack.decode(row["state"], type=Try)
                    attempt = msgspec.structs.replace(attempt, day=row["day"])
                    row["state"] = msgspec.msgpack.encode(attempt)
            connection.execute(table.delete())
            connection.execute(table.insert(), rows)


@pytest.mark.slow
def test_a_try_outlasts_a_crash_and_one_midnight(tmp_path):
    with Server(tmp_path) as server:
        player = server.player()
        step = player.post(SIT, game="holdem")
        server.kill()
        server.start()
        assert player.post(SIT, game="holdem") == step

        engine = database.connect(database.locate(server.data))
        pass_midnight(engine)
        page = player.get("/api/daily", game="holdem")
        assert (page["has_begun"], page["can_play"]) == (False, True)
        earlier = player.post(SIT, game="holdem", day=page["unfinished"])
        # The first event names the rivals, who go by the date that the test has just changed.
        assert earlier["table"]["hand"][1:] == step["table"]["hand"][1:]
        assert earlier["table"]["turn"] == step["table"]["turn"]
        assert server.player().error(SIT, game="holdem", day=earlier["day"]) == "daily_closed"
        later = player.post(MOVE, **body(player.post(MOVE, **body(earlier, FOLD))))
        assert (later["day"], later["number"]) == (earlier["day"], 2)
        assert player.post(SIT, game="holdem")["results"] == []
        assert audit(engine).faults == []

        pass_midnight(engine)
        pass_midnight(engine)
        closed = {"day": str(datetime.date.fromisoformat(later["day"]) - datetime.timedelta(2))}
        assert len(player.get("/api/daily", game="holdem", **closed)["results"]) == 1
        assert player.error(MOVE, **body(later, FOLD) | closed) == "daily_closed"
        assert player.get("/api/daily", game="holdem")["unfinished"] is None
        with engine.begin() as connection:
            assert daily.game_in_hand(connection, player.id, time.time()) is None
        engine.dispose()
