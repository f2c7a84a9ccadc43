"""Sums a range up by class of hand."""

from collections.abc import Sequence

import numpy as np

from mudan.odds.evaluation.masks import Floats, Integers
from mudan.review.results import HandClass
from mudan.text import Phrase


def classes_of(
    names: Sequence[Phrase], class_of: Integers, weights: Floats, equities: Floats
) -> tuple[HandClass, ...]:
    """The arrays are by hand. The shares add up to one, and a class that gets none is left out."""
    shares = np.bincount(class_of, weights, len(names))
    wins = np.bincount(class_of, weights * equities, len(names))
    percents = np.diff(np.rint(100 * shares.cumsum() / shares.sum()), prepend=0).tolist()
    return tuple(
        HandClass(name, percent / 100, round(float(won / share), 2))
        for name, percent, won, share in zip(names, percents, wins, shares, strict=True)
        if percent
    )
