"""A compiled table for self-play. The tests play it and the engine side by side.

One thing is left out: 2-3-5 beating trips, which two given hands meet once in 80,000 deals.
"""

from __future__ import annotations

from typing import Any, TypeAlias

import numpy as np
from numba.extending import register_jitable

from mudan.bots.zhajinhua import features, situation
from mudan.bots.zhajinhua.features import (
    COMPARES_STRONGEST,
    COMPARES_WEAKEST,
    FOLDS,
    LOOKS,
    step_after,
)
from mudan.bots.zhajinhua.situation import note_compare, note_payment, price, rivals
from mudan.odds.cache import kernel

for _shared in (
    situation.price,
    situation.rivals,
    situation.note_payment,
    situation.note_compare,
    situation.chance,
    features.step_after,
    features.open_choices,
    features.describe,
    features._share,
):
    register_jitable(error_model="numpy", _nrt=False)(_shared)

SEATS = 10
MOST_STEPS = 8

# A Situation's fields, then the secrets: each hand's percentile, and what it took from the pot.
TABLE = np.dtype(
    [
        ("units", "f8", MOST_STEPS),
        *[(name, "f8") for name in ("cap", "pot")],
        *[(name, "i8") for name in ("top_step", "max_rounds", "compare_from", "compare_cost")],
        *[(name, "i8") for name in ("blind_rounds", "seats", "seat", "round", "step")],
        *[(name, "f8", SEATS) for name in ("stack", "paid", "power", "hand", "won")],
        *[(name, "u1", SEATS) for name in ("live", "seen")],
        ("over", "?"),
    ],
    align=True,
)
Table: TypeAlias = Any  # One record of type TABLE.


@kernel(_nrt=False)
def play(now: Table, choice: int) -> None:
    """Make one of the open choices for the seat to act."""
    seat = now.seat
    if choice == LOOKS:
        now.seen[seat] = True
        return
    if choice == FOLDS:
        now.live[seat] = False
    elif choice in (COMPARES_STRONGEST, COMPARES_WEAKEST):
        _, _, strongest, weakest = rivals(now)
        other = strongest if choice == COMPARES_STRONGEST else weakest
        note_payment(now, price(now, now.units[now.step] * now.compare_cost), False)
        if now.hand[seat] > now.hand[other]:
            note_compare(now, seat, other)
        else:
            note_compare(now, other, seat)
    elif price(now, now.units[now.step]) > now.stack[seat]:
        _go_all_in(now)
    else:
        step = step_after(now, choice)
        note_payment(now, price(now, now.units[step]), step > now.step)
        now.step = step
    _pass_turn(now)


@kernel(_nrt=False)
def _go_all_in(now: Table) -> None:
    seat = now.seat
    note_payment(now, now.stack[seat], False)
    for other in range(now.seats):
        if other != seat and now.live[other] and now.hand[other] >= now.hand[seat]:
            now.live[seat] = False
            return
    for other in range(now.seats):
        now.live[other] = other == seat


@kernel(_nrt=False)
def _pass_turn(now: Table) -> None:
    capped = now.paid[now.seat] >= now.cap
    while True:
        now.seat += 1
        if now.seat == now.seats:
            now.seat = 0
            now.round += 1
        if now.live[now.seat]:
            break
    if capped or now.round > now.max_rounds or rivals(now)[0] == 0:
        _show_down(now)


@kernel(_nrt=False)
def _show_down(now: Table) -> None:
    best, winners = 0.0, 0
    for seat in range(now.seats):
        if now.live[seat] and now.hand[seat] >= best:
            winners = winners + 1 if now.hand[seat] == best else 1
            best = now.hand[seat]
    for seat in range(now.seats):
        if now.live[seat] and now.hand[seat] == best:
            now.won[seat] = now.pot / winners
    now.over = True
