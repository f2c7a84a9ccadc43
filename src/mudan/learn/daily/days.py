"""Days are UTC dates in ISO form, so every node agrees on them and they sort as text."""

import datetime

_SECONDS = 86_400


def day_of(now: float) -> str:
    return datetime.datetime.fromtimestamp(max(now, 0), datetime.UTC).date().isoformat()


def oldest_open(now: float) -> str:
    """A try may be finished on the day after it began, so midnight cuts none short."""
    return day_of(now - _SECONDS)


def next_day_at(now: float) -> float:
    return (now // _SECONDS + 1) * _SECONDS
