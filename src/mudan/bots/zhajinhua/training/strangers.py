"""Players who ignore what the betting says, and go by their own cards and the price.

Balanced play is safe from any one opponent, but not from a table full of these: it would read
their raising wars as trips against trips. Self-play alone would never meet such a table.
"""

from __future__ import annotations

from typing import Any

import numpy as np

from mudan.bots.zhajinhua.ranges.buckets import BUCKETS
from mudan.bots.zhajinhua.ranges.choices import (
    CALLS,
    CHOICES,
    COMPARES_STRONGEST,
    DECLINES,
    FIRST_RAISE,
    Turn,
)
from mudan.bots.zhajinhua.ranges.table import LOOK, SEATS, Records, Table
from mudan.jit.cache import kernel

# A turn among strangers counts this much, times the table's strangeness. Until two of them have
# shown themselves it teaches nothing, or one opponent could pose as them and be played loosely.
STRANGER_WEIGHT = 0.5

# It looks in a set round. Judged against random hands, it raises with `raises` times its even
# share of the pot, and stays in with `stays` times the pot odds. It then compares at a set rate.
STRANGER = np.dtype(
    [
        *[(name, "f8") for name in ("looks", "raises", "stays", "compares")],
        ("goes_to_top", "u1"),
        ("sits", "u1", SEATS),
    ],
    align=True,
)


def draw(rng: np.random.Generator, count: int) -> Records:
    """A kind of stranger for each table, who does not yet sit in any seat."""
    strangers = np.zeros(count, STRANGER)
    strangers["looks"] = rng.choice([1, 1, 1, 1, 1, 2, 3, 99], count)
    strangers["raises"] = rng.uniform(-0.3, 2.4, count)
    strangers["stays"] = rng.uniform(0, 2, count)
    strangers["compares"] = rng.choice([0, 0, 0, 0.3, 0.8], count)
    strangers["goes_to_top"] = rng.random(count) < 0.25
    return strangers


@kernel(_nrt=False)
def play_as(stranger: Any, now: Table, turn: Turn) -> None:
    """Puts the stranger's chances in place of the turn's."""
    raises = CALLS
    for choice in range(FIRST_RAISE, CHOICES):
        if turn.open[choice] and (raises == CALLS or stranger.goes_to_top):
            raises = choice
    pot_odds = turn.cost[CALLS] / (turn.pot + turn.cost[CALLS])
    compares = stranger.compares * turn.open[COMPARES_STRONGEST]

    turn.chances[:] = 0
    for bucket in range(BUCKETS):
        equity = now.beats_random[bucket] ** turn.rivals if turn.seen else 1 / (turn.rivals + 1)
        if turn.move[DECLINES] == LOOK and now.round >= stranger.looks:
            turn.chances[DECLINES, bucket] = 1
        elif equity * (turn.rivals + 1) >= stranger.raises:
            turn.chances[raises, bucket] = 1
        elif equity >= stranger.stays * pot_odds or not turn.seen:
            turn.chances[CALLS, bucket] = 1 - compares
            turn.chances[COMPARES_STRONGEST, bucket] = compares
        else:
            turn.chances[DECLINES, bucket] = 1
