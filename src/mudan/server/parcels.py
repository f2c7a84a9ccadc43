"""What one node says to another. A socket is known by a number that its own node gave it."""

from msgspec import Struct

from mudan.room.commands import Command


class _Parcel(Struct, array_like=True, tag=True):
    pass


class Attach(_Parcel):
    table: str
    socket: int
    player: str
    name: str
    since: int | None


class Detach(_Parcel):
    socket: int


class Ask(_Parcel):
    table: str
    socket: int
    player: str
    name: str
    command: Command


class Rename(_Parcel):
    table: str
    player: str
    name: str


class Deliver(_Parcel):
    socket: int
    message: bytes


class Shut(_Parcel):
    socket: int
    code: int


class Reset(_Parcel):
    """Something was lost: drop every socket that the two nodes share."""


Parcel = Attach | Detach | Ask | Rename | Deliver | Shut | Reset
