"""What a table sends to a viewer. docs/protocol.md describes each one.

These types are the allow-list: cards get in only through the engine's `ViewEvent`, through
`Holding` and, at practice, through `Revealed`. Times are milliseconds from the moment of sending.
"""

from typing import Any, Literal

from msgspec import Struct

from mudan.cards import Card
from mudan.games import Game, ViewEvent
from mudan.ranking import HandValue
from mudan.room.protocol.commands import Choice, Reaction, Speed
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
    in_force: Game | None = None
    """In a tournament: the stakes of the hand in play, or between hands of the next."""
    idle_seconds: int | None = None
    """How long a chair is kept for one who is not playing. None is for good."""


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
    """Given in mid-hand, and added when it ends. Below zero if chips are being taken back."""
    banked: int = 0
    """Put by in a tournament or a match. The net score is `chips + banked - bought_in`."""
    place: int | None = None
    """In the latest tournament, once decided."""
    avatar: int | None = None
    """Chooses the picture. It stays for as long as the player is in the room."""
    score: int | None = None
    """In the latest match, for those who have finished a hand of it."""
    bot: bool = False
    """Somebody's own program. Mudan's players have `ai` instead."""


class Progress(Struct, frozen=True, gc=False):
    """How far a match has got."""

    hand: int
    """The hand in play, or else how many have been played."""
    hands: int


class TournamentTable(Struct, frozen=True, gc=False):
    """The tournament of which a table is a part."""

    id: str
    number: int
    """This table's."""
    left: int
    entrants: int
    tables: int
    hand_for_hand: bool
    quick: bool = False
    """It ends when its last person is out."""


class Room(Struct, frozen=True, gc=False, tag="room"):
    """Who is here. Each one replaces the last."""

    status: Status
    players: tuple[Player, ...]
    host: str | None = None
    locked: bool = False
    awaited: int = 0
    """In a tournament that paused because everyone had gone: how many more must come back."""
    match: Progress | None = None
    tournament: TournamentTable | None = None
    bomb_pot: Literal["due", "called"] | None = None
    """Why the next hand will be a bomb pot, if it will."""


class Level(Struct, frozen=True, tag="level"):
    """A tournament's level: that of the next hand to be dealt."""

    number: int
    game: Game
    next_game: Game
    ms: int
    running: bool
    on_break: bool = False
    """Then `ms` is what is left of the break, which runs once every hand has ended."""


class Placing(Struct, frozen=True):
    place: int
    player: str
    name: Name
    score: int | None = None
    """In a match."""


class Standings(Struct, frozen=True, tag="standings"):
    """The places of a tournament or match that has ended, best first."""

    number: int
    """Counts the tournaments and matches of this table."""
    places: tuple[Placing, ...]


class Notice(Struct, frozen=True, tag="notice"):
    """A line for the log, such as who has joined."""

    text: Phrase


class Said(Struct, frozen=True, tag="said"):
    player: str
    name: Name
    text: str
    phrase: Phrase | None = None
    """A line from the catalogues, of which `text` is the English."""


class Reacted(Struct, frozen=True, tag="reacted"):
    player: str
    reaction: Reaction
    name: Name = ""


class DealtIn(Struct, frozen=True, gc=False):
    chair: int
    player: str
    name: Name
    ai: AiLevel | None = None
    avatar: int | None = None
    bot: bool = False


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


class Size(Struct, frozen=True, gc=False):
    """A raise worth a button: a step of Zhajinhua's unit, or a share of the pot."""

    label: Literal["unit", "least", "third", "half", "two_thirds", "pot", "all_in"]
    to: int
    price: int


class Offer(Struct, frozen=True, gc=False, omit_defaults=True):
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


class Turn(Struct, frozen=True, gc=False, tag="turn"):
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


class RunsAsked(Struct, frozen=True, tag="runs_asked"):
    """Asks `seats` whether to run it twice. Sent again when one agrees or the clock changes."""

    turn: int
    seats: tuple[int, ...]
    agreed: tuple[int, ...]
    wait_ms: int
    ms: int | None
    """None in a pause."""
    full_ms: int


class Runs(Struct, frozen=True, tag="runs"):
    """How often the rest of the board is dealt. It ends `RunsAsked`."""

    times: int
    refused: int | None = None
    """The seat that said no. With one run and no such seat, time ran out."""


class Chances(Struct, frozen=True, tag="chances"):
    """All in and face up: each seat's share of the pot with `board` cards out."""

    board: int
    equity: tuple[float | None, ...]
    run: int = 0


class Explained(Struct, frozen=True, tag="explained"):
    """Why a compare or a showdown went as it did. It goes to those who have seen its cards."""

    winners: tuple[int, ...]
    losers: tuple[int, ...]
    why: tuple[Phrase, ...]
    rule: str | None = None
    """The house rule without which it would have gone otherwise. `why` ends by naming it."""
    run: int = 0


class HandEnded(Struct, frozen=True, gc=False, tag="hand_ended"):
    turn: int
    can_show: tuple[int, ...]
    """The seats that may still `Show`, until the next deal. Sent again when one does."""
    can_hunt: bool = False
    """Whoever was dealt in may hunt the rabbit, until the next deal."""


class Revealed(Struct, frozen=True, tag="revealed"):
    """Practice: every hand, strongest first."""

    hands: tuple[Holding, ...]
    why: tuple[Phrase, ...] = ()
    """Why the winners won."""
    winners: tuple[int, ...] = ()


HandEvent = NewHand | Played | Holding | Runs | Chances | Explained | HandEnded | Revealed
TableEvent = (
    Setup | Room | Level | Standings | Notice | Said | Reacted | Turn | RunsAsked | HandEvent
)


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
    standings: tuple[Standings, ...] = ()
    """Of the last few tournaments and matches, oldest first."""
    runs_asked: RunsAsked | None = None


class CaughtUp(Struct, frozen=True, tag="caught_up"):
    """Follows the updates that a resuming client missed, whose clocks are stale."""

    seq: int
    turn: Turn | None
    level: Level | None
    runs_asked: RunsAsked | None = None


class Yours(Struct, frozen=True, tag="yours"):
    """A player's own switches. Not numbered, so that others cannot tell when they change."""

    top_up: bool
    auto_muck: bool
    ahead: Choice | None
    auto_deal: bool = True
    buy_in: int | None = None
    """What a top-up brings the stack to. None without a chair."""
    seat_ms: int | None = None
    """Until the chair is lost, for one who is sitting out or too short to be dealt in."""
    straddle: bool = False
    auto_skip: bool = True
    speed: Speed = "normal"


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


class Moved(Struct, frozen=True, tag="moved"):
    """In a tournament: the table to connect to instead of this one."""

    table: str
    number: int
    seated: bool
    """Whether the viewer has a chair there. If not, it is a table to watch."""


ServerMessage = Update | Snapshot | CaughtUp | Yours | Ack | Refused | Pong | Stalled | Moved
