"""The tables that the network practises at: mostly the public one, sometimes anything."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from mudan.bots.zhajinhua.ranges.buckets import Floats
from mudan.bots.zhajinhua.ranges.choices import CALLS, CHOICES
from mudan.bots.zhajinhua.ranges.table import SEATS, new_table
from mudan.bots.zhajinhua.training import strangers
from mudan.bots.zhajinhua.training.practice import EVERYONE, Hands
from mudan.games import Zhajinhua

SEAT_SHARES = {2: 0.1, 3: 0.13, 4: 0.12, 5: 0.46, 6: 0.08, 7: 0.035, 8: 0.025, 9: 0.025, 10: 0.025}
HOUSE_RULE_SHARE = 0.16
RULE_CHANGE_SHARE = 0.3
SHORT_STACK_SHARE = 0.08
# At this share of the tables everyone strays from the strategy. At the rest, one seat does.
WILD_SHARE = 0.12
STRANGER_SHARE = 0.09

MOST_STEPS = 12
_UNITS = [
    (1,),
    (1, 2),
    (1, 5),
    (1, 2, 4),
    (1, 2, 5),
    (1, 2, 5, 10),
    (1, 2, 3, 4, 5),
    (1, 3, 9, 20),
    (1, 2, 5, 10, 20),
    (1, 2, 4, 8, 16, 32),
    (1, 10, 50),
    tuple(range(1, MOST_STEPS + 1)),
]
_PADDED = np.array([units + (0,) * (MOST_STEPS - len(units)) for units in _UNITS])
_HOUSE_RULES = {
    "max_rounds": (1, 2, 3, 4, 5, 6, 8, 15, 20),
    "cap": (5, 10, 20, 30, 50, 60, 200, 500, 1000),
    "compare_from": (1, 1, 3, 3, 4, 5, 6, 30),
    "compare_cost": (2,),
    "blind_rounds": (1, 1, 2, 3, 3, 5, 30),
}


def public(rng: np.random.Generator, seats: NDArray[np.int64]) -> Hands:
    """New hands under the default rules, with deep stacks."""
    game, count = Zhajinhua(), len(seats)
    tables = new_table(game, [2 * game.cap] * SEATS).repeat(count)
    tables["seats"] = tables["pot"] = seats
    tables["live"] = np.arange(SEATS) < seats[:, None]
    units = np.zeros((count, MOST_STEPS))
    units[:, : len(game.units)] = game.units
    return Hands(
        tables, units, np.full(count, EVERYONE), _whims(rng, seats), strangers.draw(rng, count)
    )


def deal(rng: np.random.Generator, count: int) -> Hands:
    """New hands of every sort."""
    seats = rng.choice(list(SEAT_SHARES), count, p=list(SEAT_SHARES.values()))
    hands = public(rng, seats)
    tables = hands.tables

    # The heads-up solution plays the default game, so two seats need the others more.
    oddness = np.where(seats == 2, 3, 1)
    house = rng.random(count) < HOUSE_RULE_SHARE * oddness
    for name, values in _HOUSE_RULES.items():
        changed = house & (rng.random(count) < RULE_CHANGE_SHARE)
        tables[name][changed] = rng.choice(values, changed.sum())
    changed = house & (rng.random(count) < RULE_CHANGE_SHARE)
    hands.units[changed] = rng.choice(_PADDED, changed.sum())
    tables["top_step"] = np.count_nonzero(hands.units, axis=1) - 1

    short = (rng.random(count) < SHORT_STACK_SHARE * oddness)[:, None]
    short = short & (rng.random((count, SEATS)) < rng.uniform(0.2, 1.2, (count, 1)))
    few = np.floor(100 * rng.random((count, SEATS)) ** 1.5)
    tables["stack"] = np.where(short, few, tables["cap"][:, None])

    met = (rng.random(count) < STRANGER_SHARE) & (seats > 2)
    hands.learner[met] = rng.integers(seats[met])
    hands.strangers["sits"][met] = rng.random((met.sum(), SEATS)) < 0.9
    hands.whims[met[:, None] & (np.arange(SEATS) != hands.learner[:, None])] = 0
    return hands


def _whims(rng: np.random.Generator, seats: NDArray[np.int64]) -> Floats:
    """A seat that strays keeps its tastes for the whole hand, as a player with a plan would."""
    count = len(seats)
    strays = np.arange(SEATS) == rng.integers(seats)[:, None]
    strays |= rng.random((count, 1)) < WILD_SHARE
    tastes = rng.exponential(size=(count, SEATS, CHOICES))
    tastes[..., CALLS] *= 1 + 12 * rng.random((count, SEATS)) ** 2
    boldness = np.where(strays, 0.15 * rng.random((count, SEATS)), 0.012)
    return (tastes * boldness[..., None]).astype(np.float32)
