"""Heads-up betting with deep stacks, reduced to what the solver needs.

The engine is far too slow to visit three million nodes a thousand times, so the prices are
restated here; the tests walk this tree and the engine side by side. Amounts are in antes.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from mudan.games import Zhajinhua

# A move above CALL is a raise: CALL + n raises the unit to `units[n]`.
FOLD, COMPARE, LOOK, CALL = range(4)
MOST_UNITS = 5
MOVES = CALL + MOST_UNITS

# A line of play is named by a number with one digit, 1 to 6, for each move that continues a hand.
LINE_BASE = MOVES - LOOK


def extend(line: int, move: int) -> int:
    """The number of the line that follows `line` by `move`. The empty line is 0."""
    return line * LINE_BASE + move - LOOK + 1


class Betting(NamedTuple):
    """Where the betting stands at a turn. Many lines lead to the same one."""

    turn: int = 0
    step: int = 0
    seen: tuple[bool, bool] = (False, False)
    paid: tuple[int, int] = (1, 1)
    just_looked: bool = False

    @property
    def seat(self) -> int:
        return self.turn % 2

    @property
    def round(self) -> int:
        return self.turn // 2 + 1


class End(NamedTuple):
    """What seat 0 gains when its cards are better than, equal to or worse than seat 1's."""

    better: float
    equal: float
    worse: float


def options(game: Zhajinhua, spot: Betting) -> Iterator[tuple[int, Betting | End]]:
    """Every legal move at `spot`, in order, and where it leads."""
    seat = spot.seat
    lost = spot.paid[1] if seat else -spot.paid[0]
    yield FOLD, End(lost, lost, lost)

    if spot.round >= game.compare_from:
        first, second = _pay(game, spot, game.units[spot.step] * game.compare_cost)
        yield COMPARE, End(second, second if seat else -first, -first)

    if not spot.seen[seat] and spot.round > game.blind_rounds:
        seen = (spot.seen[0], True) if seat else (True, spot.seen[1])
        yield LOOK, Betting(spot.turn, spot.step, seen, spot.paid, just_looked=True)

    for step in range(spot.step, len(game.units)):
        move = CALL if step == spot.step else CALL + step
        first, second = paid = _pay(game, spot, game.units[step])
        if paid[seat] == game.cap or spot.turn + 1 == 2 * game.max_rounds:
            yield move, End(second, (second - first) / 2, -first)
        else:
            yield move, Betting(spot.turn + 1, step, spot.seen, paid)


def _pay(game: Zhajinhua, spot: Betting, blind_price: int) -> tuple[int, int]:
    price = blind_price * 2 if spot.seen[spot.seat] else blind_price
    paid = min(spot.paid[spot.seat] + price, game.cap)
    return (spot.paid[0], paid) if spot.seat else (paid, spot.paid[1])
