import pytest

from tests.support.client import play_out
from tests.support.mistakes import THE_FOLD, keep_blunder

SPOT = {"game": "holdem", "ranges": ["AA,76s", "KQs"], "board": "Kd8h5c2s2d", "pot": 9, "stack": 40}
FOLD, CALL = {"type": "fold"}, {"type": "call"}


def refusal(player, path, **query):
    return player.http.get(player.url + path, params=query).json()["error"]["code"]


@pytest.fixture
def learner(server):
    player = server.player()
    key = keep_blunder(
        lambda path, text: player.http.post(player.url + path, content=text).json(), player.get
    )
    return player, key


def test_a_mistake_comes_back_until_it_is_answered_well(learner):
    player, key = learner

    def answer(action, **more):
        step = player.post(f"/api/hands/{key}/again", move=THE_FOLD, seed=1, line=[action], **more)
        return step["decision"]

    def due():
        return [drill["move"] for drill in player.get("/api/drills")["due"]]

    assert due()[0] == THE_FOLD
    folded = answer(FOLD, drill=True)
    assert (folded["grade"], due()[-1]) == ("blunder", THE_FOLD)
    best = folded["options"][0]["action"]
    answer(best)  # Playing the hand again is no answer to its drill.
    assert THE_FOLD in due()
    assert answer(best, drill=True)["grade"] == "best"
    assert THE_FOLD not in due()


def test_only_its_owner_plays_a_hand_again_and_only_from_their_own_decision(server, learner):
    player, key = learner
    path = f"/api/hands/{key}/again"
    assert server.player().error(path, move=THE_FOLD, seed=1) == "hand_not_found"
    assert player.error(path, move=THE_FOLD - 1, seed=1) == "decision_not_found"
    assert player.error(path, move=THE_FOLD, seed=-1) == "bad_request"
    assert "raise" in player.error(path, move=THE_FOLD, seed=1, line=[{"type": "raise", "to": 501}])
    assert refusal(player, f"/api/hands/{key}/spot", move=0) == "not_for_the_solver"


def test_nothing_advises_a_player_who_is_in_a_hand_with_others(server, learner):
    (player, key), friend = learner, server.player()
    link = player.post("/api/rooms", game={"name": "holdem"}, clock=None)
    sockets = [player.connect(link), friend.connect(link)]
    sockets[1].do("sit")
    sockets[0].do("start")
    sockets[0].wait(lambda socket: socket.turn)
    sockets[1].do("sit_out")
    assert {
        player.error("/api/solver", spot=SPOT),
        player.error("/api/charts", game={"name": "holdem"}),
        player.error(f"/api/hands/{key}/again", move=THE_FOLD, seed=1),
        refusal(player, f"/api/hands/{key}/spot", move=THE_FOLD),
        *(refusal(who, f"/api/tables/{link['table']}/hint") for who in (player, friend)),
    } == {"advice_during_hand"}
    play_out(sockets)
    assert player.post("/api/solver", spot=SPOT)["command"].startswith("mudan solve holdem")


@pytest.mark.parametrize("game", ["zhajinhua", "short-deck"])
def test_practice_seats_the_chosen_opponents_hints_and_grades(server, game):
    player = server.player()
    usual = player.post("/api/practice", game=game)
    link = player.post("/api/practice", game=game, level="standard", seats=3)
    assert link["table"] != usual["table"]
    assert player.post("/api/practice", game=game, level="standard", seats=3) == link
    socket, table = player.connect(link), f"/api/tables/{link['table']}"
    socket.wait(lambda socket: socket.my_turn)
    socket.do("prefer", auto_deal=False)
    assert sorted(str(seat["ai"]) for seat in socket.hand[0]["seats"]) == [
        "None",
        *["standard"] * 2,
    ]

    hint, number = player.get(f"{table}/hint"), socket.hand[0]["number"]
    assert hint["turn"] == socket.turn["turn"]
    assert refusal(server.player(), f"{table}/hint") == "table_not_found"
    assert refusal(player, f"{table}/grades", number=number) == "hand_not_found"
    socket.act("fold")
    assert refusal(player, f"{table}/hint") == "no_turn_to_hint"
    socket.send("skip")
    socket.wait(lambda socket: socket.hand_over)
    [decision] = player.get(f"{table}/grades", number=number)["decisions"]
    assert (decision["action"], decision["equity"]) == (FOLD, hint["advice"]["equity"])
    assert refusal(server.player(), f"{table}/grades", number=number) == "hand_not_found"


@pytest.mark.parametrize(
    ("path", "body", "code"),
    [
        ("/api/practice", {"game": "short-deck", "seats": 10}, "bad_chairs"),
        ("/api/practice", {"game": "holdem", "level": "best"}, "bad_request"),
        ("/api/charts", {"game": {"name": "zhajinhua"}}, "bad_request"),
        ("/api/drills/play", {"game": "holdem", "topic": "look", "seed": 1}, "drill_not_found"),
        ("/api/solver", {"spot": SPOT | {"board": "Kd8h"}}, "solver_board_size"),
        ("/api/solver", {"spot": SPOT | {"bets": "lots"}}, "bad_size"),
        ("/api/solver", {"spot": SPOT, "line": [CALL]}, "not_in_tree"),
    ],
)
def test_a_bad_question_is_told_why(server, path, body, code):
    assert server.player().error(path, **body) == code
