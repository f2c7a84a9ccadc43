"""A ring game, where players come and go, and only those who are there are dealt in."""

from typing import ClassVar, get_args

from mudan.room.formats.base import Format
from mudan.room.hand.deal import Deal
from mudan.room.people.member import Member
from mudan.room.people.roster import Roster
from mudan.room.settings import FormatName, HomeOption


class RingFormat(Format, kw_only=True, tag="ring"):
    name: ClassVar[FormatName] = "ring"
    home_options: ClassVar[tuple[HomeOption, ...]] = get_args(HomeOption)

    def players(self, roster: Roster, least_stack: int) -> list[Member]:
        return [member for member in roster.in_chairs if member.can_play(least_stack)]

    def can_deal(self, roster: Roster, least_stack: int, last: Deal | None) -> bool:
        """AI players never play on by themselves."""
        players = self.players(roster, least_stack)
        return not self.status and len(players) > 1 and any(not player.ai for player in players)
