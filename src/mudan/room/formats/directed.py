"""One table of a tournament that has a director, who says when it deals and who sits at it."""

from collections.abc import Mapping
from typing import ClassVar

from msgspec import field
from msgspec.structs import replace

from mudan.room.formats.base import Format
from mudan.room.hand.deal import Deal
from mudan.room.people.member import Member
from mudan.room.people.roster import Roster
from mudan.room.protocol.messages import Level, Status, TournamentTable
from mudan.room.settings import FormatName
from mudan.room.steps import Step

EVENT = 1
"""Such a table serves one tournament only."""


class DirectedFormat(Format, kw_only=True, tag="directed"):
    name: ClassVar[FormatName] = "tournament"
    sells_chips: ClassVar[bool] = False
    folds_the_absent: ClassVar[bool] = True

    table: TournamentTable | None = None
    told_level: Level | None = None
    told_at: float = 0.0
    is_over: bool = False
    arrivals: list[str] = field(default_factory=list)
    """Those who have not been dealt in here yet."""
    waits: list[str] = field(default_factory=list)
    """The arrivals who are left out of the next hand."""
    gone: dict[str, int] = field(default_factory=dict)
    """Those who have left the tournament since the director last spoke, with their last chips."""

    @property
    def status(self) -> Status | None:
        return "finished" if self.is_over else super().status or "playing"

    @property
    def event(self) -> int | None:
        return EVENT

    @property
    def tournament(self) -> TournamentTable | None:
        return self.table

    def players(self, roster: Roster, least_stack: int) -> list[Member]:
        return [member for member in roster.in_chairs if member.id not in self.waits]

    def can_deal(self, roster: Roster, least_stack: int, last: Deal | None) -> bool:
        return False

    def level(self, now: float) -> Level | None:
        level = self.told_level
        if level is None or not level.running:
            return level
        return replace(level, ms=max(0, level.ms - round(max(0, now - self.told_at) * 1000)))

    def after_hand(self, step: Step, roster: Roster, before: Mapping[str, int]) -> None:
        for member in roster.in_chairs:
            if not member.stack.chips:
                self.withdraw(step, roster, member)

    def withdraw(self, step: Step, roster: Roster, member: Member) -> None:
        self.gone[member.id] = member.stack.chips
        self.vacate(member)

    def vacate(self, member: Member) -> None:
        member.status, member.chair = "watching", None
        member.stack.chips = member.stack.bought_in = 0
        self.arrivals = [player for player in self.arrivals if player != member.id]
