"""Grades, the review of an evening, and imported hands, through the routes."""

import pytest
from msgspec.structs import replace

from mudan import Call, Check, Fold, Holdem, Look, Raise, Zhajinhua, history
from mudan.games.events import Folded
from mudan.history import History
from mudan.server import limits
from mudan.server.http.api.review.advice import advise
from mudan.server.workers.analysis_process import analyse, graded
from mudan.store.hands.own import OwnHand
from tests.history.hands import imported
from tests.server.http.test_own_data import refusal, sql
from tests.server.http.test_review import sit_down
from tests.store.hands.test_review import finished
from tests.support.server import Server, wait_until

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("coach"), pace=0.05) as server:
        yield server


def fold_aces(server, others="Kh Kd"):
    """The big blind folds aces to an all-in. Returns both players, and the hand's path."""
    first, second = others.split()
    server.stack(f"As {first} Ad {second}")
    _, ((aces, big_blind), (raiser, button)) = sit_down(server, "holdem")
    button.act("raise", to=10_000)
    big_blind.act("fold")
    big_blind.wait(lambda s: s.hand_over)
    (row,) = aces.get("/api/hands")["hands"]
    assert row["hand"]["cards"] == ["As", "Ad"]
    return aces, raiser, f"/api/hands/{row['id']}"


def review(player, query=""):
    def when_done():
        found = player.post(f"/api/review{query}")
        return not found["waiting"] and found

    return wait_until(when_done, 300)


def keep(player, content, **query):
    return player.http.post(f"{player.url}/api/imports", params=query, content=content).json()


def file_of(count, moves=None):
    """Hands in which the hero folds aces, each with its own stacks."""
    hands = []
    for n in range(count):
        hand = Holdem().deal([1_000 + n] * 2, deck="As Kh Ad Kd", seed=1)
        for action in moves or (Raise(1_000 + n), Fold()):
            hand.act(hand.to_act, action)
        hands.append(History.from_hand(hand).seen_by(0))
    return history.dumps(hands)


def test_an_evening_puts_the_blunder_first_and_agrees_with_the_hands_own_page(server):
    aces, raiser, hand = fold_aces(server)
    evening = review(aces)
    (decision,) = aces.get(f"{hand}/review")["decisions"]
    assert (decision["grade"], decision["action"]) == ("blunder", {"type": "fold"})
    (costly,) = evening["costliest"]
    assert costly["decision"] == decision | {"ranges": []}
    assert (costly["cards"], costly["board"]) == (["As", "Ad"], [])
    assert (evening["summary"]["accuracy"], evening["summary"]["is_small_sample"]) == (0, True)
    assert review(aces, "?game=zhajinhua")["hands"] == 0
    assert raiser.get(f"{hand}/review")["decisions"][0]["action"]["type"] == "raise"
    assert refusal(server.player(), f"{hand}/review") == (404, "hand_not_found")

    (advice,) = aces.get(f"{hand}/advice")
    assert advice["equity"] == decision["equity"]
    assert advice["pot_odds"] == pytest.approx(decision["pot_odds"], abs=0.006)
    assert (advice["strong"], advice["sentence"]) == ({"type": "call"}, decision["sentence"])


def test_a_shared_links_grades_do_not_depend_on_the_hidden_cards(server):
    stranger, seen = server.player(), []
    for others in "Kh Kd", "7c 2h":
        aces, _, hand = fold_aces(server, others)
        token = aces.post(f"{hand}/share")["path"].removeprefix("/h/")
        seen.append(stranger.get(f"/api/shared/{token}/review"))
    assert seen[0] == seen[1]
    assert [decision["move"] for decision in seen[0]["decisions"]] == [1]
    aces.post(f"{hand}/revoke")
    assert refusal(stranger, f"/api/shared/{token}/review") == (404, "hand_not_found")


