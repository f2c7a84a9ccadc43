"""A hand as everyone at the table knows it: the betting, and a range for each player.

The engine is too slow to train with and needs real cards, so the betting is restated here. The
tests play this table and the engine side by side. Amounts are in antes.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import log
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from mudan.bots.zhajinhua.ranges.buckets import BUCKETS, Floats, buckets_of
from mudan.games import Zhajinhua
from mudan.jit.cache import kernel
from mudan.jit.simd import Vector, lane, load, spread, store, total

SEATS = 10
FOLD, LOOK, CALL, RAISE, COMPARE = range(5)

# Any hand may make any move at least this often, so that no move empties a range.
SLIP = 1e-4
# A bet is a surprise if the strategy makes it less often than this.
COMMON = 0.4
# A table is half strange once two rivals have each caused this much surprise.
STRANGE = 3.0
# A limit further off than this makes no difference, and a house rule may be too large to store.
FAR = 10**15

LIMITS = "max_rounds", "cap", "compare_from", "compare_cost", "blind_rounds"
TABLE = np.dtype(
    [
        ("ranges", "f4", (SEATS, BUCKETS)),
        # By seat, the chance that each bucket beats that seat's range.
        ("beats", "f4", (SEATS, BUCKETS)),
        # The same two for a hand about which nothing is known.
        ("random_range", "f4", BUCKETS),
        ("beats_random", "f4", BUCKETS),
        *[(name, "i8") for name in (*LIMITS, "top_step", "seats", "seat", "round", "step")],
        ("pot", "f8"),
        *[(name, "f8", SEATS) for name in ("stack", "paid")],
        # By seat, the sum of the logarithms of how much rarer than COMMON its bets were.
        ("surprise", "f8", SEATS),
        *[(name, "u1", SEATS) for name in ("live", "seen")],
    ],
    align=True,
)
Table: TypeAlias = Any  # One record of type TABLE.
Records = NDArray[np.void]
Units = NDArray[np.float64]


def new_table(game: Zhajinhua, stacks: Sequence[float]) -> Records:
    """An array of one table, after the antes. `stacks` are from before them."""
    buckets, seats = buckets_of(game.ranking), len(stacks)
    table = np.zeros(1, TABLE)
    table["ranges"] = table["random_range"] = buckets.shares
    table["beats"] = table["beats_random"] = buckets.shares @ buckets.wins
    for name in LIMITS:
        table[name] = min(getattr(game, name), FAR)
    table["top_step"] = len(game.units) - 1
    table["seats"] = table["pot"] = seats
    table["round"] = table["paid"] = table["live"][0, :seats] = 1
    table["stack"][0, :seats] = [stack - 1 for stack in stacks]
    return table


@kernel(_nrt=False)
def price(now: Table, seat: int, blind_price: float) -> float:
    """What `seat` pays where a blind player far from the cap would pay `blind_price`."""
    return float(min(blind_price * (1 + now.seen[seat]), now.cap - now.paid[seat]))


@kernel(_nrt=False)
def is_short(now: Table, units: Units) -> bool:
    """Whether the seat to act cannot pay for a call, and so may only fold or go all in."""
    return bool(price(now, now.seat, units[now.step]) > now.stack[now.seat])


@kernel(_nrt=False)
def cost(now: Table, units: Units, move: int, detail: int) -> float:
    """What a move costs the seat to act. `detail` is a raise's step, or a compare's rival."""
    if move == CALL:
        return float(min(price(now, now.seat, units[now.step]), now.stack[now.seat]))
    if move == RAISE:
        return price(now, now.seat, units[detail])
    if move == COMPARE:
        return price(now, now.seat, units[now.step] * now.compare_cost)
    return 0.0


@kernel(_nrt=False)
def play(now: Table, units: Units, wins: Floats, move: int, detail: int, won: bool) -> None:
    """Makes a move that does not end the hand. `won` says how a compare went for the mover."""
    seat = now.seat
    if move == LOOK:
        now.seen[seat] = True
        return
    amount = cost(now, units, move, detail)
    if move == FOLD:
        now.live[seat] = False
    elif move == RAISE:
        now.step = detail
    elif move == COMPARE:
        winner, loser = (seat, detail) if won else (detail, seat)
        narrow(now, wins, winner, load(now.beats, loser))
        now.live[loser] = False
    elif is_short(now, units):
        _lose_all_in(now, wins)
    now.stack[seat] -= amount
    now.paid[seat] += amount
    now.pot += amount
    while True:
        now.seat += 1
        if now.seat == now.seats:
            now.seat = 0
            now.round += 1
        if now.live[now.seat]:
            return


@kernel(_nrt=False)
def is_over(now: Table) -> bool:
    """The one showdown that cannot be foreseen: a compare has put out the last player to act."""
    return bool(now.round > now.max_rounds)


@kernel(_nrt=False)
def read_bet(now: Table, wins: Floats, likelihood: Vector) -> None:
    """The seat to act has looked, and now makes a bet that the strategy makes with `likelihood`.

    A blind bet is not read: however rare, it cannot mislead anyone about the cards.
    """
    chance = total(load(now.ranges, now.seat) * likelihood) + SLIP
    now.surprise[now.seat] += max(log(COMMON / chance), 0)
    narrow(now, wins, now.seat, likelihood)


@kernel(_nrt=False)
def strangeness(now: Table) -> float:
    """From 0 to 1, how far two of the mover's rivals have both strayed from the strategy.

    It goes by the second most surprising rival, so that one opponent alone cannot raise it.
    """
    most = second = 0.0
    for seat in range(now.seats):
        if seat != now.seat:
            second = max(second, min(most, now.surprise[seat]))
            most = max(most, now.surprise[seat])
    return second**2 / (second**2 + STRANGE**2)


@kernel(_nrt=False)
def narrow(now: Table, wins: Floats, seat: int, likelihood: Vector) -> None:
    """Bayes' rule: each bucket of the seat's range would have done this with `likelihood`."""
    weights = load(now.ranges, seat) * (likelihood + spread(SLIP))
    weights = weights / spread(total(weights))
    store(now.ranges, seat, weights)
    store(now.beats, seat, chance_to_beat(weights, wins))


@kernel(_nrt=False)
def chance_to_beat(weights: Vector, wins: Floats) -> Vector:
    """For each bucket, the weight of the hands that it beats."""
    even = odd = spread(0)
    for bucket in range(0, BUCKETS, 2):
        even += spread(lane(weights, bucket)) * load(wins, bucket)
        odd += spread(lane(weights, bucket + 1)) * load(wins, bucket + 1)
    return even + odd


@kernel(_nrt=False)
def beats_the_rest(now: Table, seat: int, other: int) -> Vector:
    """The chance that each bucket beats everyone still in, apart from these two seats."""
    chance = spread(1)
    for rival in range(now.seats):
        if now.live[rival] and rival not in (seat, other):
            chance = chance * load(now.beats, rival)
    return chance


@kernel(_nrt=False)
def survives_all_in(now: Table, wins: Floats, seat: int) -> Vector:
    """The chance that the all-in of the seat to act fails, for each bucket that `seat` may hold."""
    threat = load(now.ranges, now.seat) * beats_the_rest(now, now.seat, seat)
    return spread(1 - total(threat)) + chance_to_beat(threat, wins)


@kernel(_nrt=False)
def _lose_all_in(now: Table, wins: Floats) -> None:
    """Somebody had the better hand. Narrowing the ranges one by one only approximates that."""
    for seat in range(now.seats):
        if now.live[seat] and seat != now.seat:
            narrow(now, wins, seat, survives_all_in(now, wins, seat))
    now.live[now.seat] = False
