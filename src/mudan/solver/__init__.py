"""Solves heads-up flop, turn and river spots. Importing this loads NumPy and Numba."""

from mudan.solver.node import Node
from mudan.solver.solution import Solution
from mudan.solver.solving import solve

__all__ = ["Node", "Solution", "solve"]
