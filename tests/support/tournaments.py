"""Players who know a tournament only by polling its route, and its tables as any other tables."""

import json
import secrets
import time
from contextlib import suppress

import httpx
from websockets.exceptions import WebSocketException

PATIENCE = 120


def enter(host, players, **plan):
    """Makes a tournament, registers the players, and returns its route."""
    route = f"/api/tournaments/{host.post('/api/tournaments', **plan)['id']}"
    for player in players:
        player.post(f"{route}/register")
    return route


def shove(offer):
    if offer.get("raise_range"):
        return {"type": "raise", "to": offer["raise_range"][1]}
    return go_along(offer)


def go_along(offer):
    return {"type": "check" if offer.get("check") else "show" if offer.get("show") else "call"}


class Field:
    """Keeps each player connected to the table that the route gives, and takes their turns."""

    def __init__(self, route, players, choose=shove):
        self.route, self.players, self.choose = route, players, choose
        self.sockets, self.past_sockets = {}, []
        self.lobby = None
        self._answered = set()

    def play_until(self, condition):
        give_up = time.monotonic() + PATIENCE
        while True:
            assert time.monotonic() < give_up, self.lobby
            with suppress(httpx.TransportError):
                self.lobby = self.players[0].get(self.route)
                self._check()
                if condition(self.lobby):
                    return self.lobby
                tables = {entrant["player"]: entrant["table"] for entrant in self.lobby["entrants"]}
                for player in self.players:
                    self._play(player, tables.get(player.id))
            time.sleep(0.02)

    def finish(self):
        return self.play_until(lambda lobby: lobby["status"] == "finished")

    def _check(self):
        entrants, chips = self.lobby["entrants"], self.lobby["plan"]["chips"]
        if not any(entrant["removed"] for entrant in entrants):
            assert sum(e["chips"] for e in entrants) == chips * sum(e["entries"] for e in entrants)
        if self.lobby["status"] in ("running", "paused"):
            assert all((entrant["table"] is None) == entrant["out"] for entrant in entrants)

    def _play(self, player, table):
        at, socket = self.sockets.get(player.id, (None, None))
        try:
            if at != table:
                self._hang_up(player)
                if table is None:
                    return
                socket = player.dial(table)
                self.sockets[player.id] = table, socket
            if socket is not None:
                self._take_turn(socket)
        except (WebSocketException, OSError):
            self._hang_up(player)

    def _take_turn(self, socket):
        with suppress(TimeoutError):
            while True:
                socket.read(0)
        # A turn is answered again whenever it is told again, as it is after a pause.
        if socket.my_turn and (key := (socket, socket.seq)) not in self._answered:
            self._answered.add(key)
            action = self.choose(socket.turn["offer"])
            act = {"type": "act", "id": secrets.token_hex(4), "turn": socket.turn["turn"]}
            socket.connection.send(json.dumps(act | {"action": action}))

    def _hang_up(self, player):
        if held := self.sockets.pop(player.id, None):
            with suppress(TimeoutError, WebSocketException):
                while True:
                    held[1].read(0)
            held[1].close()
            self.past_sockets.append(held[1])


def check_places(lobby):
    """Each place is one more than the number of players who did better."""
    places = [entrant["place"] for entrant in lobby["entrants"]]
    assert places == sorted(places)
    assert all(place == 1 + sum(other < place for other in places) for place in places)
    assert places.count(1) == 1
