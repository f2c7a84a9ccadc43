"""What the self-play policy is shown, and the choices it has. Training compiles these functions."""

from __future__ import annotations

from collections.abc import MutableSequence
from math import log

from mudan.bots.zhajinhua.situation import Situation, chance, price, rivals

WIDTH = 32

(
    FOLDS,
    LOOKS,
    CALLS,
    COMPARES_STRONGEST,
    COMPARES_WEAKEST,
    RAISES_ONE,
    RAISES_HALFWAY,
    RAISES_TO_TOP,
) = range(8)
CHOICES = 8


def step_after(now: Situation, choice: int) -> int:
    """The unit's step once a call or a raise is made."""
    if choice == RAISES_ONE:
        return now.step + 1
    if choice == RAISES_HALFWAY:
        return (now.step + 1 + now.top_step) // 2
    return now.top_step if choice == RAISES_TO_TOP else now.step


def open_choices(now: Situation) -> int:
    """A bit for each legal choice, leaving out those that repeat another."""
    stack = now.stack[now.seat]
    bits = 1 << FOLDS | 1 << CALLS
    if not now.seen[now.seat] and now.round > now.blind_rounds:
        bits |= 1 << LOOKS
    compare = price(now, now.units[now.step] * now.compare_cost)
    if now.round >= now.compare_from and compare <= stack:
        _, _, strongest, weakest = rivals(now)
        bits |= 1 << COMPARES_STRONGEST
        if weakest != strongest:
            bits |= 1 << COMPARES_WEAKEST
    last = now.step
    for choice in range(RAISES_ONE, CHOICES):
        step = step_after(now, choice)
        if last < step <= now.top_step and price(now, now.units[step]) <= stack:
            bits |= 1 << choice
            last = step
    return bits


def describe(now: Situation, percentile: float, into: MutableSequence[float]) -> None:
    """Write WIDTH numbers, each roughly from -1 to 1.

    Amounts enter as shares of the pot and rules as distances to the next limit, so that one
    policy serves every table size, stack and house rule.
    """
    seat, pot, unit = now.seat, now.pot, now.units[now.step]
    seen = now.seen[seat]
    count, field, strongest, weakest = rivals(now)
    blind, behind, short, most_paid = 0, 0, 0, 0.0
    for other in range(now.seats):
        if now.live[other] and other != seat:
            blind += not now.seen[other]
            behind += other > seat
            short += now.stack[other] < min(4 * unit, now.cap - now.paid[other])
            most_paid = max(most_paid, now.paid[other])
    call = price(now, unit)
    to_cap = now.cap - now.paid[seat]
    beats_all = chance(now, percentile, field)
    pot_odds = min(call, now.stack[seat]) / (pot + min(call, now.stack[seat]))

    into[0] = 1.0 if seen else -1.0
    into[1] = 2 * percentile - 1 if seen else 0.0
    into[2] = -log(1 - percentile) / 2 - 0.5 if seen else 0.0
    into[3] = 3 * beats_all - 1
    into[4] = 3 * chance(now, percentile, now.power[strongest]) - 1.5
    into[5] = 3 * chance(now, percentile, now.power[weakest]) - 1.5
    into[6] = max(-2.0, log((beats_all + 1e-3) / (pot_odds + 1e-2)) / 2)

    into[7] = log(now.power[seat]) / 2
    into[8] = log(now.power[strongest]) / 2
    into[9] = log(now.power[weakest]) / 2
    into[10] = log(field) / 2 - 1
    into[11] = 1.0 if now.seen[strongest] else -1.0
    into[12] = 1.0 if count == 1 else -1.0
    into[13] = count / 3 - 1
    into[14] = 2 * blind / count - 1
    into[15] = 2 * behind / count - 1
    into[16] = 2 * short / count

    into[17] = 6 * pot_odds - 1.5
    into[18] = log(min(pot, 1000.0)) / 1.5 - 2
    into[19] = _share(unit, pot) * 6 - 1
    into[20] = _share(now.units[now.top_step], pot) * 3 - 1
    into[21] = _share(now.units[min(now.step + 1, now.top_step)], unit) * 6 - 3
    into[22] = 2 * unit / now.units[now.top_step] - 1
    into[23] = _share(to_cap, pot) * 3 - 2
    into[24] = 2 * call / to_cap
    into[25] = 2 * _share(2 * unit, now.cap - most_paid)
    into[26] = 2 * _share(call, now.stack[seat]) if now.stack[seat] < to_cap - 1e-6 else 0.0

    into[27] = 2 / (1 + now.max_rounds - now.round)
    into[28] = min(max(now.compare_from - now.round, 0), 4)
    into[29] = min(max(now.blind_rounds + 1 - now.round, 0), 3)
    into[30] = now.compare_cost - 1
    into[31] = 1.0 if call > now.stack[seat] else 0.0


def _share(part: float, rest: float) -> float:
    return part / (part + rest)
