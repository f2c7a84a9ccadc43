"""Those whom a table talks to, and the table as they see it. Either may be on another node."""

import asyncio
from enum import IntEnum
from typing import Protocol

import msgspec

from mudan.errors import MudanError
from mudan.room.protocol.commands import Command
from mudan.room.protocol.messages import Ack, Refused
from mudan.room.steps import Input, Outcome

encode = msgspec.json.Encoder().encode


class Closing(IntEnum):
    """Why a socket was closed. After RECONNECT or TRY_LATER a client connects again."""

    RECONNECT = 1012
    TRY_LATER = 1013
    MOVED = 4301
    NOT_SIGNED_IN = 4401
    FORBIDDEN = 4403
    TABLE_GONE = 4404
    EXPELLED = 4410
    TOO_FAST = 4429


class Viewer(Protocol):
    player: str
    name: str

    def send(self, message: bytes) -> None: ...

    def close(self, code: int) -> None: ...


class TableHandle(Protocol):
    """None of these waits or raises. Answers come through the viewer."""

    def attach(self, viewer: Viewer, since: int | None) -> None: ...

    def detach(self, viewer: Viewer) -> None: ...

    def request(self, viewer: Viewer, command: Command) -> None: ...

    def tell(self, given: Input) -> None:
        """Gives the table an input that nobody waits on, such as `Renamed` or `Forget`."""


def refusal(error: MudanError, command_id: str | None = None) -> bytes:
    return encode(Refused(error.code, error.params, command_id))


class Caller:
    """An HTTP request that gives a table one command and waits for the answer."""

    _PATIENCE = 15

    def __init__(self, player: str, name: str) -> None:
        self.player = player
        self.name = name
        self._answer: asyncio.Future[bytes] = asyncio.get_running_loop().create_future()

    def send(self, message: bytes) -> None:
        if not self._answer.done():
            self._answer.set_result(message)

    def close(self, code: int) -> None:
        self.send(refusal(MudanError("try_again")))

    async def ask(self, table: TableHandle, command: Command) -> None:
        table.request(self, command)
        try:
            data = await asyncio.wait_for(self._answer, self._PATIENCE)
        except TimeoutError:
            raise MudanError("busy") from None
        finally:
            table.detach(self)
        answer = msgspec.json.decode(data, type=Ack | Refused)
        if isinstance(answer, Refused):
            raise MudanError(answer.code, **answer.params)


class Audience:
    """The sockets that are open on one table."""

    def __init__(self) -> None:
        self.viewers: dict[Viewer, None] = {}  # An ordered set.

    @property
    def players(self) -> tuple[str, ...]:
        return tuple({viewer.player: None for viewer in self.viewers})

    def of(self, player: str) -> list[Viewer]:
        return [viewer for viewer in self.viewers if viewer.player == player]

    def send(self, message: bytes) -> None:
        for viewer in self.viewers:
            viewer.send(message)

    def tell(self, outcome: Outcome) -> None:
        public, private = outcome.public, outcome.private
        if public or private:
            for viewer in self.viewers:
                if update := private.get(viewer.player, public):
                    viewer.send(update)
        for player, message in outcome.direct:
            for viewer in self.of(player):
                viewer.send(message)

    def expel(self, player: str) -> None:
        for viewer in self.of(player):
            del self.viewers[viewer]
            viewer.close(Closing.EXPELLED)
