"""What a table sends to a viewer. docs/protocol.md describes each one.

These types are the allow-list: cards get in only through the engine's `ViewEvent`, through
`Holding` and, at practice, through `Revealed`. Times are milliseconds from the moment of sending.
"""

from typing import Any, Literal

from msgspec import Struct

from mudan.cards import Card
from mudan.games import Game, ViewEvent
from mudan.ranking import HandValue
from mudan.room.commands import Choice, Reaction
from mudan.room.settings import AiLevel, Kind, Settings, Tier
from mudan.text import Phrase

Name = str | Phrase
"""A person's own text, or a catalogue entry, as for AI players."""

Status = Literal["new", "waiting", "playing", "paused", "finished"]


class Setup(Struct, frozen=True, tag="setup"):
    """The rules in force."""

    kind: Kind
    tier: Tier | None
    settings: Settings
    ranking: tuple[str, ...]
    """The hand categories, best first."""
    least_stack: int = 1
    """The fewest chips that are dealt in."""
    upcoming: Settings | None = None
    """What the host has chosen for the next hand."""


class Player(Struct, frozen=True, gc=False):
    id: str
    name: Name
    ai: AiLevel | None
    chair: int | None
    """None for a watcher, or for one who has left and still stands in the score."""
    chips: int
    """As of the last finished hand. In a hand, its own events say what is left."""
    bought_in: int
    connected: bool = True
    sitting_out: bool = False
    waiting: bool = False
    """Takes an AI player's chair when this hand ends."""
    leaving: bool = False
    chips_due: int = 0
    """Given in mid-hand, and added when it ends."""
    banked: int = 0
    """Put by when a tournament began. The net score is `chips + banked - bought_in`."""
    place: int | None = None
    """In a tournament, once decided."""


class Room(Struct, frozen=True, gc=False, tag="room"):
    """Who is here. Each one replaces the last."""

    status: Status
    players: tuple[Player, ...]
    host: str | None = None
    locked: bool = False


class Level(Struct, frozen=True, tag="level"):
    """A tournament's level: that of the next hand to be dealt."""

    number: int
    game: Game
    next_game: Game
    ms: int
    running: bool


class Notice(Struct, frozen=True, tag="notice"):
    """A line for the log, such as who has joined."""

    text: Phrase


class Said(Struct, frozen=True, tag="said"):
    player: str
    name: Name
    text: str


class Reacted(Struct, frozen=True, tag="reacted"):
    player: str
    reaction: Reaction


class DealtIn(Struct, frozen=True, gc=False):
    chair: int
    player: str
    name: Name
    ai: AiLevel | None = None


class NewHand(Struct, frozen=True, gc=False, tag="new_hand"):
    """Clears the felt. `seats[i]` is who the engine's events mean by seat i."""

    number: int
    game: Game
    seats: tuple[DealtIn, ...]


class Played(Struct, frozen=True, gc=False, omit_defaults=True, tag="played"):
    event: ViewEvent
    ms: int = 0
    """The time that the table allows for showing it."""
    timed_out: bool = False


class Holding(Struct, frozen=True, gc=False, tag="holding"):
    """A seat's cards and what they make. Sent to that seat alone, or to all once shown."""

    seat: int
    cards: tuple[Card, ...]
    value: HandValue | None
    name: Phrase | None


class Size(Struct, frozen=True):
    """A raise worth a button: a step of Zhajinhua's unit, or a share of the pot."""

    label: Literal["unit", "least", "third", "half", "two_thirds", "pot", "all_in"]
    to: int
    price: int


class Offer(Struct, frozen=True, omit_defaults=True):
    """The legal actions of the seat to act, and their prices."""

    fold: bool = False
    check: bool = False
    call: int | None = None
    all_in: bool = False
    """The call takes every chip."""
    sizes: tuple[Size, ...] = ()
    raise_range: tuple[int, int] | None = None
    """Poker: any total from the first to the second. Its price is that total less `paid`."""
    paid: int = 0
    opens: bool = False
    """Nobody has bet on this street, so the raise is called a bet."""
    compare_with: tuple[int, ...] = ()
    compare_price: int = 0
    show: bool = False
    muck: bool = False


class Turn(Struct, frozen=True, tag="turn"):
    """Whose turn it is. Sent again, with the same number, if a price or the clock changes."""

    turn: int
    seat: int
    offer: Offer
    prices: tuple[int | None, ...]
    """By seat, what a call would cost now; None for a seat that has no more to decide."""
    can_look: tuple[int, ...]
    wait_ms: int
    """Until the clock starts. Acting sooner is allowed."""
    ms: int | None
    """What is left on the clock once it runs; None if there is none, or in a pause."""
    full_ms: int | None
    bank_ms: int
    """The time bank, which runs after the clock."""


class Chances(Struct, frozen=True, tag="chances"):
    """All in and face up: each seat's share of the pot with `board` cards out."""

    board: int
    equity: tuple[float | None, ...]


class HandEnded(Struct, frozen=True, tag="hand_ended"):
    turn: int
    can_show: tuple[int, ...]
    """The seats that may still `Show`, until the next deal. Sent again when one does."""


class Revealed(Struct, frozen=True, tag="revealed"):
    """Practice: every hand, strongest first."""

    hands: tuple[Holding, ...]
    why: tuple[Phrase, ...] = ()
    """What decided the showdown; or if there was none, what would have."""


HandEvent = NewHand | Played | Holding | Chances | HandEnded | Revealed
TableEvent = Setup | Room | Level | Notice | Said | Reacted | Turn | HandEvent


class Update(Struct, frozen=True, tag="update"):
    """What one step showed this viewer. `seq` rises by one each time, for everyone."""

    seq: int
    events: tuple[TableEvent, ...]


class Snapshot(Struct, frozen=True, tag="snapshot"):
    """Everything that a viewer knows as of `seq`. It replaces what the client had."""

    seq: int
    you: str | None
    setup: Setup
    room: Room
    hand: tuple[HandEvent, ...] = ()
    """The hand in play, or else the last one, from its `NewHand`."""
    turn: Turn | None = None
    level: Level | None = None
    chat: tuple[Said, ...] = ()


class CaughtUp(Struct, frozen=True, tag="caught_up"):
    """Follows the updates that a resuming client missed, whose clocks are stale."""

    seq: int
    turn: Turn | None
    level: Level | None


class Yours(Struct, frozen=True, tag="yours"):
    """A player's own switches. Not numbered, so that others cannot tell when they change."""

    top_up: bool
    auto_muck: bool
    ahead: Choice | None


class Ack(Struct, frozen=True, tag="ack"):
    """The command is done, and on disk."""

    id: str


class Refused(Struct, frozen=True, tag="error"):
    """Nothing was changed. The catalogue's `error.<code>` words it."""

    code: str
    params: dict[str, Any]
    id: str | None = None


class Pong(Struct, frozen=True, tag="pong"):
    pass


class Stalled(Struct, frozen=True, tag="stalled"):
    """The table cannot be saved and has stopped; or it can, and goes on."""

    stalled: bool


ServerMessage = Update | Snapshot | CaughtUp | Yours | Ack | Refused | Pong | Stalled
