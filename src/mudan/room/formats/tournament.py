"""A friend room's one-table tournament, by the rules that `mudan.tournaments` states for all."""

from collections.abc import Mapping
from math import ceil
from typing import ClassVar

from msgspec import Struct

from mudan.errors import MudanError
from mudan.games import Game
from mudan.room.formats.base import Format
from mudan.room.hand.clock import Clock
from mudan.room.hand.deal import Deal
from mudan.room.people.member import Member
from mudan.room.people.roster import Roster
from mudan.room.protocol.messages import Level, Name, Notice, Status
from mudan.room.settings import FormatName, Settings
from mudan.room.steps import Result, Step
from mudan.text import Phrase
from mudan.tournaments import attendance, places
from mudan.tournaments.structure import Period, Schedule


def level_on(schedule: Schedule, clock: Clock, now: float) -> Level:
    number, left = schedule.level_at(clock.elapsed(now))
    games = schedule.period(number).game, schedule.period(number + 1).game
    return Level(number, *games, ceil(left * 1000), clock.is_running)


def placed(name: Name, place: int) -> Phrase:
    key = "room.tournament_won" if place == 1 else "room.placed"
    return Phrase(key, {"name": name, "place": place})


class Contest(Struct):
    """A tournament that is under way."""

    event: int
    game: Game
    """The first level."""
    level_seconds: int
    most_chips: int
    clock: Clock = Clock()

    def level(self, now: float) -> Level:
        schedule = Schedule((Period(self.game, self.level_seconds),), self.most_chips)
        return level_on(schedule, self.clock, now)


class TournamentFormat(Format, kw_only=True, tag="tournament"):
    name: ClassVar[FormatName] = "tournament"
    needs_start: ClassVar[bool] = True
    sells_chips: ClassVar[bool] = False
    folds_the_absent: ClassVar[bool] = True

    contest: Contest | None = None
    excused: bool = False
    """The host has chosen to go on although none of the people still in is here."""

    @property
    def status(self) -> Status | None:
        return super().status or (None if self.contest else "finished")

    @property
    def event(self) -> int | None:
        return self.contest.event if self.contest else None

    def start(self, step: Step, roster: Roster, settings: Settings, next_event: int) -> None:
        """Everyone in a chair starts level. What they had before stays in their score."""
        entrants, plan = roster.in_chairs, settings.tournament
        if self.contest or plan is None:
            return
        if len(entrants) < 2:
            raise MudanError("too_few_players")
        for member in roster.everyone:
            member.place, member.owes_blind = None, False
        for member in entrants:
            stack = member.stack
            if member.played:
                stack.banked += stack.chips
            else:
                stack.bought_in = 0
            stack.chips = settings.chips
            stack.bought_in += settings.chips
            member.played = True
        most_chips = settings.chips * settings.chairs
        self.contest = Contest(next_event, settings.game, plan.level_seconds, most_chips)
        self.started = self.excused = True
        step.notice("room.tournament_began", count=len(entrants))

    def resume(self) -> None:
        super().resume()
        self.excused = True

    def players(self, roster: Roster, least_stack: int = 1) -> list[Member]:
        """Nobody escapes the blinds by sitting out or by going away."""
        return [member for member in roster.in_chairs if self.contest and member.place is None]

    def can_deal(self, roster: Roster, least_stack: int, last: Deal | None) -> bool:
        """It goes on for someone who plays, and also for someone who only watches."""
        resting = [member.id for member in self.players(roster) if member.sitting_out]
        return not self.status and any(p.connected and p.id not in resting for p in roster.people)

    def level(self, now: float) -> Level | None:
        return self.contest.level(now) if self.contest else None

    def attend(self, step: Step, roster: Roster) -> None:
        """When every person still in has gone, it waits until more than half of them are back."""
        people = [
            m for m in self.players(roster) if not (m.ai or m.is_bot or m.status == "leaving")
        ]
        here = sum(person.connected for person in people)
        if here or not any(each.connected and not each.is_bot for each in roster.people):
            self.excused = False
        waited = self.awaited > 0
        self.awaited = attendance.awaited(len(people), here, waits=waited, excused=self.excused)
        if self.contest and not self.paused and waited != (self.awaited > 0):
            step.notice("room.players_back" if waited else "room.players_gone")

    def keep_time(self, now: float, *, running: bool) -> float | None:
        if contest := self.contest:
            contest.clock = contest.clock.start(now) if running else contest.clock.stop(now)
        return now + (contest.level(now).ms + 1) / 1000 if contest and running else None

    def after_hand(self, step: Step, roster: Roster, before: Mapping[str, int]) -> None:
        """Of those who go out in one hand, whoever began it with more places higher."""
        out = [member for member in self.players(roster) if not member.stack.chips]
        self._place(step, roster, {member.id: before[member.id] for member in out})

    def withdraw(self, step: Step, roster: Roster, member: Member) -> None:
        if any(player is member for player in self.players(roster)):
            self._place(step, roster, {member.id: 0})

    def check_change(self, old: Settings, new: Settings) -> None:
        for field in "game", "chairs", "chips", "tournament":
            if self.contest and getattr(old, field) != getattr(new, field):
                raise MudanError("tournament_running", field=field)

    def call_off(self, step: Step, roster: Roster) -> None:
        if self.contest:
            step.notice("room.tournament_called_off")
            self._place(step, roster, {m.id: m.stack.chips for m in self.players(roster)})

    def _place(self, step: Step, roster: Roster, out: Mapping[str, int]) -> None:
        """Gives the last open places to these players, by these chips."""
        survivors = [member for member in self.players(roster) if member.id not in out]
        given = places.place(out, len(survivors))
        for player in sorted(out, key=out.__getitem__):
            member = roster.members[player]
            member.place = given[player]
            step.emit(Notice(placed(member.name, member.place)))
        if len(survivors) == 1:
            self._place(step, roster, {survivors[0].id: 0})
        elif not survivors and (contest := self.contest):
            self.contest = None
            event = contest.event, self.name, contest.game.name, step.wall
            step.outcome.results += [
                Result(*event, m.id, m.name, m.ai, m.place) for m in roster.everyone if m.place
            ]
