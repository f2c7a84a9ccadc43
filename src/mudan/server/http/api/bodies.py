"""What the HTTP API takes and returns. The client's types are generated from these."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from mudan.games import GameName
from mudan.room.settings import AiLevel, Chips, Kind, Tier

Language = Literal["en", "ja", "zh"]


class Problem(Struct):
    """The client words this as the catalogue's `error.<code>`; `message` is that in English."""

    code: str
    params: dict[str, Any]
    message: str


class Failure(Struct):
    """The body of every answer with a status of 400 or more."""

    error: Problem


class TableLink(Struct):
    """Where a table is. Only a friend room has a `code`."""

    table: str
    kind: Kind
    game: str
    path: str
    url: str
    code: str | None = None


class HeldSeat(Struct):
    """A chair that the player holds, with their chips as the table's score has them."""

    table: str
    kind: Kind
    game: str
    tier: Tier | None
    chairs: int
    chips: int
    path: str


class Me(Struct):
    id: str
    name: str
    wallet: int
    at_tables: int
    can_refill: bool
    tables: list[TableLink]
    seats: list[HeldSeat]
    held: int
    """Coins at tables that were damaged, which come back when the operator repairs the room."""


class Hello(Struct, forbid_unknown_fields=True):
    """A newcomer is given a name in `lang`, unless they bring one."""

    name: str | None = None
    lang: Language = "en"


class NewName(Struct, forbid_unknown_fields=True):
    name: str


class DeviceLink(Struct):
    """A code that signs one more device in as the same player, once."""

    code: str
    path: str
    url: str
    seconds: int
    qr: str
    """The QR code of `url`, as a data: URI."""


class Code(Struct, forbid_unknown_fields=True):
    code: str


class LobbyTable(Struct):
    table: str
    seats: int
    people: list[str]


class LobbyRoom(Struct):
    """One game at one stake. `tables` lists some of them; `people` counts everyone."""

    game: str
    tier: Tier
    stake: int
    minimum: int
    buy_in: int
    seats: list[int]
    people: int
    tables: list[LobbyTable]


class Lobby(Struct):
    rooms: list[LobbyRoom]


class QuickSeat(Struct, forbid_unknown_fields=True):
    """A seat that you hold, if it fits what is given. Or else a new one, by default Beginner."""

    game: GameName
    tier: Tier | None = None
    seats: int | None = None
    buy_in: Chips | None = None


class Practice(Struct, forbid_unknown_fields=True):
    """By default, casual players at a table of the public size."""

    game: GameName
    level: AiLevel | None = None
    seats: Annotated[int, Meta(ge=2, le=10)] | None = None
