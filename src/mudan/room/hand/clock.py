"""A clock as a value. Starting or stopping one gives another."""

from msgspec import Struct


class Clock(Struct, frozen=True, gc=False):
    seconds: int | None = None
    """What it allows. None counts up without end."""
    bank: float = 0.0
    """Further seconds, which run once those are used up."""
    used: float = 0.0
    started_at: float | None = None
    """None while it is stopped. It may lie in the future."""

    @property
    def is_running(self) -> bool:
        return self.started_at is not None

    @property
    def runs_out_at(self) -> float | None:
        if self.seconds is None or self.started_at is None:
            return None
        return self.started_at + self.seconds + self.bank - self.used

    def start(self, at: float) -> "Clock":
        return self if self.is_running else Clock(self.seconds, self.bank, self.used, at)

    def stop(self, now: float) -> "Clock":
        return Clock(self.seconds, self.bank, self.elapsed(now))

    def elapsed(self, now: float) -> float:
        return self.used + (0 if self.started_at is None else max(0, now - self.started_at))

    def bank_used(self, now: float) -> float:
        return min(self.bank, max(0, self.elapsed(now) - (self.seconds or 0)))
