"""One learner among AI players, who may take their time over each result."""

from typing import ClassVar

from mudan.room.formats.ring import RingFormat
from mudan.room.hand.deal import Deal
from mudan.room.people.roster import Roster
from mudan.room.settings import FormatName


class PracticeFormat(RingFormat, kw_only=True, tag="practice"):
    name: ClassVar[FormatName] = "practice"
    teaches: ClassVar[bool] = True
    most_people: ClassVar[int] = 1
    first_deal_seconds: ClassVar[float] = 0.0
    extra_result_seconds: ClassVar[float] = 3.0

    def can_deal(self, roster: Roster, least_stack: int, last: Deal | None) -> bool:
        if last and not last.dismissed:
            dealt = {seat.player for seat in last.seats}
            if last.revealed or any(not m.auto_deal and m.id in dealt for m in roster.in_chairs):
                return False
        return super().can_deal(roster, least_stack, last)
