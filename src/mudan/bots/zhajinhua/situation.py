"""What everyone at the table can see, and what the betting says about each player's cards.

A range is summed up by one number, its power: a player with power n is read as holding the best
of n random hands. Blind players start at 1. A hand better than the share x of all hands then
beats that player with chance x ** n, and beats several with x to the sum of their powers.

Training compiles these same functions, so they keep to numbers and indexing.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

# How much a bet made after looking says, and how much more when it is a raise.
TELLING = 2.0
TELLING_RAISE = 2.6
MOST_POWER = 400.0


@dataclass(slots=True)
class Situation:
    """A hand in progress, with amounts in antes."""

    units: Sequence[float]
    top_step: int
    max_rounds: int
    cap: float
    compare_from: int
    compare_cost: int
    blind_rounds: int

    seats: int
    stack: list[float]
    paid: list[float]
    live: list[bool]
    seen: list[bool]
    power: list[float]
    pot: float
    seat: int = 0
    round: int = 1
    step: int = 0


def price(now: Situation, blind_price: float) -> float:
    """What the seat to act pays where a blind player far from the cap would pay `blind_price`."""
    return min(blind_price * 2 if now.seen[now.seat] else blind_price, now.cap - now.paid[now.seat])


def is_short(now: Situation) -> bool:
    """Whether the seat to act cannot pay for a call, and so may only fold or go all in."""
    return price(now, now.units[now.step]) > now.stack[now.seat]


def rivals(now: Situation) -> tuple[int, float, int, int]:
    """How many opponents are in, their powers' sum, and the seats of the strongest and weakest."""
    count, field, strongest, weakest = 0, 0.0, -1, -1
    for ahead in range(now.seat + 1, now.seat + now.seats):
        seat = ahead if ahead < now.seats else ahead - now.seats
        if now.live[seat]:
            if count == 0 or now.power[seat] > now.power[strongest]:
                strongest = seat
            if count == 0 or now.power[seat] < now.power[weakest]:
                weakest = seat
            count += 1
            field += now.power[seat]
    return count, field, strongest, weakest


def note_payment(now: Situation, amount: float, raised: bool) -> None:
    """The seat to act pays. If it has looked, the worse its odds, the better its cards must be."""
    seat = now.seat
    if now.seen[seat]:
        telling = TELLING_RAISE if raised else TELLING
        shown = telling * (1 + rivals(now)[1]) * amount / (now.pot + amount)
        now.power[seat] = min(now.power[seat] + shown, MOST_POWER)
    now.stack[seat] -= amount
    now.paid[seat] += amount
    now.pot += amount


def note_compare(now: Situation, winner: int, loser: int) -> None:
    """The better of a best-of-m and a best-of-n is a best-of-(m + n)."""
    now.power[winner] = min(now.power[winner] + now.power[loser], MOST_POWER)
    now.live[loser] = False


def chance(now: Situation, percentile: float, power: float) -> float:
    """The chance that the seat to act beats `power`. Its `percentile` counts only once seen."""
    if now.seen[now.seat]:
        return float(percentile**power)
    return now.power[now.seat] / (now.power[now.seat] + power)
