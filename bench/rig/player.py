"""A scripted Hold'em player, who uses the real protocol."""

import asyncio
import contextlib
import random
import time
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import msgspec

from rig.wire import Socket, post

if TYPE_CHECKING:
    from rig.crowd import Crowd


class _Event(msgspec.Struct, gc=False):
    type: str = "turn"
    turn: int = 0
    seat: int = -1
    offer: msgspec.Raw = msgspec.Raw()
    number: int = 0
    seats: msgspec.Raw = msgspec.Raw()


class _Message(msgspec.Struct):
    type: str
    seq: int = 0
    events: list[_Event] = []
    hand: list[_Event] = []
    turn: _Event | None = None
    code: str = ""
    id: str | None = None


_message = msgspec.json.Decoder(_Message).decode


@dataclass(slots=True)
class Sent:
    id: str
    message: bytes
    at: float
    hand: int
    bets: bool
    """False for showing cards, which is not counted as an action."""
    unheard_by: int = 0


class Player(Socket):
    def __init__(self, crowd: "Crowd", number: int) -> None:
        super().__init__()
        self.has_heard = self.hung_up = False
        self.crowd = crowd
        # The server is told to trust loopback as a proxy, so its limits by address stay on.
        self.headers = f"X-Forwarded-For: 198.18.{number // 256}.{number % 256}\r\n"
        self.id = self.table = ""
        self.seq: int | None = None
        self.hand = 0
        self.seat: int | None = None
        self.turn: _Event | None = None
        self.sent: Sent | None = None
        self.awaited: deque[tuple[int, Sent]] = deque()
        """Others' acknowledged actions that have not reached this player yet, by `seq`."""
        self._commands = 0

    async def arrive(self) -> None:
        port, alone = self.crowd.port(), self.crowd.alone_with
        me, cookie = await post(port, "/api/me", {}, self.headers)
        self.id = me["id"]
        self.headers += f"Cookie: {cookie}\r\n"
        if alone:
            room = {"game": {"name": "holdem"}, "ai_fill": True, "ai_level": alone, "chips": 10**6}
            link, _ = await post(port, "/api/rooms", room, self.headers)
        else:
            link, _ = await post(port, "/api/seat", {"game": "holdem"}, self.headers)
        self.table = link["table"]
        self.crowd.tables[self.table].append(self)
        await self.connect()

    async def connect(self) -> None:
        path = f"/ws/{self.table}" + ("" if self.seq is None else f"?since={self.seq}")
        while not self.crowd.leaving:
            with contextlib.suppress(OSError):
                await self.dial(self.crowd.port(), path, self.headers)
                return
            await asyncio.sleep(0.2)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        if not self.crowd.leaving:
            self.crowd.drops += not self.hung_up
            self.turn, self.hung_up = None, False
            asyncio.get_running_loop().call_later(0.2, self.crowd.reconnect, self)

    def heard(self, message: bytes) -> None:
        told = _message(message)
        self.has_heard |= told.type != "pong"
        if told.type == "update":
            self.crowd.gaps += self.seq is None or told.seq != self.seq + 1
            self._follow(told.seq, told.events)
        elif told.type in ("ack", "error"):
            self._answered(told)
        elif told.type in ("snapshot", "caught_up"):
            self.crowd.welcomes += 1
            if self.seq is None and self.crowd.alone_with:
                self.say(b'{"type":"start","id":"start"}')
            self._follow(told.seq, [*told.hand, told.turn])
            if self.sent is not None:
                self.say(self.sent.message)

    def _follow(self, seq: int, events: Sequence[_Event | None]) -> None:
        self.seq = seq
        while self.awaited and self.awaited[0][0] <= seq:
            self.crowd.reached_one(self.awaited.popleft()[1])
        for event in events:
            if event is None or event.type in ("turn", "hand_ended"):
                mine = event is not None and event.seat == self.seat
                self.turn = event if mine else None
            elif event.type == "new_hand":
                dealt = [seat["player"] for seat in msgspec.json.decode(event.seats)]
                self.hand, self.seat = (
                    event.number,
                    dealt.index(self.id) if self.id in dealt else None,
                )
        if self.turn is not None:
            self.crowd.ready(self)

    def _answered(self, told: _Message) -> None:
        sent = self.sent
        if told.type == "error":
            self.crowd.refusals[told.code] += 1
        if sent is None or told.id != sent.id:
            return
        self.sent = None
        if told.type == "ack" and sent.bets:
            self.crowd.acknowledged(self, sent)
        if self.turn is not None:
            self.crowd.ready(self)

    def act(self) -> bool:
        if self.turn is None or self.sent is not None:
            return False
        action = choose(msgspec.json.decode(self.turn.offer), self.crowd.random)
        self._commands += 1
        name = str(self._commands)
        command = {"type": "act", "id": name, "turn": self.turn.turn, "action": action}
        bets: bool = action["type"] != "show"
        self.sent = Sent(name, msgspec.json.encode(command), time.perf_counter(), self.hand, bets)
        self.turn = None
        self.say(self.sent.message)
        return bets


def choose(offer: dict[str, Any], chance: random.Random) -> dict[str, Any]:
    """Folds 15% of the time to a bet, makes the least raise 20%, and otherwise goes along."""
    roll = chance.random()
    if offer.get("show"):
        return {"type": "show"}
    if roll < 0.15 and not offer.get("check"):
        return {"type": "fold"}
    if roll > 0.8 and offer.get("raise_range"):
        return {"type": "raise", "to": offer["raise_range"][0]}
    return {"type": "check" if offer.get("check") else "call"}
