"""A scripted player, which knows only what docs/protocol.md says."""

import json
import secrets
import time

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

PATIENCE = 60


class Player:
    def __init__(self, url, *, headers=None, tls=None, source=None):
        self.id = None
        self.url = url
        self._headers = headers or {}
        self._tls = tls
        # A kept connection would be dead after a restart.
        limits = httpx.Limits(max_keepalive_connections=0)
        transport = httpx.HTTPTransport(verify=tls or False, limits=limits, local_address=source)
        self.http = httpx.Client(
            headers=headers, timeout=PATIENCE, trust_env=False, transport=transport
        )
        self._sockets = []

    def sign_up(self, name=None):
        self.id = self.post("/api/me", name=name)["id"]

    def get(self, path, **query):
        return _answer(self.http.get(self.url + path, params=query))

    def post(self, path, **body):
        return _answer(self.http.post(self.url + path, json=body))

    def error(self, path, **body):
        """The code with which a post is refused."""
        response = self.http.post(self.url + path, json=body)
        assert response.is_error, response.text
        return response.json()["error"]["code"]

    def dial(self, table, since=None, *, url=None, **options):
        """A socket on which nothing has been read yet. `table` is an id or a `TableLink`."""
        table = table if isinstance(table, str) else table["table"]
        address = f"{(url or self.url).replace('http', 'ws', 1)}/ws/{table}"
        cookies = "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
        connection = connect(
            address + ("" if since is None else f"?since={since}"),
            additional_headers=self._headers | {"Cookie": cookies},
            open_timeout=PATIENCE,
            close_timeout=0.2,
            proxy=None,
            ssl=self._tls,
            **{"max_queue": None} | options,
        )
        self._sockets.append(Socket(connection.__enter__(), self.id))
        return self._sockets[-1]

    def connect(self, table, since=None, **options):
        socket = self.dial(table, since, **options)
        socket.until("snapshot", "caught_up")
        return socket

    def close(self):
        self.http.close()
        for socket in self._sockets:
            socket.close()


def _answer(response):
    assert response.is_success, response.text
    return response.json()


class Socket:
    """Keeps every message in `messages`, and the table's state as of the last one read."""

    def __init__(self, connection, player):
        self.connection = connection
        self.player = player
        self.messages = []
        self.seq = None
        self.room = None
        self.turn = None
        self.hand = []

    @property
    def seat(self):
        dealt = [seat["player"] for seat in self.hand[0]["seats"]] if self.hand else []
        return dealt.index(self.player) if self.player in dealt else None

    @property
    def to_act(self):
        return self.turn and self.hand and self.hand[0]["seats"][self.turn["seat"]]["player"]

    @property
    def my_turn(self):
        return self.to_act == self.player

    @property
    def hand_over(self):
        return any(event["type"] == "hand_ended" for event in self.hand)

    @property
    def played(self):
        """The engine's events in this hand."""
        return [event["event"] for event in self.hand if event["type"] == "played"]

    def read(self, seconds=PATIENCE):
        message = json.loads(self.connection.recv(seconds))
        self.messages.append(message)
        self.seq = message.get("seq", self.seq)
        if message["type"] == "snapshot":
            self.room, self.hand = message["room"], list(message["hand"])
        if message["type"] in ("snapshot", "caught_up"):
            self.turn = message["turn"]
        for event in message.get("events", ()):
            self._note(event)
        return message

    def _note(self, event):
        match event["type"]:
            case "room":
                self.room = event
            case "turn":
                self.turn = event
            case "new_hand":
                self.hand, self.turn = [event], None
            case "played" | "holding" | "chances" | "hand_ended" | "revealed":
                self.hand.append(event)
                if event["type"] in ("played", "hand_ended"):
                    self.turn = None

    def until(self, *types):
        """Reads up to a message of one of these types, and returns it."""
        give_up = time.monotonic() + PATIENCE
        while (message := self.read(give_up - time.monotonic()))["type"] not in types:
            pass
        return message

    def wait(self, condition):
        """Reads until `condition(socket)` holds."""
        give_up = time.monotonic() + PATIENCE
        while not condition(self):
            self.read(give_up - time.monotonic())

    def closed(self):
        """Reads until the server closes the socket, and returns the code."""
        try:
            self.until()
        except ConnectionClosed:
            return self.connection.close_code

    def send(self, type, **fields):
        """Gives a command, and returns its `ack` or `error`."""
        command = {"type": type, "id": secrets.token_hex(4)} | fields
        self.connection.send(json.dumps(command))
        while (answer := self.until("ack", "error"))["id"] != command["id"]:
            pass
        return answer

    def do(self, type, **fields):
        answer = self.send(type, **fields)
        assert answer["type"] == "ack", answer

    def act(self, type, **fields):
        self.wait(lambda socket: socket.my_turn)
        self.do("act", turn=self.turn["turn"], action={"type": type} | fields)

    def go_along(self):
        """Checks, calls or shows."""
        self.wait(lambda socket: socket.my_turn)
        offer = self.turn["offer"]
        self.act("check" if offer.get("check") else "show" if offer.get("show") else "call")

    def close(self):
        self.connection.close()


def play_turn(sockets):
    """Whoever is to act goes along, and all hear of it. False if the hand is over instead."""
    first = sockets[0]
    people = {socket.player for socket in sockets}
    first.wait(lambda s: s.hand_over or s.to_act in people)
    if first.hand_over:
        return False
    catch_up(sockets)
    next(socket for socket in sockets if socket.my_turn).go_along()
    catch_up(sockets)
    return True


def catch_up(sockets):
    latest = max(socket.seq for socket in sockets)
    for socket in sockets:
        socket.wait(lambda s: s.seq >= latest)


def play_out(sockets):
    while play_turn(sockets):
        pass
    catch_up(sockets)
