"""The clock of levels and breaks (rule 6 of docs/rules.md)."""

from msgspec import Struct
from msgspec.structs import replace

from mudan.room.formats.tournament import level_on
from mudan.room.hand.clock import Clock
from mudan.room.protocol.messages import Level
from mudan.tournaments.structure import Schedule


class LevelClock(Struct):
    schedule: Schedule
    play: Clock = Clock()
    rest: Clock | None = None
    """The break that is due or under way."""
    rested_after: int = 0
    """The level that the latest break followed."""

    @property
    def is_running(self) -> bool:
        return (self.rest or self.play).is_running

    def level(self, now: float) -> Level:
        level = level_on(self.schedule, self.play, now)
        if (rest := self.rest) is None:
            return level
        ms = max(0, int(((rest.seconds or 0) - rest.elapsed(now)) * 1000))
        return replace(level, ms=ms, running=rest.is_running, on_break=True)

    def stop(self, now: float) -> None:
        self.play, self.rest = self.play.stop(now), self.rest and self.rest.stop(now)

    def keep_time(self, now: float, *, running: bool, in_hand: bool) -> None:
        """A level's time stops when its break is due, and the break starts when no hand is left."""
        if self.rest is None:
            self._call_break(now)
        elif self.rest.elapsed(now) >= (self.rest.seconds or 0):
            self.rest = None
        if not running:
            self.stop(now)
        elif self.rest is None:
            self.play = self.play.start(now)
        elif not in_hand:
            self.rest = self.rest.start(now)

    def _call_break(self, now: float) -> None:
        played, ends = self.play.elapsed(now), 0
        for level, period in enumerate(self.schedule.periods, 1):
            if (ends := ends + period.seconds) > played:
                return
            if period.break_seconds and level > self.rested_after:
                self.play, self.rest = Clock(used=ends), Clock(period.break_seconds)
                self.rested_after = level
                return
