"""The eight choices of a turn, and the record in which a turn is worked out."""

from __future__ import annotations

from typing import Any, TypeAlias

import numpy as np

from mudan.bots.zhajinhua.ranges.buckets import BUCKETS
from mudan.bots.zhajinhua.ranges.table import (
    CALL,
    COMPARE,
    FOLD,
    LOOK,
    RAISE,
    Table,
    Units,
    beats_the_rest,
    cost,
    is_short,
    strangeness,
)
from mudan.jit.cache import kernel
from mudan.jit.simd import load, store, total

# To decline is to look where that is allowed, since a look is free, and otherwise to fold.
DECLINES, CALLS, COMPARES_STRONGEST, COMPARES_WEAKEST, FIRST_RAISE = range(5)
RAISES = 4
CHOICES = FIRST_RAISE + RAISES

CURVES = 16
WIDTH = CHOICES * CURVES
HIDDEN_LAYERS = 3

TURN = np.dtype(
    [
        # The network's inputs, each hidden layer's outputs, and the two heads' outputs.
        ("signals", "f4", (HIDDEN_LAYERS + 3, WIDTH)),
        ("curves", "f4", (CURVES, BUCKETS)),
        # By choice and bucket. A value is what the player gains from here on.
        *[(name, "f4", (CHOICES, BUCKETS)) for name in ("scores", "chances", "values")],
        # By bucket, the chance of beating everyone.
        ("equity", "f4", BUCKETS),
        *[(name, "i8") for name in ("seat", "seen", "rivals", "strongest", "weakest")],
        *[(name, "f8") for name in ("pot", "strangeness")],
        ("cost", "f8", CHOICES),
        *[(name, "i8", CHOICES) for name in ("move", "detail")],
        # Whether a choice is on offer, ends the hand, and has a value that needs no network.
        *[(name, "u1", CHOICES) for name in ("open", "ends", "exact")],
        ("firing", "u1", WIDTH),
    ],
    align=True,
)
Turn: TypeAlias = Any  # One record of type TURN.


@kernel(_nrt=False)
def list_choices(now: Table, units: Units, turn: Turn) -> None:
    """Fills in what the seat to act may do. A choice that repeats another is not open."""
    seat = turn.seat = now.seat
    turn.seen, turn.pot, turn.strangeness = now.seen[seat], now.pot, strangeness(now)
    store(turn.equity, 0, beats_the_rest(now, seat, seat))
    _rank_rivals(now, turn)

    may_look = not now.seen[seat] and now.round > now.blind_rounds
    may_compare = now.round >= now.compare_from
    _offer(now, units, turn, DECLINES, LOOK if may_look else FOLD, 0, True)
    _offer(now, units, turn, CALLS, CALL, 0, True)
    _offer(now, units, turn, COMPARES_STRONGEST, COMPARE, turn.strongest, may_compare)
    two_targets = may_compare and turn.weakest != turn.strongest
    _offer(now, units, turn, COMPARES_WEAKEST, COMPARE, turn.weakest, two_targets)

    # With more than four steps to go, the four raises are spread evenly over them.
    higher, above = now.top_step - now.step, now.top_step + 1
    for size in range(RAISES - 1, -1, -1):
        step = min(now.step + 1 + size * max(higher - 1, 0) // (RAISES - 1), now.top_step)
        is_new = now.step < step < above and not turn.ends[CALLS]
        _offer(now, units, turn, FIRST_RAISE + size, RAISE, step, is_new)
        above = step


@kernel(_nrt=False)
def _offer(
    now: Table, units: Units, turn: Turn, choice: int, move: int, detail: int, allowed: bool
) -> None:
    seat, amount = now.seat, cost(now, units, move, detail)
    leaves = move in (FOLD, COMPARE) or (move == CALL and is_short(now, units))
    is_last_turn = now.round == now.max_rounds
    for later in range(seat + 1, now.seats):
        is_last_turn &= not now.live[later]
    ends = move != LOOK and (
        (leaves and turn.rivals == 1) or is_last_turn or amount >= now.cap - now.paid[seat]
    )
    turn.move[choice], turn.detail[choice], turn.cost[choice] = move, detail, amount
    turn.open[choice] = allowed and amount <= now.stack[seat]
    turn.ends[choice] = ends
    turn.exact[choice] = ends or (leaves and move != COMPARE)


@kernel(_nrt=False)
def _rank_rivals(now: Table, turn: Turn) -> None:
    """Among equals, the strongest is the next to act and the weakest is the last."""
    turn.rivals, most, least = 0, -1.0, 2.0
    for ahead in range(1, now.seats):
        seat = (now.seat + ahead) % now.seats
        if now.live[seat]:
            turn.rivals += 1
            # Rounding keeps the last bit of a sum from deciding between equal ranges.
            strength = round(1e5 * total(load(now.ranges, seat) * load(now.beats_random, 0))) / 1e5
            if strength > most:
                most, turn.strongest = strength, seat
            if strength <= least:
                least, turn.weakest = strength, seat
