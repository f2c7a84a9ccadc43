"""Many scripted players: seating them, pacing them, and keeping count of what they are told."""

import asyncio
import random
import sys
import time
from collections import Counter, defaultdict, deque

from rig.player import Player, Sent
from rig.wire import TurnedAway

USUAL_RATE = 0.22  # 1,100 actions a second from 5,000 players.
PING_SECONDS = 2.5
_ARRIVING_AT_ONCE = 50
_RATE_WHILE_ARRIVING = 0.04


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

    def acknowledged(self, actor: Player, sent: Sent) -> None:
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

    def reached_one(self, sent: Sent) -> None:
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
