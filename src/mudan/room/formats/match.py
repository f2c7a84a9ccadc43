"""A match: so many hands, each from the starting chips, and the best score wins."""

from collections.abc import Mapping
from typing import ClassVar

from msgspec import Struct

from mudan.errors import MudanError
from mudan.games import GameName
from mudan.room.formats.ring import RingFormat
from mudan.room.people.member import Member
from mudan.room.people.roster import Roster
from mudan.room.protocol.messages import Progress, Status
from mudan.room.settings import FormatName, HomeOption, Settings
from mudan.room.steps import Result, Step
from mudan.tournaments import places


class Series(Struct):
    """The hands of the latest match."""

    event: int
    game: GameName
    chips: int
    played: int = 0
    is_ending: bool = False
    """The host has ended it, and only the hand in play is left."""
    is_over: bool = False


class MatchFormat(RingFormat, kw_only=True, tag="match"):
    """People come and go as in a ring game. Whoever has been dealt in has a score, and a place."""

    name: ClassVar[FormatName] = "match"
    needs_start: ClassVar[bool] = True
    sells_chips: ClassVar[bool] = False
    home_options: ClassVar[tuple[HomeOption, ...]] = ("run_it_twice", "rabbit_hunt", "winner_deals")

    series: Series | None = None

    @property
    def _running(self) -> Series | None:
        return self.series if self.series and not self.series.is_over else None

    @property
    def status(self) -> Status | None:
        return super().status or (None if self._running else "finished")

    @property
    def event(self) -> int | None:
        return self._running.event if self._running else None

    @property
    def is_closed(self) -> bool:
        return False

    def progress(self, settings: Settings, *, in_hand: bool) -> Progress | None:
        if not (settings.match and (series := self.series)):
            return None
        hand = series.played + in_hand
        return Progress(hand, hand if series.is_ending or series.is_over else settings.match.hands)

    def start(self, step: Step, roster: Roster, settings: Settings, next_event: int) -> None:
        if self._running or settings.match is None:
            return
        if len(roster.in_chairs) < 2:
            raise MudanError("too_few_players")
        for member in roster.everyone:
            member.place = member.stack.score = None
        _level(roster.in_chairs, settings.chips)
        self.series, self.started = Series(next_event, settings.game.name, settings.chips), True
        step.notice("room.match_began", count=settings.match.hands)

    def end_early(self, step: Step, host: Member) -> None:
        if (series := self._running) and not series.is_ending:
            series.is_ending = True
            step.notice("room.match_ending", name=host.name)

    def players(self, roster: Roster, least_stack: int) -> list[Member]:
        """Nobody is too short, since every stack is put back before the deal."""
        return super().players(roster, 0)

    def before_deal(self, roster: Roster) -> None:
        if series := self._running:
            _level(roster.in_chairs, series.chips)

    def after_hand(self, step: Step, roster: Roster, before: Mapping[str, int]) -> None:
        if series := self._running:
            series.played += 1
            for player, chips in before.items():
                stack = roster.members[player].stack
                stack.score = (stack.score or 0) + stack.chips - chips

    def between_hands(self, step: Step, roster: Roster, settings: Settings) -> None:
        """A longer match that was chosen during the last hand is in `settings` by now."""
        series, plan = self._running, settings.match
        if series and plan and (series.is_ending or series.played >= plan.hands):
            self._finish(step, roster, series)
        elif self.series:
            self.series.chips = settings.chips  # They may change once it is over.

    def check_change(self, old: Settings, new: Settings) -> None:
        if not (series := self._running):
            return
        for field in "game", "chips":
            if getattr(old, field) != getattr(new, field):
                raise MudanError("match_running", field=field)
        if new.match and new.match.hands <= series.played:
            raise MudanError("match_too_short", count=series.played, field="match.hands")

    def call_off(self, step: Step, roster: Roster) -> None:
        if series := self._running:
            self._finish(step, roster, series)
        if self.series:
            _level([member for member in roster.everyone if member.played], self.series.chips)
        for member in roster.everyone:
            member.stack.score = None

    def _finish(self, step: Step, roster: Roster, series: Series) -> None:
        """Equal scores share the higher place. A match with no hand played leaves no result."""
        series.is_over, self.paused = True, False
        scores = [(m, m.stack.score) for m in roster.everyone if m.stack.score is not None]
        if not scores:
            self.series, self.started = None, False
            return
        event = series.event, self.name, series.game, step.wall
        given = places.place({member.id: score for member, score in scores}, 0)
        for member, score in scores:
            who = member.id, member.name, member.ai
            step.outcome.results.append(
                Result(*event, *who, given[member.id], score, series.played)
            )
        best = max(score for _, score in scores)
        names = [member.name for member, score in scores if score == best]
        step.notice("room.match_won" if best else "room.match_drawn", names=names, count=len(names))


def _level(members: list[Member], chips: int) -> None:
    """The difference is banked, so the room's running score goes on from match to match."""
    for member in members:
        member.stack.banked += member.stack.chips - chips
        member.stack.chips = chips
