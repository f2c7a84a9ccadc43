"""The clock on the wall. It follows the time of day, as real play goes on without the server."""

from msgspec import Struct

from mudan.tournaments.structure import Schedule

LAST_LEVEL = 200
"""A clock that was left running stops at the end of this level."""
_LONGEST_SECONDS = 86_400


class WallClock(Struct, frozen=True):
    level: int
    on_break: bool
    """Whether it is in the break that follows `level`."""
    left: float
    """The seconds that were left at `since`."""
    since: float | None = None
    """Seconds since 1970, or None while it stands."""

    def at(self, schedule: Schedule, now: float) -> "WallClock":
        if self.since is None:
            return self
        level, on_break = self.level, self.on_break
        left = self.left - max(0, now - self.since)
        while left <= 0:
            rest = schedule.period(level).break_seconds
            if rest and not on_break:
                on_break, left = True, left + rest
            elif level >= LAST_LEVEL:
                return WallClock(level, on_break, 0)
            else:
                level, on_break = level + 1, False
                left += schedule.period(level).seconds
        return WallClock(level, on_break, left, now)

    def started(self, now: float) -> "WallClock":
        return WallClock(self.level, self.on_break, self.left, now)

    def stopped(self) -> "WallClock":
        return WallClock(self.level, self.on_break, self.left)

    def longer(self, seconds: int) -> "WallClock":
        """Taking time off leaves at least a second, so that it never skips a level."""
        left = min(max(1, self.left + seconds), _LONGEST_SECONDS)
        return WallClock(self.level, self.on_break, left, self.since)

    def moved_to(self, schedule: Schedule, level: int, *, on_break: bool) -> "WallClock":
        """To the start of a level, or of the break after it if it has one."""
        period = schedule.period(level)
        rests = on_break and period.break_seconds > 0
        seconds = period.break_seconds if rests else period.seconds
        return WallClock(level, rests, seconds, self.since)
