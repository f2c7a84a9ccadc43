"""What the network is shown of a table, and the curves from which it draws a strategy.

Amounts enter as shares of the pot and rules as distances to the next limit, so that one network
serves every table size, stack and house rule. Each number lies roughly between -2 and 2.
"""

from __future__ import annotations

from math import log

import numpy as np

from mudan.bots.zhajinhua.ranges.buckets import BUCKETS, Floats
from mudan.bots.zhajinhua.ranges.choices import CALLS, COMPARES_STRONGEST, DECLINES, Turn
from mudan.bots.zhajinhua.ranges.table import LOOK, Table, Units, is_short, price
from mudan.jit.cache import kernel
from mudan.jit.simd import Vector, if_positive, larger, load, spread, store, total

# A range is shown by how often these buckets beat it. They are at about the 30th, 60th, 76th,
# 86th, 93rd, 97th, 99th and 99.7th percentiles.
MARKS = np.array([5, 11, 15, 18, 22, 25, 27, 29])
# The curves bend at these chances of beating everyone, and at these places in one's own range.
EQUITY_BENDS = np.array([0, 0.08, 0.2, 0.35, 0.52, 0.7, 0.86, 0.96, 1], np.float32)
RANK_BENDS = np.array([0, 0.35, 0.8, 1], np.float32)
HEIGHTS = np.linspace(-0.5, 0.5, BUCKETS, dtype=np.float32)

# This many rivals are described one by one: all of them, or else the next two and the last two.
DESCRIBED = 4
PER_RIVAL = 6 + len(MARKS)
_RANGES = 38
_RIVALS = _RANGES + 4 * len(MARKS)
_STRANGENESS = _RIVALS + DESCRIBED * PER_RIVAL


@kernel(_nrt=False)
def draw_curves(now: Table, turn: Turn) -> None:
    """A choice's score and value are weighted sums of these curves over the buckets.

    The first is for a blind player, who must treat every hand alike, and the rest for a seen one.
    """
    store(turn.curves, 0, spread(1 - turn.seen))
    equity, rank = load(turn.equity, 0), load(now.beats, turn.seat)
    store(turn.curves, 1, spread(1))
    for n in range(8):
        store(turn.curves, 2 + n, _ramp(equity, EQUITY_BENDS[n], EQUITY_BENDS[n + 1]))
    for n in range(3):
        store(turn.curves, 10 + n, _ramp(rank, RANK_BENDS[n], RANK_BENDS[n + 1]))
    store(turn.curves, 13, load(now.beats, turn.strongest) - equity)
    store(turn.curves, 14, load(now.beats, turn.weakest) - equity)
    store(turn.curves, 15, load(HEIGHTS, 0))


@kernel(_nrt=False)
def describe(now: Table, units: Units, turn: Turn) -> None:
    """Writes the network's inputs. The curves must have been drawn."""
    into = turn.signals[0]
    into[:] = 0
    _describe_betting(now, units, turn, into)
    _describe_rivals(now, units, turn, into)
    into[_STRANGENESS] = 4 * turn.strangeness
    own = load(now.ranges, turn.seat)
    into[_RANGES - 1] = 4 * total(own * load(turn.equity, 0)) - 1.5
    _describe_range(now, turn.seat, into, _RANGES)
    _describe_range(now, turn.strongest, into, _RANGES + 8)
    for n in range(8):
        into[_RANGES + 16 + n] = 2 * turn.equity[MARKS[n]] - 1
        into[_RANGES + 24 + n] = 3 * total(own * load(turn.curves, 2 + n)) - 1


