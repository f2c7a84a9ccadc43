"""Lists every way to give each player a hand, once for all the ways that differ only by suit."""

from collections.abc import Iterator
from itertools import permutations
from typing import NamedTuple

import numpy as np

from mudan.jit.cache import kernel
from mudan.odds.evaluation.masks import (
    EVERY_RANK,
    SUIT_WIDTH,
    SUITS,
    Floats,
    Integers,
    Masks,
    count_bits,
)
from mudan.odds.evaluation.zhajinhua import suit_blind
from mudan.odds.question import Question
from mudan.odds.sampler import Pool, pool_of

_RENAMINGS = SUIT_WIDTH * np.array(list(permutations(range(SUITS))))
_STEPS_IN_A_BATCH = 2_000_000


class Batch(NamedTuple):
    deals: Masks
    weights: Floats
    done: float
    """How far through all the match-ups this batch ends, from 0 to 1."""


def symmetries(question: Question) -> Masks:
    """Each renaming of suits that changes nothing known: what it makes of each ranged hand."""
    known = np.array([question.board, question.unseen, *question.held])
    allowed = _RENAMINGS if suit_blind(question.ranking) == question.ranking else _RENAMINGS[:1]
    renamings = [shifts for shifts in allowed if (_renamed(known, shifts) == known).all()]
    for some in question.ranges:
        if not some.is_random:
            order = some.masks.argsort()
            masks, weights = some.masks[order], some.weights[order]
            renamings = [shifts for shifts in renamings if _keeps(shifts, masks, weights)]
    hands = np.concatenate([some.masks for some in question.ranges])
    return np.stack([_renamed(hands, shifts) for shifts in renamings], axis=1)


def _renamed(masks: Masks, shifts: Integers) -> Masks:
    suits = (masks >> _RENAMINGS[0, :, None]) & EVERY_RANK
    renamed: Masks = (suits << shifts[:, None]).sum(axis=0)
    return renamed


def _keeps(shifts: Integers, masks: Masks, weights: Floats) -> bool:
    renamed = _renamed(masks, shifts)
    places = masks.searchsorted(renamed) % len(masks)
    return bool((masks[places] == renamed).all() and (weights[places] == weights).all())


class Walk(NamedTuple):
    """Where the listing has got to. Each array has an entry for each ranged player."""

    hands: Integers
    used: Masks
    """The cards that the earlier players hold."""
    idle: Integers
    """The symmetries, a bit for each, that change none of the earlier players' hands."""


def matchups(question: Question, images: Masks, size: int) -> Iterator[Batch]:
    """Batches of up to `size` deals. `images` is from `symmetries`."""
    pool = pool_of(question.ranges)
    starts, sizes = pool.starts[:-1], np.diff(pool.starts)
    walk = Walk(
        starts.copy(), np.zeros_like(starts), np.full_like(starts, 2 ** images.shape[1] - 1)
    )
    depth = np.int64(0)
    while depth >= 0:
        deals, weights = question.blank_deals(size), np.empty(size)
        count, depth = _advance(pool, images, walk, depth, deals, weights)
        done = ((walk.hands - starts) / sizes.cumprod(dtype=float))[: depth + 1].sum()
        yield Batch(deals[:, :count].copy(), weights[:count], float(done) if depth >= 0 else 1.0)


@kernel
def _advance(
    pool: Pool, images: Masks, walk: Walk, depth: np.int64, deals: Masks, weights: Floats
) -> tuple[int, np.int64]:
    """Goes on depth first. Of the deals that mirror each other it keeps the least, for them all."""
    hands, used, idle = walk
    count = 0
    for _ in range(_STEPS_IN_A_BATCH):
        hand = hands[depth]
        if hand == pool.starts[depth + 1]:
            depth -= 1
            if depth < 0:
                break
            hands[depth] += 1
            continue
        mask = pool.masks[hand]
        still_idle = 0 if mask & used[depth] else idle[depth]
        symmetry = 1  # the first renames nothing
        while still_idle >> symmetry:
            if still_idle >> symmetry & 1 and images[hand, symmetry] != mask:
                still_idle = 0 if images[hand, symmetry] < mask else still_idle ^ 1 << symmetry
            symmetry += 1
        if still_idle and depth + 1 < len(hands):
            depth += 1
            hands[depth] = pool.starts[depth]
            used[depth], idle[depth] = used[depth - 1] | mask, still_idle
            continue
        if still_idle:
            weight = images.shape[1] / count_bits(still_idle)
            for player in range(len(hands)):
                deals[pool.seats[player], count] = pool.masks[hands[player]]
                weight *= pool.weights[hands[player]]
            weights[count] = weight
            count += 1
        hands[depth] += 1
        if count == len(weights):
            break
    return count, depth
