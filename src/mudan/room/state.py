"""What a table keeps across a restart. A new field needs a default, so that old logs still open."""

from typing import Literal

from msgspec import Struct

from mudan.cards import Card
from mudan.games import Action, Game, Post
from mudan.room.commands import Choice
from mudan.room.messages import DealtIn, Name, Said
from mudan.room.settings import AiLevel, Kind, Settings, Tier

VERSION = 1


class Member(Struct, omit_defaults=True):
    """A person or an AI player who is in the room, or in its score."""

    id: str
    name: Name
    keeps_name: bool = False
    """The name came with a seat that was given back, and stands until its owner changes it."""
    ai: AiLevel | None = None
    filler: bool = False
    """An AI player who is here only to fill a chair."""

    chair: int | None = None
    waiting: bool = False
    wanted_chair: int | None = None
    leaving: bool = False
    removed: bool = False
    sitting_out: bool = False
    absent: bool = False
    """Sitting out, and not even playing the hand that they are in."""
    connected: bool = False
    gone_since: float = 0.0
    idle_since: float | None = None
    """Since when a chair has been held by someone who is not playing."""

    chips: int = 0
    """A hand changes this only when it ends."""
    chips_due: int = 0
    banked: int = 0
    bought_in: int = 0
    played: bool = False
    wants_rebuy: bool = False
    owes_blind: bool = False
    entered: bool = False
    place: int | None = None

    timeouts: int = 0
    bank_used: float = 0.0
    top_up: bool = False
    auto_muck: bool = True
    ahead: Choice | None = None
    ahead_price: int = 0
    done: list[str] = []
    """The ids of the latest commands."""

    @property
    def seated(self) -> bool:
        return self.chair is not None or self.waiting


class Deal(Struct, omit_defaults=True):
    """The latest hand, as what rebuilds it."""

    number: int
    game: Game
    seats: tuple[DealtIn, ...]
    stacks: tuple[int, ...]
    posts: tuple[Post, ...]
    deck: tuple[Card, ...]
    first_turn: int
    street_turn: int
    moves: list[tuple[int, Action, bool]] = []
    """Seat, action, and whether the clock made it."""
    stage: Literal["playing", "figuring", "over"] = "playing"
    chances: dict[int, tuple[float | None, ...]] = {}
    ended_at: float = 0.0
    skipped: bool = False
    revealed: bool = False


class Rotation(Struct):
    """Where the button and the big blind were last."""

    button: int | None = None
    blind: int | None = None
    paid: tuple[str, ...] = ()
    """Who posted a big blind in the last hand: first in turn, then late."""


class Contest(Struct):
    """A tournament that has begun."""

    elapsed: float = 0.0
    running_since: float | None = None
    over: bool = False


class State(Struct, kw_only=True):
    version: int = VERSION
    id: str
    kind: Kind
    tier: Tier | None
    settings: Settings
    upcoming: Settings | None = None
    members: dict[str, Member] = {}
    departed: dict[str, list[str]] = {}
    """The `done` of the last few who were forgotten, in case they come back and resend."""
    host: str | None = None
    absent_host: str | None = None
    """Lost the role by being away, and gets it back on returning."""
    started: bool = False
    paused: bool = False
    locked: bool = False
    closed: bool = False
    chat: list[Said] = []

    rotation: Rotation
    deal: Deal | None = None
    contest: Contest | None = None
    hands: int = 0
    turn: int = 0
    ai_made: int = 0

    seq: int = 0
    entry: int = 0
    at: float = 0.0
    """The time of the last stored step."""


class Move(Struct, array_like=True):
    """A step that was one action and nothing more. Any other step stores the whole `State`."""

    entry: int
    seq: int
    at: float
    seat: int
    action: Action
    timed_out: bool
    bank_used: float
    command: str | None