@kernel(_nrt=False)
def _describe_betting(now: Table, units: Units, turn: Turn, into: Floats) -> None:
    seat, pot, unit, top = now.seat, now.pot, units[now.step], units[now.top_step]
    call, to_cap = price(now, seat, unit), now.cap - now.paid[seat]
    rounds_left = now.max_rounds - now.round

    into[0] = 2 * turn.seen - 1
    into[1] = turn.move[DECLINES] == LOOK
    into[2] = log(min(pot, 1000.0)) - 3
    into[3] = 8 * _share(turn.cost[CALLS], pot) - 1.5
    into[4] = log(min(max(pot / unit, 1.0), 100.0)) * 1.5 - 3
    into[5] = min(pot / unit, 40.0) / 10 - 1
    into[6] = 5 * _share(top, pot) - 2
    into[7] = 6 * _share(units[min(now.step + 1, now.top_step)], unit) - 3.5
    into[8] = 2 * unit / top - 1
    into[9] = min(now.top_step - now.step, 4) / 2 - 1
    into[10] = 4 * _share(to_cap, pot) - 3
    into[11] = 2 * call / to_cap
    into[12] = min(to_cap / call, 6.0) / 2 - 3
    into[13] = is_short(now, units)
    into[14] = 3 * _share(call, now.stack[seat]) if now.stack[seat] < to_cap else 0
    into[15] = 3 * _share(pot, now.stack[seat]) if now.stack[seat] < to_cap else 0
    into[16] = 3 / (1 + rounds_left) - 0.3
    into[17] = min(rounds_left, 12) / 3 - 2
    into[18] = min(max(now.compare_from - now.round, 0), 5) / 2
    into[19] = 1.0 - turn.open[COMPARES_STRONGEST]
    into[20] = min(max(now.blind_rounds + 1 - now.round, 0), 4) / 2
    into[21] = now.compare_cost - 1
    into[22] = turn.ends[CALLS]


@kernel(_nrt=False)
def _describe_rivals(now: Table, units: Units, turn: Turn, into: Floats) -> None:
    own, place = load(now.ranges, turn.seat), 0
    into[23] = 1.5 * log(turn.rivals) - 1
    into[24] = turn.rivals == 1
    into[25] = turn.rivals == 2
    into[26] = now.seen[turn.strongest]
    into[27] = now.seen[turn.weakest]
    for ahead in range(1, now.seats):
        seat = (now.seat + ahead) % now.seats
        if not now.live[seat]:
            continue
        call, to_cap = price(now, seat, units[now.step]), now.cap - now.paid[seat]
        shortness = 2 * _share(call, now.stack[seat]) if now.stack[seat] < to_cap else 0.0
        into[28 + now.seen[seat]] += 0.4
        into[30] += 0.4 * (seat > now.seat)
        into[31] += shortness / turn.rivals
        into[32] = max(into[32], 2 * call / to_cap)
        if seat == turn.strongest:
            into[33] = 2 * place / turn.rivals
            into[34] = place == turn.rivals - 1
        if seat == turn.weakest:
            into[35] = 2 * place / turn.rivals
        into[36] += (1 - total(own * load(now.beats, seat))) / 2

        skipped = max(turn.rivals - DESCRIBED, 0)
        if not DESCRIBED // 2 <= place < DESCRIBED // 2 + skipped:
            at = _RIVALS + PER_RIVAL * (place if place < DESCRIBED // 2 else place - skipped)
            into[at] = 1
            into[at + 1] = now.seen[seat]
            into[at + 2] = seat > now.seat
            into[at + 3] = 2 * call / to_cap
            into[at + 4] = shortness
            into[at + 5] = 4 * total(own * load(now.beats, seat)) - 2
            _describe_range(now, seat, into, at + 6)
        place += 1


@kernel(_nrt=False)
def _describe_range(now: Table, seat: int, into: Floats, at: int) -> None:
    """How much harder it is to beat than a random hand."""
    for n in range(len(MARKS)):
        into[at + n] = (2 + n * n / 12) * (now.beats_random[MARKS[n]] - now.beats[seat, MARKS[n]])


@kernel(_nrt=False)
def _ramp(chance: Vector, start: float, end: float) -> Vector:
    """Zero up to `start`, rising evenly to one at `end`."""
    zero, one = spread(0), spread(1)
    risen = (chance - spread(start)) * spread(1 / (end - start))
    return if_positive(risen - one, one, larger(risen, zero))


@kernel(_nrt=False)
def _share(part: float, rest: float) -> float:
    return part / (part + rest)
