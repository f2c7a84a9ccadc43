"""Pins a release: `python -m tests.released.record`, run once, on the commit that is released.

It writes a folder that is named after the version, and that never changes afterwards:

| room.sqlite3.gz | The database of a server that was killed in the middle of everything |
| seen.json.gz    | Its players' cookies, and what each of them could see at that moment |
| surface.txt     | The names, parameters, commands, settings, routes and messages |
| answers.txt     | The fields in the answers of the HTTP routes |
"""

import gzip
import json
import sqlite3
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from tests.released import club_night, surface, tour
from tests.released.playing import next_hand, play_out
from tests.support.client import catch_up, play_turn
from tests.support.rooms import open_room
from tests.support.server import Server

# The first seat gets aces, the second kings and the third nothing. The board helps nobody.
HEADS_UP = "As Ks Ah Kh 5c 2c 7d 9h 5d Js 5h 3c"
THREE_WAY = "As Ks 8c Ah Kh 4d 5c 2c 7d 9h 5d Js 5h 3c"


class Evening:
    def __init__(self, server):
        self.server = server
        self.people = {}
        self.tables = {}

    def person(self, name):
        if name not in self.people:
            self.people[name] = self.server.player(name)
        return self.people[name]

    def room(self, title, names, game="holdem", **settings):
        link = open_room(self.person(names[0]), game, **settings)
        sockets = self.gather(title, link, names)
        for socket in sockets[1:]:
            socket.do("sit")
        return sockets

    def gather(self, title, link, names):
        self.tables[title] = {"link": link, "people": names}
        return [self.person(name).connect(link) for name in names]


def all_in(sockets, *, board_first):
    """The first to act goes all in, at once or on the river, and the others call."""
    while board_first and sum(e["type"] == "board_dealt" for e in sockets[0].played) < 3:
        play_turn(sockets)
    first = next(socket for socket in sockets if socket.my_turn)
    first.act("raise", to=first.turn["offer"]["raise_range"][1])
    catch_up(sockets)
    for _ in sockets[1:]:
        play_turn(sockets)


def finished_tournament(evening):
    sockets = evening.room("finished tournament", ["Ann", "Bo", "Cy"], chips=1_000)
    host = sockets[0]
    evening.server.stack(THREE_WAY, THREE_WAY)
    host.do("start")
    next_hand(sockets)
    game = {"game": {"name": "holdem"}, "clock": None, "chips": 1_000}
    host.do("configure", settings=game | {"tournament": {"level_seconds": 600}})
    play_out(sockets)
    host.wait(lambda socket: socket.room["status"] == "new")
    host.do("start")
    next_hand(sockets)
    next(socket for socket in sockets if socket.my_turn).act("raise", to=300)
    catch_up(sockets)
    play_out(sockets)
    evening.server.stack(THREE_WAY, HEADS_UP, HEADS_UP, HEADS_UP, HEADS_UP)
    while host.room["status"] != "finished":
        host.wait(lambda s: s.room["status"] == "finished" or (s.turn and not s.hand_over))
        catch_up(sockets)
        if host.turn:
            all_in([socket for socket in sockets if socket.seat is not None], board_first=True)
            play_out(sockets)
    for deck in evening.server.folder.glob("*.deck"):
        deck.unlink()


def several_sittings(evening):
    """One player leaves for good, one leaves and comes back, and the host gives out chips."""
    ann, bo, cy = sockets = evening.room("several sittings", ["Ann", "Bo", "=Dee"])
    evening.server.stack(THREE_WAY)
    ann.do("start")
    next_hand(sockets)
    play_out(sockets)
    ann.do("pause")
    cy.do("stand")
    bo.do("stand")
    bo.do("sit")
    ann.do("give_chips", player=bo.player, chips=500)
    ann.do("chat", text="こんばんは")
    evening.tables["several sittings"]["people"].append("牡丹")  # Who only watches.
    ann.do("start")
    next_hand([ann, bo])
    play_out([ann, bo])
    ann.do("pause")


def zhajinhua(evening):
    sockets = evening.room("zhajinhua", ["Bo", "Cy", "牡丹"], "zhajinhua", chips=20_000)
    sockets[0].do("start")
    next_hand(sockets)
    for _ in sockets[1:]:
        next(socket for socket in sockets if socket.my_turn).act("fold")
        catch_up(sockets)
    next_hand(sockets)
    next(socket for socket in sockets if socket.my_turn).act("look")
    catch_up(sockets)
    for _ in range(4):
        play_turn(sockets)


