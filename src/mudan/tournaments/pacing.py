"""How fast the stakes must rise for a tournament to end on time, in amounts that chips can make."""

from math import log
from typing import NamedTuple

# The usual set of tournament chips.
CHIPS = sorted(
    [1, 5, 25, 100, 500, *(n * 1000**k for k in range(1, 5) for n in (1, 5, 25, 100, 500))]
)
_ROUND = sorted(
    {*range(1, 9)}
    | {n * 10**k for k in range(13) for n in (10, 12, 15, 16, 20, 25, 30, 40, 50, 60, 80)}
)
_OPENING = sorted(n * 10**k for k in range(10) for n in (1, 2, 5))
_LENGTHS = (
    *(3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 45, 50, 75, 90),
    *(
        60 * n
        for n in (1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 25, 30, 40, 45, 50, 60, 75, 90, 120)
    ),
)
_USUAL_GROWTH = 1.45
# By a rule of thumb, a tournament ends when all its chips would pay for this many rounds of hands.
ROUNDS_AT_THE_END = 14
_BREAK_SECONDS = 300
_PLAY_BETWEEN_BREAKS = 3_600


class Rung(NamedTuple):
    stake: int
    seconds: int
    break_seconds: int


def pace(minutes: int, chips: int, field: int, round_cost: float, *, halved: bool) -> list[Rung]:
    """A round of hands costs `round_cost` stakes. With `halved`, half a stake is posted too."""
    parts = 2 if halved else 1
    depth = (50 if minutes < 45 else 100 if minutes < 240 else 200) * (1 if halved else 2)
    openings = [n for n in _OPENING if n % parts == 0]
    first = min(openings, key=lambda n: abs(log(n * depth / chips)))
    last = max(chips * field / (ROUNDS_AT_THE_END * round_cost), 4 * first)
    chip = max(chip for chip in CHIPS if first // parts % chip == 0)
    amounts = [n for n in _ROUND if n % (chip * parts) == 0]

    def ladder(length: int) -> list[Rung]:
        breaks = _breaks(60 * minutes, length)
        stakes = _climb(first, last, len(breaks), amounts)
        return [Rung(stake, length, rest) for stake, rest in zip(stakes, breaks, strict=True)]

    def miss(rungs: list[Rung]) -> float:
        lasts = sum(rung.seconds + rung.break_seconds for rung in rungs)
        growth = log(rungs[-1].stake / first) / (len(rungs) - 1)
        return (
            4 * abs(log(lasts / (60 * minutes)))
            + abs(log(rungs[-1].stake / last))
            + 2 * abs(growth - log(_USUAL_GROWTH))
        )

    return min((ladder(n) for n in _LENGTHS if 3 <= 60 * minutes / n <= 30), key=miss)


def _breaks(total: int, length: int) -> list[int]:
    """The break after each level that fits. None comes just before the end."""
    breaks: list[int] = []
    played = 0
    while total >= length / 2:
        total, played = total - length, played + length
        rests = played >= _PLAY_BETWEEN_BREAKS and total >= max(length, 1_200) + _BREAK_SECONDS
        breaks.append(_BREAK_SECONDS if rests else 0)
        if rests:
            total, played = total - _BREAK_SECONDS, 0
    return breaks


def _climb(first: int, last: float, levels: int, amounts: list[int]) -> list[int]:
    """Each step is between a fifth more and double, as near as can be to an even climb."""
    stakes = [first]
    for left in range(levels - 1, 0, -1):
        now = stakes[-1]
        aim = now * (last / now) ** (1 / left)
        steps = [n for n in amounts if 6 * now <= 5 * n <= 10 * now]
        stakes.append(min((abs(log(n / aim)), n) for n in steps)[1])
    return stakes
