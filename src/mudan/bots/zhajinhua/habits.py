"""The casual and standard players: pot odds against the ranges they read, bent by temperament."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random

from mudan.bots.zhajinhua.situation import Situation, chance, is_short, price, rivals
from mudan.games import Action, Call, Compare, Fold, Legal, Look, Raise


@dataclass(frozen=True)
class Habits:
    belief: float
    """How far betting is taken at its word: 1 fully, 0 not at all."""
    caution: float
    """Stays in when the chance of winning is this many times the pot odds."""
    curiosity: float
    """The chance of looking, on a turn when nothing calls for it."""
    nerve: float
    """The chance of staying blind, on a turn when something does."""
    blind_raises: float
    bluffs: float
    value_raises: float


CASUAL = Habits(
    belief=0.4,
    caution=0.8,
    curiosity=0.4,
    nerve=0.3,
    blind_raises=0.2,
    bluffs=0.07,
    value_raises=0.5,
)
STANDARD = Habits(
    belief=0.6,
    caution=1.4,
    curiosity=0.6,
    nerve=0.12,
    blind_raises=0.15,
    bluffs=0.04,
    value_raises=0.7,
)

# Chances of holding the best hand: above the first a player wants a bigger pot, and below the
# second a cheap end to it.
FAVOURITE = 0.72
UNSURE = 0.6


def choose(habits: Habits, now: Situation, percentile: float, legal: Legal, rng: Random) -> Action:
    count, field, strongest, weakest = rivals(now)
    winning = chance(now, percentile, count * (field / count) ** habits.belief)
    if is_short(now):
        return all_in_or_fold(now, winning, legal)

    call = price(now, now.units[now.step])
    pot_odds = call / (now.pot + call)
    if not now.seen[now.seat]:
        pressed = now.power[strongest] > 2 * now.power[now.seat] or now.step > 1
        if legal.can_look and rng.random() < (1 - habits.nerve if pressed else habits.curiosity):
            return Look()
        if legal.raise_to and not pressed and rng.random() < habits.blind_raises:
            return Raise(legal.raise_to[0])
        if legal.compare_with and now.round > 3 and rng.random() < 0.3:
            return Compare(weakest)
        return Call()

    if winning < pot_odds * habits.caution * rng.uniform(0.85, 1.15):
        believable = legal.raise_to and count <= 2 and now.round <= 3
        return _raise(legal, rng) if believable and rng.random() < habits.bluffs else Fold()
    if winning > FAVOURITE and legal.raise_to and rng.random() < habits.value_raises:
        return _raise(legal, rng)
    if winning < UNSURE and legal.compare_with and rng.random() < 0.85:
        # Losing to the strongest now is cheaper than losing to them after beating the rest.
        return Compare(strongest)
    return Call()


def all_in_or_fold(now: Situation, winning: float, legal: Legal) -> Action:
    """All in settles the hand, so a look costs nothing and pot odds are the whole answer."""
    if legal.can_look:
        return Look()
    stack = now.stack[now.seat]
    return Call() if winning * (now.pot + stack) >= stack else Fold()


def _raise(legal: Legal, rng: Random) -> Raise:
    """Bluffs and good hands draw their sizes alike."""
    return Raise(rng.choice(legal.raise_to[:2]))