def paused_tournament(evening):
    plan = {"level_seconds": 600}
    sockets = evening.room("paused tournament", ["Cy", "Ann", "Bo"], "short-deck", tournament=plan)
    sockets[0].do("start")
    next_hand(sockets)
    play_out(sockets)
    next_hand(sockets)
    play_turn(sockets)
    sockets[0].do("pause")


def practice(evening):
    link = evening.person("Cy").post("/api/practice", game="holdem")
    [socket] = evening.gather("practice", link, ["Cy"])
    socket.wait(lambda socket: socket.my_turn)


def public_table(evening):
    names = ["Ann", "Bo"]
    links = [evening.person(name).post("/api/seat", game="holdem") for name in names]
    sockets = evening.gather("public table", links[0], names)
    while True:
        next_hand(sockets)
        if all(socket.seat is not None for socket in sockets) and sockets[0].hand[0]["number"] > 1:
            break
        play_out(sockets)
    play_turn(sockets)
    sockets[0].wait(lambda first: first.to_act in (socket.player for socket in sockets))


def run_out(evening):
    sockets = evening.room("run-out", ["Bo", "Ann"])
    evening.server.stack(HEADS_UP)
    sockets[0].do("start")
    next_hand(sockets)
    (evening.server.folder / "hurry").unlink()  # The chances are never worked out.
    all_in(sockets, board_first=False)


def won_hand(evening):
    return evening.person("Ann").get("/api/hands", kind="friends", result="won")["hands"][0]["id"]


def what_was_seen(evening):
    ann, hand = evening.person("Ann"), won_hand(evening)
    shared = ann.post(f"/api/hands/{hand}/share")["path"].replace("/h/", "/api/shared/")
    finished = evening.tables["finished tournament"]["link"]["table"]
    people = {}
    for name, person in evening.people.items():
        # None of these changes when more hands are played.
        ids = [row["id"] for row in person.get("/api/hands")["hands"]]
        paths = ["/api/me", shared, f"/api/hands?before={ids[0] + 1}"]
        paths += [f"/api/hands/results?table={finished}", *(f"/api/hands/{id}" for id in ids[::4])]
        pages = {path: person.http.get(person.url + path).json() for path in paths}
        people[name] = {"cookie": person.http.cookies["mudan"], "pages": pages}
    for table in evening.tables.values():
        viewers = {name: evening.person(name) for name in table.pop("people")}
        table["snapshots"] = {
            n: p.dial(table["link"]).until("snapshot") for n, p in viewers.items()
        }
        viewer = next(iter(viewers.values()))
        sheet = viewer.http.get(f"{viewer.url}/api/tables/{table['link']['table']}/score.csv")
        table["score"] = sheet.text
    return {"people": people, "tables": evening.tables, "hand": hand}


def main():
    folder = Path(__file__).with_name(version("mudan"))
    folder.mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "hurry").touch()
        with Server(scratch, pace=0.2, ai="pondering") as server:
            evening = Evening(server)
            scenes = finished_tournament, several_sittings, zhajinhua, paused_tournament
            for scene in scenes:
                scene(evening)
            phh = evening.person("Ann").get(f"/api/hands/{won_hand(evening)}")["phh"]
            night = club_night.hold(server, phh)
            for scene in practice, public_table, run_out:
                scene(evening)
            seen = what_was_seen(evening) | {"club_night": night}
            server.kill()
            with closing(sqlite3.connect(server.data / "mudan.sqlite3")) as database:
                database.execute("VACUUM INTO ?", [f"{scratch}/copy"])
            Path(scratch, "hurry").touch()
            server.start()
            answers = tour.fields(server, evening.person("Ann"), seen["hand"])
        (folder / "room.sqlite3.gz").write_bytes(gzip.compress(Path(scratch, "copy").read_bytes()))
    (folder / "seen.json.gz").write_bytes(gzip.compress(json.dumps(seen).encode()))
    for name, lines in ("surface.txt", surface.facts()), ("answers.txt", answers):
        (folder / name).write_text("\n".join(sorted(lines)) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
