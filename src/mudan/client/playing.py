"""Plays a bot at a live table, through dropped lines and its own faults."""

import contextlib
import json
import logging
import time
import uuid
from functools import partial

from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.sync.client import ClientConnection

from mudan.bots.arena.entrants import cause
from mudan.bots.players import Bot, fallback
from mudan.client.follower import Follower, Message
from mudan.client.line import Line, refusal
from mudan.errors import MudanError, quoted
from mudan.games import Action, View
from mudan.games.legal import is_whole

_FIRST_TRY_SECONDS = 15
_RESUME_SECONDS = 600
_MOST_PAUSE = 5.0
_FINAL_CLOSINGS = {
    4401: "not_signed_in",
    4403: "bot_turned_away",
    4404: "table_not_found",
    4410: "bot_removed",
}

log = logging.getLogger(__name__)


def play(url: str, bot: Bot, *, name: str = "Bot", hands: int | None = None) -> int:
    """Seats `bot` in the friend room with this link, and returns the chips that it wins or loses.

    It plays so many `hands`, or until interrupted. Being refused or removed raises `MudanError`.

    >>> from mudan import bots, client
    >>> won = client.play(link, bots.create("casual"), name="Robbie", hands=2)
    """
    if hands is not None and not (is_whole(hands) and hands > 0):
        raise MudanError("bot_hands", hands=quoted(hands))
    if isinstance(bot, type) or not callable(getattr(bot, "choose", None)):
        raise MudanError("arena_not_a_bot", name=quoted(bot))
    visit = Visit(url, bot, name)
    visit.play(hands)
    return visit.follower.net


class Visit:
    """A bot's stay in one room. Making it checks the link and the name, and `play` sits down."""

    def __init__(self, url: str, bot: Bot, name: str) -> None:
        self._line, self._name = Line(url, name), name
        self.follower = Follower(partial(_ask, bot))

    def play(self, hands: int | None) -> None:
        """However it ends, the chair is given up, so that nobody waits for a bot that has gone."""
        log.info("Joining the room as %s.", self._name)
        try:
            self._keep_playing(hands)
        finally:
            self._line.leave()

    def _keep_playing(self, hands: int | None) -> None:
        # A socket that has never opened is more likely blocked than down for a while.
        deadline, pause = time.monotonic() + _FIRST_TRY_SECONDS, 0.0
        while True:
            session = None
            try:
                with self._line.open() as socket:
                    session = _Session(socket, self.follower)
                    session.play(hands)
                    return
            except (OSError, WebSocketException) as error:
                closing = error.rcvd if isinstance(error, ConnectionClosed) else None
                if closing and closing.code in _FINAL_CLOSINGS:
                    told = session and session.turned_away
                    raise told or MudanError(_FINAL_CLOSINGS[closing.code]) from None
                if session and session.was_welcomed:
                    deadline, pause = time.monotonic() + _RESUME_SECONDS, 0.0
                    log.warning("The line dropped. Connecting again.")
                elif time.monotonic() > deadline:
                    server = self._line.server
                    raise MudanError("bot_no_server", server=server, cause=str(error)) from None
            pause = min(2 * pause + 0.1, _MOST_PAUSE)
            time.sleep(pause)


def _ask(bot: Bot, view: View) -> Action:
    """As in the arena, a bot that fails checks or folds."""
    try:
        action = bot.choose(view)
        view.legal.price(action)
    except (Exception, SystemExit) as error:
        log.warning("The bot checked or folded after a fault: %s", cause(error))
        return fallback(view)
    return action


class _Session:
    """One socket's life."""

    def __init__(self, socket: ClientConnection, follower: Follower) -> None:
        self._socket, self._follower = socket, follower
        self._awaited: dict[str, str] = {}
        self.was_welcomed = False
        self.turned_away: MudanError | None = None

    def play(self, hands: int | None) -> None:
        follower = self._follower
        while hands is None or follower.hands < hands:
            if command := follower.next_command():
                self._send(command)
            self._hear(None)
            # The table may have moved on while the bot was thinking.
            with contextlib.suppress(TimeoutError):
                while True:
                    self._hear(0)

    def _send(self, command: Message) -> None:
        sent = uuid.uuid4().hex
        self._awaited[sent] = command["type"]
        self._socket.send(json.dumps(command | {"id": sent}))

    def _hear(self, seconds: float | None) -> None:
        message = json.loads(self._socket.recv(seconds))
        answered = self._awaited.pop(message.get("id") or "", None)
        self.was_welcomed |= message["type"] == "snapshot"
        self._follower.receive(message)
        if message["type"] != "error":
            return
        if answered == "sit":
            raise refusal(message)
        if answered is None:
            self.turned_away = refusal(message)
        elif answered == "act" and message["code"] == "stale_turn":
            log.warning("The bot answered too late, and the table had moved on.")
        elif answered == "act" and message["code"] != "table_paused":
            log.warning("The table refused a move: %s", refusal(message))
            time.sleep(1)
            self._follower.ask_again()
