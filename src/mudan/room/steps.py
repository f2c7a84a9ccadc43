"""What the server gives a table, and what it gets back. None of this reaches a client."""

from typing import Literal

from msgspec import Struct

from mudan.cards import Card
from mudan.games import Action, Game, View
from mudan.room.commands import Command
from mudan.room.messages import Name, Status
from mudan.room.record import FinishedHand
from mudan.room.settings import AiLevel

HOUSE = "house"


def wallet_account(player: str) -> str:
    return f"wallet:{player}"


def table_account(table: str) -> str:
    return f"table:{table}"


class Request(Struct, frozen=True, tag="request"):
    """A client's command. `wallet` is the player's balance if `Table.needs_wallet` said so."""

    player: str
    name: Name
    command: Command
    wallet: int = 0


class Connected(Struct, frozen=True, tag="connected"):
    """A player has opened a socket. Refused if the room is locked to them, or full."""

    player: str
    name: Name


class Disconnected(Struct, frozen=True, tag="disconnected"):
    """A player's last socket has closed."""

    player: str


class Renamed(Struct, frozen=True, tag="renamed"):
    player: str
    name: Name


class Tick(Struct, frozen=True, tag="tick"):
    """`Table.deadline` has come. One that is early does nothing."""


class Resume(Struct, frozen=True, tag="resume"):
    """The first step after `Table.restore`: fresh clocks, and unfinished work asked for again."""

    connected: tuple[str, ...] = ()


class Close(Struct, frozen=True, tag="close"):
    """Send every coin home and end the table. Refused in mid-hand."""


class Decided(Struct, frozen=True, tag="decided"):
    """Answers `Decide`. None, or an illegal action, checks or folds."""

    token: int
    action: Action | None


class Funds(Struct, frozen=True, tag="funds"):
    """Answers `ReadWallets`."""

    wallets: dict[str, int]


class Figured(Struct, frozen=True, tag="figured"):
    """Answers `Figure`: for each of its boards, each hand's equity. Empty if that failed."""

    hand: int
    equities: tuple[tuple[float, ...], ...]


Input = (
    Request | Connected | Disconnected | Renamed | Tick | Resume | Close | Decided | Funds | Figured
)


class Decide(Struct, frozen=True):
    """Ask an AI player. Answer at once: the table adds the pause."""

    token: int
    level: AiLevel
    view: View


class Figure(Struct, frozen=True):
    """Work out the chances of hands that are all in and face up."""

    hand: int
    game: Game
    hands: tuple[tuple[Card, ...], ...]
    boards: tuple[tuple[Card, ...], ...]


class ReadWallets(Struct, frozen=True):
    """Read these players' balances, for their top-ups."""

    players: tuple[str, ...]


Work = Decide | Figure | ReadWallets


class Transfer(Struct, frozen=True):
    source: str
    target: str
    amount: int
    reason: Literal["buy_in", "top_up", "cash_out"]


class Entry(Struct, frozen=True):
    """One row of a table's log. A checkpoint makes all earlier rows needless."""

    number: int
    checkpoint: bool
    data: bytes


class Outcome(Struct):
    """One step's results. Commit `entry`, `transfers` and the hands together; then tell."""

    entry: Entry | None = None
    transfers: list[Transfer] = []
    hands: list[FinishedHand] = []
    amended: list[FinishedHand] = []
    """Hands stored before, of which more has been shown. Each replaces its older record."""

    public: bytes | None = None
    """An `Update` as JSON, for every viewer who is not in `private`."""
    private: dict[str, bytes] = {}
    direct: list[tuple[str, bytes]] = []
    """Further messages, each for all of one player's sockets, after the update."""
    reply: bytes | None = None
    """For the socket that sent the command, last of all."""
    expelled: list[str] = []
    """Players whose sockets are to be closed."""

    work: list[Work] = []
    listing_changed: bool = False


class Sitter(Struct, frozen=True):
    id: str
    name: Name
    chips: int


class Listing(Struct, frozen=True):
    """A table as the lobby needs it."""

    game: str
    chairs: int
    people: tuple[Sitter, ...]
    """Those who have a chair, or are about to."""
    ai: int
    status: Status
    locked: bool


class Score(Struct, frozen=True):
    name: Name
    bought_in: int
    now: int
    net: int
    place: int | None
