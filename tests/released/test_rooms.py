"""What a release stored opens whole, through the migrations, and plays on."""

import csv
import io

import pytest

from tests.released import stored, tour
from tests.released.comparing import assert_holds
from tests.released.playing import next_hand, play_out, signed_in
from tests.support.client import catch_up
from tests.support.server import Server
from tests.support.stored import faults_in

pytestmark = pytest.mark.slow


class Reopened:
    """A release's room under today's server, as it was found before anyone played on."""

    def __init__(self, release, server, url):
        self.release, self.server, self.url = release, server, url
        self.then = stored.seen(release)
        self.people = {
            name: signed_in(server, then["pages"]["/api/me"]["id"], then["cookie"])
            for name, then in self.then["people"].items()
        }
        # The public table's clock is running, so it is played first.
        self.public = self.connect("public table")
        self.me = {name: player.get("/api/me") for name, player in self.people.items()}

    def connect(self, title):
        """Everyone's sockets, each of which must show what its viewer saw under the release."""
        table, sockets = self.then["tables"][title], []
        for name, then in table["snapshots"].items():
            sockets.append(self.people[name].connect(table["link"]))
            now = sockets[-1].messages[0]
            assert_holds(now["setup"], then["setup"])
            assert_holds(now["chat"], then["chat"])
            if then["hand"][-1]["type"] != "hand_ended":
                assert_holds(now["hand"][: len(then["hand"])], then["hand"])
        catch_up(sockets)
        return sockets

    def score(self, title):
        table = self.then["tables"][title]
        reader = self.people[next(iter(table["snapshots"]))]
        return reader.http.get(f"{reader.url}/api/tables/{table['link']['table']}/score.csv").text

    def resume(self, title):
        """As `connect`, for a table at which nothing happens until somebody acts."""
        table = self.then["tables"][title]
        assert self.score(title) == table["score"]
        sockets = self.connect(title)
        then = list(table["snapshots"].values())[-1]
        assert_holds(sockets[-1].messages[0]["room"], then["room"])
        return sockets

    def check(self):
        assert faults_in(self.url) == []


def nets(sheet):
    return {row[0]: int(row[3]) for row in list(csv.reader(io.StringIO(sheet)))[1:]}


@pytest.fixture(scope="module", params=stored.RELEASES, ids=lambda folder: folder.name)
def room(request, postgres_or_not, tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    url = stored.unpack(request.param, folder, postgres_or_not)
    # A table that is put away just as a player connects would ask them to connect again.
    with Server(folder, db=url, pace=0.05, ai="calling", linger=3_600) as server:
        reopened = Reopened(request.param, server, url)
        yield reopened
        for player in reopened.people.values():
            player.close()


def test_a_public_table_plays_on_and_sends_its_coins_home(room):
    ann, bo = room.public
    before = room.me["Ann"]
    began = ann.played[0]["stacks"][ann.seat]
    number = ann.hand[0]["number"]
    for socket in ann, bo:
        socket.do("prefer", top_up=False)
        socket.do("sit_out")
    stacks = play_out([ann, bo])
    assert ann.hand[0]["number"] == number
    ann.do("stand")
    now = room.people["Ann"].get("/api/me")
    won = stacks[ann.player] - began
    assert (now["wallet"], now["at_tables"]) == (before["wallet"] + before["at_tables"] + won, 0)
    room.check()


def test_players_keep_their_coins_hands_and_links(room):
    for name, then in room.then["people"].items():
        player = room.people[name]
        for seat in then["pages"]["/api/me"].get("seats", ()):
            if seat["table"] == room.then["tables"]["run-out"]["link"]["table"]:
                del seat["chips"]  # That hand ends by itself as soon as the server starts.
        for path, page in then["pages"].items():
            now = room.me[name] if path == "/api/me" else player.http.get(player.url + path).json()
            assert_holds(now, page, path)
    assert "variant" in player.http.get(f"{player.url}/api/hands/export").text


def test_a_players_page_counts_the_hands_that_the_release_stored(room):
    ann = room.people["Ann"]
    pages = room.then["people"]["Ann"]["pages"]
    listing = next(page for path, page in pages.items() if "before=" in path)
    stored_then = {row["id"] for row in listing["hands"]}
    page = ann.get("/api/me/career", game="holdem")
    assert not page["is_counting"]
    for listed in page["best_hands"], page["biggest_pots"]:
        assert stored_then & {row["id"] for row in listed}
    assert page["tournaments"]["played"] >= 1


def test_an_all_in_board_is_dealt_to_its_end(room):
    sockets = room.connect("run-out")
    stacks = play_out(sockets)
    board = [card for event in sockets[0].played for card in event.get("cards", ())]
    assert board[-5:] == ["2c", "7d", "9h", "Js", "3c"]
    assert list(stacks.values()) == [20_000, 0]
    assert sorted(nets(room.score("run-out")).values()) == [-10_000, 10_000]


def test_zhajinhua_goes_on_to_its_showdown(room):
    sockets = room.resume("zhajinhua")
    for _ in sockets[1:]:
        catch_up(sockets)
        mover = next(socket for socket in sockets if socket.my_turn)
        mover.act("compare", seat=mover.turn["offer"]["compare_with"][0])
    assert sum(play_out(sockets).values()) == 60_000
    assert sum(nets(room.score("zhajinhua")).values()) == 0


def test_a_paused_tournament_goes_on_when_the_host_says(room):
    sockets = room.resume("paused tournament")
    level = sockets[0].messages[0]["level"]
    then = room.then["tables"]["paused tournament"]["snapshots"]["Cy"]["level"]
    assert_holds(level, then)
    assert level["ms"] == then["ms"]
    sockets[0].do("start")
    catch_up(sockets)
    assert sum(play_out(sockets).values()) == 30_000
    next_hand(sockets)
    assert sockets[0].hand[0]["number"] == 3


def test_a_finished_tournament_keeps_its_places_and_another_can_begin(room):
    sockets = room.resume("finished tournament")
    assert sorted(player["place"] for player in sockets[0].room["players"]) == [1, 2, 3]
    before = nets(room.score("finished tournament"))
    sockets[0].do("start")
    next_hand(sockets)
    assert sockets[0].played[0]["stacks"] == [1_000] * 3
    assert nets(room.score("finished tournament")) == before


def test_a_friend_room_keeps_the_score_of_those_who_left(room):
    ann, bo, dee, _ = sockets = room.resume("several sittings")
    before = nets(room.score("several sittings"))
    dee.do("sit")
    assert nets(room.score("several sittings")) == before
    ann.do("start")
    next_hand(sockets)
    assert {ann.player, bo.player} <= play_out(sockets).keys()
    assert sum(nets(room.score("several sittings")).values()) == 0


def test_practice_goes_on(room):
    sockets = room.resume("practice")
    link = room.then["tables"]["practice"]["link"]
    assert room.people["Cy"].post("/api/practice", game="holdem")["table"] == link["table"]
    assert sockets[0].player in play_out(sockets)


@pytest.mark.parametrize("postgres_or_not", ["sqlite"], indirect=True, scope="module")
def test_every_route_takes_and_gives_what_it_did(room):
    now = tour.fields(room.server, room.people["Ann"], room.then["hand"])
    assert sorted(stored.lines(room.release / "answers.txt") - now) == []
