"""What one node says to another. A socket is known by a number that its own node gave it."""

from msgspec import Struct

from mudan.room.protocol.commands import Command
from mudan.room.steps import Input
from mudan.tournaments.online.plan import Replan


class _NodeMessage(Struct, array_like=True, tag=True):
    pass


class Attach(_NodeMessage):
    table: str
    socket: int
    player: str
    name: str
    since: int | None


class Detach(_NodeMessage):
    socket: int


class Ask(_NodeMessage):
    table: str
    socket: int
    player: str
    name: str
    command: Command | Replan


class Tell(_NodeMessage):
    table: str
    given: Input


class SignOut(_NodeMessage):
    devices: list[str]


class Deliver(_NodeMessage):
    socket: int
    message: bytes


class Shut(_NodeMessage):
    socket: int
    code: int


class Reset(_NodeMessage):
    """Something was lost: drop every socket that the two nodes share."""


NodeMessage = Attach | Detach | Ask | Tell | SignOut | Deliver | Shut | Reset
