"""The tables that the policy practises at: mostly the public ones, sometimes anything."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from mudan.bots.zhajinhua.training.table import MOST_STEPS, SEATS, TABLE
from mudan.games import Zhajinhua

Records = NDArray[np.void]

SEAT_SHARES = {2: 0.2, 3: 0.12, 4: 0.1, 5: 0.44, 6: 0.05, 7: 0.03, 8: 0.02, 9: 0.02, 10: 0.02}
HOUSE_RULE_SHARE = 0.2
RULE_CHANGE_SHARE = 0.35
SHORT_STACK_SHARE = 0.12
STRANGER_SHARE = 0.15
PROBE_SHARE = 0.6

_UNITS = [
    (1,),
    (1, 2),
    (1, 2, 5),
    (1, 2, 3, 4, 5),
    (1, 3, 9, 20),
    (1, 2, 4, 8, 16, 32),
    (1, 10, 50),
]
_HOUSE_RULES = {
    "max_rounds": (1, 2, 3, 5, 7, 15, 20),
    "cap": (5, 10, 20, 50, 200, 500),
    "compare_from": (1, 3, 4, 6, 30),
    "compare_cost": (2,),
    "blind_rounds": (1, 2, 3, 5),
}

# Who sits in each seat. A stranger plays by rote. It looks in a set round, folds below one
# percentile, and raises or compares at set rates. Self-play alone would never meet a
# player who cannot be bluffed.
POLICY, PROBE, STRANGER = range(3)
COMPANY = np.dtype(
    [("roles", "u1", SEATS), *[(name, "f8") for name in ("looks", "folds", "raises", "compares")]],
    align=True,
)


def public(
    rng: np.random.Generator, percentiles: NDArray[np.float64], seats: NDArray[np.int64]
) -> Records:
    """New hands under the default rules. `percentiles` is indexed by three card numbers."""
    tables, game = np.zeros(len(seats), TABLE), Zhajinhua()
    for name in _HOUSE_RULES:
        tables[name] = getattr(game, name)
    tables["units"][:, : len(game.units)] = game.units
    tables["top_step"] = len(game.units) - 1
    tables["stack"] = game.cap
    tables["seats"] = tables["pot"] = seats
    tables["live"] = np.arange(SEATS) < seats[:, None]
    tables["paid"] = tables["power"] = tables["round"] = 1
    cards = rng.permuted(np.tile(np.arange(52), (len(seats), 1)), axis=1)
    tables["hand"] = percentiles[cards[:, :SEATS], cards[:, SEATS : 2 * SEATS], cards[:, -SEATS:]]
    return tables


def deal(
    rng: np.random.Generator, percentiles: NDArray[np.float64], count: int
) -> tuple[Records, Records]:
    """New hands of every sort, and who plays them."""
    seats = rng.choice(list(SEAT_SHARES), count, p=list(SEAT_SHARES.values()))
    tables = public(rng, percentiles, seats)

    house = rng.random(count) < HOUSE_RULE_SHARE
    for name, values in _HOUSE_RULES.items():
        changed = house & (rng.random(count) < RULE_CHANGE_SHARE)
        tables[name][changed] = rng.choice(values, changed.sum())
    for table in np.flatnonzero(house & (rng.random(count) < RULE_CHANGE_SHARE)):
        units = _UNITS[rng.integers(len(_UNITS))]
        tables["units"][table] = units + (0,) * (MOST_STEPS - len(units))
        tables["top_step"][table] = len(units) - 1

    short = (rng.random((count, 1)) < SHORT_STACK_SHARE) & (rng.random((count, SEATS)) < 0.6)
    few = np.floor(100 * rng.random((count, SEATS)) ** 2)
    tables["stack"] = np.where(short, few, tables["cap"][:, None])
    return tables, _company(rng, seats)


def _company(rng: np.random.Generator, seats: NDArray[np.int64]) -> Records:
    count = len(seats)
    company, kind = np.zeros(count, COMPANY), rng.random((count, 1))
    company["roles"][(kind < STRANGER_SHARE) & (rng.random((count, SEATS)) < 0.65)] = STRANGER
    probed = np.arange(SEATS) == rng.integers(seats)[:, None]
    company["roles"][(kind > 1 - PROBE_SHARE) & probed] = PROBE
    company["looks"] = rng.choice([1, 1, 1, 2, 3, 99], count)
    company["folds"] = rng.uniform(-0.3, 0.92, count)
    company["raises"] = rng.choice([0, 0.2, 0.5, 1], count)
    company["compares"] = rng.choice([0, 0, 0.3, 1], count)
    return company
