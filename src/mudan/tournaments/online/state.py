"""What a tournament keeps beside its tables' logs. A new field needs a default."""

from typing import Literal

import msgspec
from msgspec import Struct

from mudan.room.protocol.messages import Name
from mudan.room.record import check_version
from mudan.room.settings import AiLevel
from mudan.tournaments import places
from mudan.tournaments.online.clock import LevelClock
from mudan.tournaments.online.plan import TournamentPlan
from mudan.tournaments.structure import MOST_ENTRANTS

VERSION = 1
SAVED_EVERY = 15.0
"""Seconds. A running clock is stored at least so often."""

Stage = Literal["registering", "running", "paused", "finished", "cancelled"]


class Entrant(Struct, omit_defaults=True):
    player: str
    name: Name
    ai: AiLevel | None = None
    chips: int = 0
    """As of their table's last finished hand."""
    table: int | None = None
    entries: int = 1
    out: bool = False
    expected_until: float | None = None
    """Someone who has been moved counts as here until then, while they follow."""


class TournamentState(Struct, kw_only=True):
    version: int = VERSION
    id: str
    plan: TournamentPlan
    host: str | None
    club: str | None = None
    entrants: dict[str, Entrant] = {}
    barred: list[str] = []
    """Those who may not enter again."""
    connected: dict[str, Name] = {}
    """Everyone who is at one of its tables, in a chair or watching."""

    clock: LevelClock | None = None
    """None until the start."""
    tables: list[int] = []
    tables_made: int = 0
    knockouts: list[dict[str, int]] = []
    pooled: dict[str, int] = {}
    """Knocked out hand for hand, while another table is still playing that hand."""
    hand_for_hand: bool = False
    forfeited: int = 0
    """Chips that were taken out of play with those who left."""

    opened_at: float | None = None
    """Since when the first deal has waited for people to reach their tables."""
    alone_at: float | None = None
    """Since when the last player has waited for someone to enter again."""
    watched_until: float = 0.0
    """The seconds that had been played when somebody was last at a table."""
    paused: bool = False
    awaited: int = 0
    excused: bool = False
    called_off: bool = False
    ending: Literal["finished", "cancelled"] | None = None

    at: float = 0.0
    wall: float = 0.0
    """The time of the last stored step, on the clock of durations and as a time of day."""

    def to_bytes(self) -> bytes:
        return msgspec.msgpack.encode(self)

    @staticmethod
    def from_bytes(data: bytes) -> "TournamentState":
        check_version(data, VERSION)
        return msgspec.msgpack.decode(data, type=TournamentState)

    @property
    def status(self) -> Stage:
        if self.ending or self.clock is None:
            return self.ending or "registering"
        return "paused" if self.paused or self.awaited else "running"

    @property
    def still_in(self) -> list[Entrant]:
        return [entrant for entrant in self.entrants.values() if not entrant.out]

    @property
    def chips_issued(self) -> int:
        return self.plan.chips * sum(entrant.entries for entrant in self.entrants.values())

    @property
    def has_a_field(self) -> bool:
        return self.plan.field_size(len(self.entrants)) >= 2

    @property
    def starts_at(self) -> float | None:
        """When it will start by itself. It waits for a person, and for someone to play against."""
        is_ready = self.status == "registering" and self.entrants and self.has_a_field
        return self.plan.starts_at if is_ready else None

    def is_entry_open(self, now: float) -> bool:
        if self.ending or self.called_off or self.clock is None:
            return self.status == "registering"
        level, _ = self.clock.schedule.level_at(self.clock.play.elapsed(now))
        return level <= self.plan.levels.late_entry

    def refusal(self, player: str, now: float) -> str | None:
        """The code of the error for which a person who is not still in cannot enter."""
        entrant = self.entrants.get(player)
        if not self.is_entry_open(now):
            return "entry_closed"
        if player in self.barred:
            return "entry_barred"
        if entrant is None:
            return "tournament_full" if len(self.entrants) >= MOST_ENTRANTS else None
        return "no_reentry" if entrant.entries > self.plan.levels.reentries else None

    def places(self, now: float) -> dict[str, int]:
        """Those that are final."""
        if self.is_entry_open(now):
            return {}
        return places.places(self.knockouts, len(self.still_in) + len(self.pooled))
