"""What a stranger is taken to do with each holding.

A stranger is one of a few characters, and we do not know which. Each judges a holding by its
standing: the chance that it is ahead of all the other players' ranges. Good enough a standing
raises, with bluffs in proportion; a lesser one calls; the rest folds.
"""

from typing import NamedTuple

import numpy as np

from mudan.bots.poker.holdings import Weights
from mudan.jit.cache import kernel


class Character(NamedTuple):
    prior: float
    boldness: float
    """Scales the odds that a holding seems good enough to raise."""
    bluffing: float
    """Scales a balanced player's number of bluffs."""
    looseness: float
    """Scales the odds that a holding seems good enough to call."""
    trapping: float
    """How often a holding that could raise does not."""
    wildness: float
    """How often it raises, and otherwise calls, whatever it holds."""


_REGULAR = Character(0.45, 1.0, 1.0, 1.0, 0.25, 0.0)
_CALLER = Character(0.18, 0.7, 0.4, 2.5, 0.3, 0.0)
_MANIAC = Character(0.05, 1.5, 1.0, 2.0, 0.1, 0.7)
CHARACTERS = np.array([_REGULAR, _CALLER, _MANIAC], np.float32)
_PRIOR, _BOLDNESS, _BLUFFING, _LOOSENESS, _TRAPPING, _WILDNESS = range(len(Character._fields))

# By street: bluffs for each value bet, as a multiple of the river's balanced number. Earlier
# bluffs can still improve, so there are more of them.
_BLUFFS = (0.6, 2.0, 1.5, 1.0)
_MOST_BLUFFS = 0.5
_SURPRISE = 0.002  # no action is ever ruled out


class Bars(NamedTuple):
    """What one decision asks of a holding."""

    to_raise: float
    to_call: float
    bluffs: float
    is_preflop: bool


def priors(characters: Weights, players: int) -> Weights:
    """Someone who would raise any cards is likelier heads-up, where it is nearly right to."""
    shares: Weights = characters[:, _PRIOR].copy()
    shares[characters[:, _WILDNESS] > 0] *= (2 / players) ** 1.5
    shares /= shares.sum()
    return shares


def bars(street: int, is_raised: bool, price: float, size: float) -> Bars:
    """`price` is a call's cost over the pot. `size` is what a raise adds, over the called pot."""
    if street:
        to_raise = 1 - (0.42 if is_raised else 0.52) / (1 + size)
        to_call = price / (1 + price) * (1.15 if street < 3 else 1.0)
    else:
        # These give the usual opening ranges: 60% with one player behind, 17% with five.
        to_raise = 1 - (0.3 if is_raised else 0.66) / (1 + size / 16)
        to_call = 0.62 * min(price, 1.0) ** 2
    # Few people balance a huge bet with bluffs.
    bluffs = _BLUFFS[street] * size / (1 + size) / max(size / 2, 1) ** 0.5
    return Bars(to_raise, to_call, bluffs * (0.6 if is_raised and street else 1), not street)


@kernel(fastmath=True, forceinline=True)
def _clears(standing: np.float32, bar: np.float32) -> np.float32:
    """A soft step from 0 to 1 as a standing passes a bar, which is given as odds."""
    over, under = standing, (np.float32(1) - standing) * bar
    over, under = over * over * over, under * under * under
    return (over + np.float32(1e-20)) / (over + under + np.float32(1e-20))


@kernel(fastmath=True)
def tendencies(characters: Weights, ranges: Weights, standing: Weights, bars: Bars) -> Weights:
    """The chances of a call (or a check) and of a raise, by character and holding."""
    one = np.float32(1)
    chances = np.empty((2, len(ranges), len(standing)), np.float32)
    for character in range(len(ranges)):
        traits, weights = characters[character], ranges[character]
        calls, raises = chances[0, character], chances[1, character]
        raise_bar = np.float32(bars.to_raise / (1 - bars.to_raise) / traits[_BOLDNESS])
        call_bar = np.float32(bars.to_call / (1 - bars.to_call) / traits[_LOOSENESS])
        keen, wild = one - traits[_TRAPPING], traits[_WILDNESS]

        value = spare = np.float32(1e-20)
        for holding in range(len(standing)):
            good = _clears(standing[holding], raise_bar)
            # Before the flop bluffs come from the better hands; after it, from anywhere.
            appeal = (one - good) * (standing[holding] if bars.is_preflop else one)
            raises[holding], calls[holding] = keen * good, appeal
            value += weights[holding] * raises[holding]
            spare += weights[holding] * appeal
        bluff = np.float32(min(bars.bluffs * traits[_BLUFFING] * value / spare, _MOST_BLUFFS))

        floor = max(wild, np.float32(_SURPRISE))
        for holding in range(len(standing)):
            raising = floor + (one - floor) * (raises[holding] + bluff * calls[holding])
            staying = floor + (one - floor) * _clears(standing[holding], call_bar)
            raises[holding], calls[holding] = raising, (one - raising) * staying
    return chances
