"""What `solve` returns."""

from dataclasses import dataclass, field

from mudan import drawing
from mudan.solver.node import Move, Node


@dataclass(frozen=True)
class Solution:
    """A solved spot: its value, how exact that is, and every node of its tree.

    >>> from mudan import Holdem, solver
    >>> spot = solver.solve(
    ...     Holdem(), ["AA, 43s", "QQ"], board="Kd8h7c2s2d", pot=200, stack=200, bets=(1,)
    ... )
    >>> round(spot.value, 1)
    0.9
    """

    value: float
    """What the first to act can expect, as a share of the starting pot."""
    exploitability: float
    """The mean of the two exact best responses' gains, as a share of the starting pot."""
    iterations: int
    _root: Node = field(repr=False, compare=False)

    def at(self, *line: Move) -> Node:
        """The node after some actions and cards: `at("check, bet 50, call, Jd")`, or `at()`."""
        return self._root.at(*line)

    def _repr_html_(self) -> str:
        figures = f"Worth {self.value:.1%} of the pot, exploitable by {self.exploitability:.2%}"
        return drawing.line(figures) + self._root._repr_html_()