def test_imported_hands_are_kept_once_reviewed_exported_and_deleted(server):
    player, content = server.player(), file_of(3)
    wallet = player.get("/api/me")["wallet"]
    kept = keep(player, content, name="Friday.phhs")
    assert (kept["added"], kept["duplicates"]) == (3, 0)
    again = keep(player, history.dumps(history.loads(content), "pokerstars"))
    assert (again["file"], again["duplicates"]) == (None, 3)

    found = review(player, f"?imported={kept['file']}")
    assert found["summary"]["grades"]["blunder"] == 3
    assert (review(player)["hands"], player.get("/api/me")["wallet"]) == (0, wallet)
    exported = player.http.get(f"{server.url}/api/imports/export").text
    assert history.loads(exported) == history.loads(content)

    hand = f"/api/hands/{found['costliest'][0]['key']}"
    stranger = server.player()
    assert refusal(stranger, hand) == (404, "hand_not_found")
    assert stranger.post(f"{hand}/delete") == {"deleted": 0}
    assert player.get(hand)["seat"] == 0
    assert player.post(f"{hand}/delete") == {"deleted": 1}
    assert len(player.get(f"/api/imports/{kept['file']}")["hands"]) == 2
    assert player.post("/api/imports/delete") == {"deleted": 2}
    assert review(player, "?imported=all")["hands"] == 0


@pytest.mark.parametrize(
    ("content", "query", "code"),
    [
        (imported("poker-now.csv"), {}, "who_were_you"),
        (imported("poker-now.csv"), {"hero": "Zed"}, "nothing_to_keep"),
        ("Bring snacks", {}, "nothing_to_keep"),
        (file_of(1, [Call(), Check()]), {}, "hand_unfinished"),
    ],
    ids=["nameless", "misnamed", "no hands", "unfinished"],
)
def test_a_file_with_nothing_to_keep_says_why(server, content, query, code):
    assert keep(server.player(), content, **query)["error"]["code"] == code


def test_nothing_that_a_player_supplies_is_advised_on_while_they_are_in_a_hand(server):
    _, ((player, big_blind), (_, button)) = sit_down(server, "holdem")
    file = keep(player, file_of(1))["file"]
    key = player.get(f"/api/imports/{file}")["hands"][0]["key"]

    def statuses(asker):
        posts = "/api/replay/advice", "/api/replay/review", "/api/review?imported=all"
        answers = [asker.http.post(server.url + path, content=file_of(1)) for path in posts]
        answers.append(asker.http.get(f"{server.url}/api/hands/{key}/review"))
        return [answer.status_code for answer in answers]

    assert statuses(player) == [409] * 4
    button.act("fold")
    big_blind.wait(lambda s: s.hand_over)
    assert statuses(player) == [200] * 4
    practice = player.connect(player.post("/api/practice", game="holdem"))
    practice.wait(lambda s: s.turn)
    assert statuses(player) == [200] * 4


def test_a_hand_of_endless_raises_is_graded_only_so_far(monkeypatch):
    (hand,) = history.loads(file_of(1, [*map(Raise, range(200, 900, 100)), Fold()]))
    monkeypatch.setattr(limits, "GRADED_A_HAND", 2)
    assert [decision.move for decision in graded(hand, 0)] == [1, 3]


def test_the_advice_routes_price_the_turn_after_an_early_look():
    hand = Zhajinhua().deal([20_000] * 2, seed=1)
    for seat, action in (1, Look()), (0, Call()), (1, Fold()):
        hand.act(seat, action)
    (advice,) = advise(History.from_hand(hand), 1)
    assert (advice.move, advice.played, advice.price) == (2, Fold(), 2 * hand.game.ante)


def test_a_move_that_the_clock_made_is_not_graded():
    hand = finished(1, Holdem(), [Raise(20_000), Fold()])
    folded = next(at for at, event in enumerate(hand.events) if type(event) is Folded)
    records = hand.to_bytes(), replace(hand, timed_out=(folded,)).to_bytes()
    assert [analyse(OwnHand("ann", "1", record)).graded for record in records] == [1, 0]


def test_the_queue_goes_on_after_a_crash_and_damaged_grades_spoil_no_review(tmp_path):
    with Server(tmp_path) as server:
        player = server.player()
        keep(player, file_of(4))
        server.kill()
        assert sql(server, "SELECT hand FROM analysis_queue")
        server.start()
        wait_until(lambda: not sql(server, "SELECT hand FROM analysis_queue"), 300)
        assert len(sql(server, "SELECT hand FROM analyses WHERE graded = 1")) == 4
        sql(server, "UPDATE analyses SET tally = 'x' WHERE rowid = 1")
        sql(server, "UPDATE analyses SET version = '0' WHERE rowid = 2")
        third = "SELECT hand FROM analyses WHERE rowid = 3"
        sql(server, f"UPDATE imported_hands SET record = 'x' WHERE key = ({third})")
        found = review(player, "?imported=all")
        assert (found["failed"], found["summary"]["hands"], len(found["costliest"])) == (1, 3, 2)
        assert sql(server, "SELECT hand FROM analyses WHERE version = '0'") == []
