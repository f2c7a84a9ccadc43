"""What a table asks of its format. A format is stored with the table, and keeps its own state."""

from collections.abc import Mapping
from typing import ClassVar

from msgspec import Struct

from mudan.room.hand.deal import Deal
from mudan.room.people.member import Member
from mudan.room.people.roster import Roster
from mudan.room.protocol.messages import Level, Progress, Status, TournamentTable
from mudan.room.settings import FormatName, HomeOption, Settings
from mudan.room.steps import Step


class Format(Struct, kw_only=True):
    name: ClassVar[FormatName]
    needs_start: ClassVar[bool] = False
    """Whether the host starts it afresh when the room changes to it."""
    sells_chips: ClassVar[bool] = True
    folds_the_absent: ClassVar[bool] = False
    """Whether those who are away fold though a check is free, since they are dealt in unasked."""
    teaches: ClassVar[bool] = False
    """Whether a player may reveal a hand's cards, call for the next, and skip though watched."""
    home_options: ClassVar[tuple[HomeOption, ...]] = ("rabbit_hunt", "winner_deals")
    """The home-game options that it allows."""
    most_people: ClassVar[int] = 10
    first_deal_seconds: ClassVar[float] = 1.0
    extra_result_seconds: ClassVar[float] = 0.0

    started: bool = False
    paused: bool = False
    """By the host."""
    awaited: int = 0
    """How many more people must come back before play goes on by itself."""

    @property
    def is_paused(self) -> bool:
        return self.paused or self.awaited > 0

    @property
    def status(self) -> Status | None:
        """Why nothing is being dealt, unless that is only for want of players."""
        if not self.started:
            return "new"
        return "paused" if self.is_paused else None

    @property
    def event(self) -> int | None:
        """The number of the tournament or match that is under way."""
        return None

    @property
    def tournament(self) -> TournamentTable | None:
        """The tournament of which this table is a part, if that has a director."""
        return None

    @property
    def is_closed(self) -> bool:
        """Whether nobody may join now, and leaving is final."""
        return self.event is not None

    def start(self, step: Step, roster: Roster, settings: Settings, next_event: int) -> None:
        self.started = True

    def resume(self) -> None:
        self.paused, self.awaited = False, 0

    def end_early(self, step: Step, host: Member) -> None:
        """The host wants no hand after this one, in a format that counts its hands."""

    def players(self, roster: Roster, least_stack: int) -> list[Member]:
        """Those who would be dealt in now."""
        raise NotImplementedError

    def can_deal(self, roster: Roster, least_stack: int, last: Deal | None) -> bool:
        raise NotImplementedError

    def level(self, now: float) -> Level | None:
        """The stakes of the next hand, if they are not those of the settings."""
        return None

    def progress(self, settings: Settings, *, in_hand: bool) -> Progress | None:
        """How far play has got, in a format that counts its hands."""
        return None

    def attend(self, step: Step, roster: Roster) -> None:
        """Called after every change, so that a format can pause when its players have gone."""

    def keep_time(self, now: float, *, running: bool) -> float | None:
        """Starts or stops the format's own clock, and returns when that next matters."""
        return None

    def before_deal(self, roster: Roster) -> None:
        """A hand is about to be dealt from the stacks as this leaves them."""

    def after_hand(self, step: Step, roster: Roster, before: Mapping[str, int]) -> None:
        """The pot has been paid. `before` has the stacks with which the hand began."""

    def between_hands(self, step: Step, roster: Roster, settings: Settings) -> None:
        """Called after every change while no hand is in play, with any new settings in force."""

    def withdraw(self, step: Step, roster: Roster, member: Member) -> None:
        """The member is about to leave their chair."""

    def check_change(self, old: Settings, new: Settings) -> None:
        """Refuses new settings under which this format would go on, if it cannot."""

    def call_off(self, step: Step, roster: Roster) -> None:
        """The room changes to another format."""
