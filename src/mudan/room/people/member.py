"""A person or an AI player who is in the room or in its score, and their chips."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct, field

from mudan.room.protocol.commands import Speed
from mudan.room.protocol.messages import Name
from mudan.room.settings import AiLevel

IDS_KEPT = 16

SeatStatus = Literal["watching", "playing", "sitting_out", "away", "leaving"]
"""One who sits out finishes this hand. For one who is away, the table checks or folds."""


class Stack(Struct, omit_defaults=True):
    chips: int = 0
    """A hand changes this only when it ends."""
    due: int = 0
    """Bought or, below zero, taken back. It joins `chips` when its owner is not in a hand."""
    banked: int = 0
    """Out of play, but still in the score. A match may take it below zero."""
    bought_in: int = 0
    buy_in: int | None = None
    """The size that its owner chose, if any."""
    wants_rebuy: bool = False
    score: int | None = None
    """Won or lost in the latest match, if its owner has played in that."""

    @property
    def total(self) -> int:
        return self.chips + self.due

    @property
    def worth(self) -> int:
        return self.chips + self.due + self.banked

    def add(self, amount: int) -> None:
        self.due += amount
        self.bought_in += amount

    def collect(self) -> None:
        """What was to be taken back may have been lost in the hand, and then stays bought in."""
        self.bought_in -= min(self.total, 0)
        self.chips, self.due = max(self.total, 0), 0

    def absorb(self, other: "Stack") -> None:
        """Takes over another's score, and leaves the chips in play as they are."""
        self.banked += other.worth
        self.bought_in += other.bought_in
        if other.score is not None:
            self.score = (self.score or 0) + other.score


class Member(Struct, omit_defaults=True):
    id: str
    name: Name
    """As the table shows it. It differs from every other member's."""
    own_name: Name | None = None
    """What the person called themselves when they were last heard from."""
    avatar: int = 0
    chose_avatar: bool = False
    ai: AiLevel | None = None
    is_bot: bool = False
    """Somebody's own program, which plays over the protocol as a person does."""
    filler: bool = False
    """An AI player who is here only to fill a chair."""
    gone_since: float | None = None

    status: SeatStatus = "watching"
    chair: int | None = None
    wanted_chair: int | None = None
    idle_since: float | None = None
    """Since when a chair has been held by someone who is not playing."""

    stack: Stack = field(default_factory=Stack)
    refill: int = 0
    """Free coins of which the player has not been told yet."""
    played: bool = False
    owes_blind: bool = False
    place: int | None = None
    timeouts: int = 0
    bank_used: float = 0.0

    top_up: bool = False
    auto_muck: bool = True
    auto_deal: bool = True
    auto_skip: bool = True
    speed: Speed = "normal"
    straddles: bool = False
    """Once, when next on the big blind's left."""
    done: list[str] = []
    """The ids of the latest commands."""

    @property
    def connected(self) -> bool:
        return self.gone_since is None

    @property
    def seated(self) -> bool:
        """Has a chair, or is about to."""
        return self.status != "watching"

    @property
    def waiting(self) -> bool:
        return self.seated and self.chair is None

    @property
    def sitting_out(self) -> bool:
        return self.status in ("sitting_out", "away")

    def can_play(self, least_stack: int) -> bool:
        return self.connected and self.status == "playing" and self.stack.chips >= least_stack

    def sit_out(self) -> None:
        if self.status == "playing":
            self.status = "sitting_out"

    def come_back(self) -> None:
        self.timeouts = 0
        if self.sitting_out:
            self.status = "playing"

    def remember(self, command: str) -> None:
        self.done.append(command)
        del self.done[:-IDS_KEPT]


def clockwise(members: Iterable[Member], after: int | None) -> list[Member]:
    """Those who have a chair, from the left of chair `after`."""
    start = -1 if after is None else after
    places = [((m.chair <= start, m.chair), m) for m in members if m.chair is not None]
    return [member for _, member in sorted(places, key=lambda place: place[0])]
