"""What the server gives a table, and what it gets back. None of this reaches a client."""

from typing import Literal

from msgspec import Struct

from mudan.cards import Card
from mudan.games import Action, Game, View
from mudan.room.protocol.commands import Command, Speed
from mudan.room.protocol.messages import Level, Name, Notice, Standings, TableEvent, TournamentTable
from mudan.room.record import FinishedHand
from mudan.room.settings import AiLevel, FormatName
from mudan.text import Phrase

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
    refill: int = 0
    """The free coins that were added to the wallet just now, of which the player is then told."""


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


class Forget(Struct, frozen=True, tag="forget"):
    """A player has deleted their data. They leave, and their score stays without their name."""

    player: str


class Expel(Struct, frozen=True, tag="expel"):
    """A player is no longer in the table's club, so their sockets close."""

    player: str
    unseat: bool = True
    """False keeps the seat, for the host to give to the same person in their new browser."""


class Appoint(Struct, frozen=True, tag="appoint"):
    """A host of the table's club is here, and takes the role from anyone who stands in."""

    player: str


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
    refills: dict[str, int] = {}
    """As `Request.refill`."""


class Figured(Struct, frozen=True, tag="figured"):
    """Answers `Figure`: for each of its boards, each hand's equity. Empty if that failed."""

    hand: int
    equities: tuple[tuple[float, ...], ...]


class Occupant(Struct, frozen=True):
    """A player in a chair of a tournament, with all that goes with them to another table."""

    player: str
    name: Name
    ai: AiLevel | None
    chair: int
    chips: int
    bought_in: int
    sitting_out: bool = False
    timeouts: int = 0
    bank_used: float = 0.0
    auto_muck: bool = True
    avatar: int | None = None
    auto_skip: bool = True
    speed: Speed = "normal"


class Bulletin(Struct, frozen=True):
    """How a tournament stands."""

    table: TournamentTable
    level: Level
    paused: bool
    awaited: int
    places: dict[str, int]
    standings: Standings | None


class Direct(Struct, frozen=True, tag="direct"):
    """From a tournament's director to one of its tables, which does these in order."""

    departures: tuple[str, ...] = ()
    """Only between hands."""
    is_redraw: bool = False
    arrivals: tuple[Occupant, ...] = ()
    forfeit: str | None = None
    hand_over: tuple[str, str] | None = None
    """The first player's seat goes to the second."""
    notices: tuple[Phrase, ...] = ()
    bulletin: Bulletin | None = None
    deal: bool = False


class TableReport(Struct, frozen=True):
    """A table as its tournament's director needs it."""

    occupants: dict[str, Occupant]
    blind: int | None
    connected: dict[str, Name]
    gone: dict[str, int]
    """Those who have left the tournament since the last `Direct`, with their last chips."""
    ready_at: float | None
    """When it could deal again. None in a hand."""


Input = (
    Request
    | Connected
    | Disconnected
    | Renamed
    | Forget
    | Expel
    | Appoint
    | Tick
    | Resume
    | Close
    | Decided
    | Funds
    | Figured
    | Direct
)


class Decide(Struct, frozen=True):
    """Ask an AI player. An early answer waits for the table's own pause."""

    token: int
    level: AiLevel
    view: View
    seconds: float = 0.0
    """How long the table allows for the answer. It does not depend on the cards."""
    rival: str | None = None
    """Whose habits bend the level's play."""


class Figure(Struct, frozen=True):
    """Work out the chances of hands that are all in and face up."""

    hand: int
    game: Game
    hands: tuple[tuple[Card, ...], ...]
    boards: tuple[tuple[Card, ...], ...]
    dead: tuple[tuple[Card, ...], ...] = ()
    """For each board, the cards that an earlier run has used up."""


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


class Sitting(Struct, frozen=True, gc=False):
    """One member's standing at a table, as of the last finished hand."""

    player: str
    name: Name
    ai: AiLevel | None
    bought_in: int
    chips: int
    """All that they have here. The net score is this less `bought_in`."""
    place: int | None


class Result(Struct, frozen=True):
    """One entrant's place in a tournament or match that has ended."""

    event: int
    format: FormatName
    game: str
    ended_at: float
    player: str
    name: Name
    ai: AiLevel | None
    place: int
    score: int | None = None
    hands: int | None = None
    """How many were played. Only a match has this and a `score`."""


class Outcome(Struct):
    """One step's results. Commit the fields from `entry` to `results` together; then tell."""

    entry: Entry | None = None
    transfers: list[Transfer] = []
    hands: list[FinishedHand] = []
    amended: list[FinishedHand] = []
    """Hands stored before, of which more has been shown. Each replaces its older record."""
    sittings: tuple[Sitting, ...] | None = None
    """Of every member, if any has changed, and in the first step that a `Table` stores."""
    results: list[Result] = []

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


class Move(Struct, array_like=True):
    """The log's entry for a step that was one action and nothing more."""

    entry: int
    seq: int
    at: float
    seat: int
    action: Action
    timed_out: bool
    bank_used: float
    command: str | None


class Step:
    """The step in progress. The whole table is saved after it, unless it asks for less."""

    def __init__(self, now: float, wall: float | None = None) -> None:
        self.now = now
        self.wall = now if wall is None else wall
        self.outcome = Outcome()
        self.events: list[tuple[TableEvent, str | None]] = []
        """Each with the one player who gets it, or None."""
        self.renews_snapshots = False
        self.is_saved = True
        self.move: Move | None = None

    def save_only(self, move: Move) -> None:
        """Playing this move again brings back all that the step has changed."""
        self.move = move

    def save_nothing(self) -> None:
        """The step has changed nothing that is stored, and has nothing to tell."""
        self.is_saved = False

    def emit(self, event: TableEvent, only: str | None = None) -> None:
        self.events.append((event, only))

    def notice(self, key: str, /, only: str | None = None, **params: object) -> None:
        self.emit(Notice(Phrase(key, params)), only)


class Listing(Struct, frozen=True):
    """A table as the lobby needs it."""

    game: str
    chairs: int
    people: dict[str, int]
    """The chips of each person who has a chair, or is about to."""
