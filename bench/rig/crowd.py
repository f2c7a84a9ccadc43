"""Scripted Hold'em players, who use the real protocol and keep count of what they are told."""

import asyncio
import contextlib
import random
import sys
import time
from collections import Counter, defaultdict, deque
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import msgspec

from rig.wire import Socket, TurnedAway, post

USUAL_RATE = 0.22  # 1,100 actions a second from 5,000 players.
PING_SECONDS = 2.5
_ARRIVING_AT_ONCE = 50
_RATE_WHILE_ARRIVING = 0.04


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
class _Sent:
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
        self.sent: _Sent | None = None
        self.awaited: deque[tuple[int, _Sent]] = deque()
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
        self.sent = _Sent(name, msgspec.json.encode(command), time.perf_counter(), self.hand, bets)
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


class Crowd:
    """`rate` is the actions a second of each player."""

    def __init__(
        self, ports: list[int], rate: float = USUAL_RATE, alone_with: str | None = None
    ) -> None:
        self.alone_with = alone_with
        self.random = random.Random(1)
        self.players: list[Player] = []
        self.tables: defaultdict[str, list[Player]] = defaultdict(list)
        self.leaving = self.resting = False
        self.actions = self.gaps = self.drops = self.welcomes = self.turned_away = 0
        self.actions_at: Counter[str] = Counter()
        self.refusals: Counter[str] = Counter()
        self.delays: list[float] = []
        self.acks: Counter[tuple[str, int, str]] | None = None
        """If set: acknowledged actions by table, hand and player."""
        self._ports = ports
        self._rate: float | None = rate
        self._queue: deque[Player] = deque()
        self._tasks: set[asyncio.Task[None]] = set()

    def port(self) -> int:
        return self.random.choice(self._ports)

    async def gather(self, count: int, *, hurry: bool = False) -> None:
        """Returns once all have been dealt in. In a `hurry`, all act as soon as they may."""
        # Until all have come they play just fast enough for the clock, which speeds the seating.
        rate, self._rate = self._rate, _RATE_WHILE_ARRIVING
        self._tasks.add(asyncio.create_task(self._pace()))
        numbers = iter(range(count))

        async def usher() -> None:
            for number in numbers:
                self.players.append(player := Player(self, number))
                try:
                    await player.arrive()
                except TurnedAway:
                    self.players.remove(player)
                    self.turned_away += 1
                if number and number % 1_000 == 0:
                    print(f"{number:,} of {count:,} seated", file=sys.stderr)

        await asyncio.gather(*(usher() for _ in range(_ARRIVING_AT_ONCE)))
        self._rate = None if hurry else rate
        while hurry and self._queue:
            self._queue.popleft().act()
        self._tasks.add(asyncio.create_task(self._ping()))
        for player in self.players:
            while player.seat is None:  # noqa: ASYNC110
                await asyncio.sleep(0.2)

    def reconnect(self, player: Player) -> None:
        task = asyncio.create_task(player.connect())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def churn(self, each_second: float) -> None:
        """From now on, players lose their connections at this rate, and resume."""

        async def hang_up() -> None:
            while not self.resting:
                player = self.random.choice(self.players)
                if player.transport is not None:
                    player.hung_up = True
                    player.hang_up()
                await asyncio.sleep(1 / each_second)

        self._tasks.add(asyncio.create_task(hang_up()))

    def ready(self, player: Player) -> None:
        if self._rate is not None:
            self._queue.append(player)
        elif not self.resting:
            player.act()

    async def _pace(self) -> None:
        """Lets players act at the set rate by the clock, however slowly the server answers."""
        allowed, last = 0.0, time.perf_counter()
        while self._rate is not None and not self.resting:
            now, each_second = time.perf_counter(), self._rate * len(self.players)
            allowed = min(allowed + (now - last) * each_second, max(2, each_second / 10))
            last = now
            while allowed >= 1 and self._queue:
                allowed -= self._queue.popleft().act()
            await asyncio.sleep(0.002)

    async def _ping(self) -> None:
        """As the browser does: only where the table has been silent since the last beat."""
        while True:
            for share in range(100):
                for player in self.players[share::100]:
                    if not player.has_heard:
                        player.say(b'{"type":"ping"}')
                    player.has_heard = False
                await asyncio.sleep(PING_SECONDS / 100)

    def acknowledged(self, actor: Player, sent: _Sent) -> None:
        """The update with the action comes just before its ack, so it is the actor's latest."""
        self.actions += 1
        self.actions_at[actor.table] += 1
        if self.acks is not None:
            self.acks[actor.table, sent.hand, actor.id] += 1
        seq = actor.seq or 0
        behind = [p for p in self.tables[actor.table] if p.seq is not None and p.seq < seq]
        sent.unheard_by = len(behind) + 1
        for player in behind:
            player.awaited.append((seq, sent))
        self.reached_one(sent)

    def reached_one(self, sent: _Sent) -> None:
        sent.unheard_by -= 1
        if not sent.unheard_by:
            self.delays.append(time.perf_counter() - sent.at)

    async def settle(self, seconds: float = 10) -> int:
        """Stops acting, and returns how many actions are still unanswered or unheard."""
        self.resting = True
        for _ in range(int(seconds * 10)):
            await asyncio.sleep(0.1)
            if not (missing := sum((p.sent is not None) + len(p.awaited) for p in self.players)):
                break
        return missing

    def leave(self) -> None:
        self.leaving = True
        for task in list(self._tasks):
            task.cancel()
        for player in self.players:
            player.hang_up()
