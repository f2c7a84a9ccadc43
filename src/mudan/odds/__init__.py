"""Ranges, equity and hand strengths, in compiled code. Importing this loads NumPy and Numba."""

from mudan.odds.batch import strengths
from mudan.odds.calculate import equity, hands, weights
from mudan.odds.named_range import Range
from mudan.odds.tally import Odds

__all__ = ["Odds", "Range", "equity", "hands", "strengths", "weights"]
