"""Works out a turn: each choice's chance and value, for every bucket at once."""

from __future__ import annotations

import numpy as np

from mudan.bots.zhajinhua.ranges.buckets import BUCKETS, Floats
from mudan.bots.zhajinhua.ranges.choices import (
    CALLS,
    CHOICES,
    CURVES,
    DECLINES,
    HIDDEN_LAYERS,
    WIDTH,
    Turn,
    list_choices,
)
from mudan.bots.zhajinhua.ranges.features import describe, draw_curves
from mudan.bots.zhajinhua.ranges.table import FOLD, Table, Units
from mudan.jit.cache import kernel
from mudan.jit.simd import Vector, if_positive, larger, load, spread, store, total

# The weights are square layers, indexed by input and output. Both heads read the last hidden
# layer, and each layer's last input is always one, which stands in for a bias.
POLICY_HEAD, VALUE_HEAD = HIDDEN_LAYERS, HIDDEN_LAYERS + 1
LAYERS = HIDDEN_LAYERS + 2
SCORE_GAIN = 4.0

# Among choices whose values are exact, a score falls by this much for each pot that it gives up.
EXACT_WEIGHT = 40.0
NEVER = -1e6
# Whatever the network says, these are never folded: a hand this likely to be the best, and the
# top three buckets, which are the straight flushes and trips.
SURE = 0.75
PREMIUM = (np.arange(BUCKETS) >= BUCKETS - 3).astype(np.float32)


@kernel(_nrt=False)
def think(now: Table, units: Units, weights: Floats, turn: Turn) -> None:
    """Fills `turn` for the seat to act."""
    list_choices(now, units, turn)
    draw_curves(now, turn)
    describe(now, units, turn)
    for layer in range(LAYERS):
        _apply_layer(weights, layer, turn)

    equity = load(turn.equity, 0)
    if not turn.seen:  # A blind player knows only the average over its range.
        equity = spread(total(equity * load(now.ranges, turn.seat)))
    best_exact = spread(-np.inf)
    for choice in range(CHOICES):
        if turn.open[choice]:
            # The network only adds to what an immediate showdown would be worth.
            value = showdown_value(turn, choice, equity)
            if turn.exact[choice]:
                value = spread(0) if turn.move[choice] == FOLD else value
                best_exact = larger(best_exact, value)
            else:
                value += _curve(turn, VALUE_HEAD, choice) * spread(stakes(turn, choice))
            store(turn.values, choice, value)

    for choice in range(CHOICES):
        if turn.open[choice]:
            score = _curve(turn, POLICY_HEAD, choice) * spread(SCORE_GAIN)
            if turn.exact[choice]:
                loss = best_exact - load(turn.values, choice)
                score = score - loss * spread(EXACT_WEIGHT / stakes(turn, CALLS))
            store(turn.scores, choice, score)

    if turn.move[DECLINES] == FOLD:
        is_free = not turn.cost[CALLS]
        stays = equity - spread(SURE - is_free) + load(PREMIUM, 0) * spread(turn.seen)
        store(turn.scores, DECLINES, if_positive(stays, spread(NEVER), load(turn.scores, DECLINES)))
    _softmax(turn)


@kernel(_nrt=False)
def showdown_value(turn: Turn, choice: int, equity: Vector) -> Vector:
    return equity * spread(turn.pot + turn.cost[choice]) - spread(turn.cost[choice])


@kernel(_nrt=False)
def stakes(turn: Turn, choice: int) -> float:
    """The scale of what a choice can win or lose."""
    return float(turn.pot + turn.cost[choice] + 3)


@kernel(_nrt=False)
def _softmax(turn: Turn) -> None:
    """Turns the open choices' scores into chances, and lowers them so that the best is zero."""
    best, mass = spread(NEVER), spread(0)
    for choice in range(CHOICES):
        if turn.open[choice]:
            best = larger(best, load(turn.scores, choice))
    for choice in range(CHOICES):
        liking = spread(0)
        if turn.open[choice]:
            store(turn.scores, choice, load(turn.scores, choice) - best)
            liking = _exp(load(turn.scores, choice))
        store(turn.chances, choice, liking)
        mass += liking
    for choice in range(CHOICES):
        store(turn.chances, choice, load(turn.chances, choice) / mass)


@kernel(_nrt=False)
def _exp(power: Vector) -> Vector:
    """For powers up to zero. Below -16 it gives zero."""
    one, small = spread(1), larger(power, spread(-16)) * spread(1 / 64)
    result = one + small * (one + small * (spread(1 / 2) + small * spread(1 / 6)))
    for _ in range(6):
        result = result * result
    return if_positive(power + spread(16), result, spread(0))


@kernel(_nrt=False)
def _curve(turn: Turn, head: int, choice: int) -> Vector:
    first = choice * CURVES
    if not turn.seen:
        return spread(turn.signals[head + 1, first])
    result = spread(0)
    for curve in range(1, CURVES):
        result += spread(turn.signals[head + 1, first + curve]) * load(turn.curves, curve)
    return result


@kernel(_nrt=False)
def _apply_layer(weights: Floats, layer: int, turn: Turn) -> None:
    """Most inputs are zero, so only the others are read. A row of weights is four vectors."""
    inputs, firing, count = turn.signals[min(layer, HIDDEN_LAYERS)], turn.firing, 0
    inputs[WIDTH - 1] = 1
    for n in range(WIDTH):
        firing[count] = n
        count += inputs[n] != 0
    zero = a = b = c = d = spread(0)
    for n in range(count):
        signal, row = spread(inputs[firing[n]]), 4 * (layer * WIDTH + firing[n])
        a += signal * load(weights, row)
        b += signal * load(weights, row + 1)
        c += signal * load(weights, row + 2)
        d += signal * load(weights, row + 3)
    if layer < HIDDEN_LAYERS:
        a, b, c, d = larger(a, zero), larger(b, zero), larger(c, zero), larger(d, zero)
    out = turn.signals[layer + 1]
    store(out, 0, a)
    store(out, 1, b)
    store(out, 2, c)
    store(out, 3, d)
