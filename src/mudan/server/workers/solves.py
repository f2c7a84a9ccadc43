"""The solver page's trees, which live in the coach's process.

A page asks again and again, and each request does one short slice of the work. So a solve takes
turns with other people's hints and grades, and stops when its page is closed.
"""

import threading
import time
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from msgspec import Struct

from mudan.cards import Card
from mudan.errors import MudanError
from mudan.games import Action
from mudan.learn.strategy.spots import SolverSpot
from mudan.learn.strategy.tree import TreeNode, tree_node
from mudan.server import limits
from mudan.text import Phrase

if TYPE_CHECKING:
    from mudan.solver.solving import Task

TARGET = 0.005
_SLICE_SECONDS = 0.4
# A tree that was asked for this lately is in use, and is not dropped for someone else's.
_IN_USE_SECONDS = 30
_KEPT_SECONDS = 900
# Without river betting a tree needs little memory, which then no longer bounds an iteration's time.
_MOST_BREADTH = 150_000
_TOO_BIG = ("tree_too_big", "tree_far_too_big")


class SolverAnswer(Struct, frozen=True, kw_only=True):
    command: str
    """Solves the same spot on the user's own machine."""
    too_big: bool = False
    """It is more than a page may ask for, so there is only the command."""
    iterations: int = 0
    most_iterations: int = limits.SOLVER_ITERATIONS
    exploitability: float | None = None
    """The latest figure, as a share of the pot."""
    target: float = TARGET
    warnings: tuple[Phrase, ...] = ()
    node: TreeNode | None = None
    """None until the solve is done."""


@dataclass
class _Solve:
    asker: str
    task: "Task"
    steps: Iterator[tuple[int, float | None]]
    warnings: tuple[Phrase, ...]
    used_at: float = 0
    expiry: threading.Timer | None = None


_solves: dict[SolverSpot, _Solve] = {}


def advance(asker: str, spot: SolverSpot, line: Sequence[Action | Card]) -> SolverAnswer:
    if (solve := _solves.get(spot) or _begin(asker, spot)) is None:
        return SolverAnswer(command=spot.command, too_big=True)
    _keep(spot, solve)
    task, node = solve.task, None
    if all(time.monotonic() < solve.used_at + _SLICE_SECONDS for _ in solve.steps):
        node = tree_node(spot, task.root, line)
    return SolverAnswer(
        command=spot.command,
        iterations=task.iterations,
        exploitability=task.exploitability,
        warnings=solve.warnings,
        node=node,
    )


def _begin(asker: str, spot: SolverSpot) -> _Solve | None:
    """Nearly all of a tree is its rivers, so one that is too big is tried without their betting."""
    from mudan.odds.ranges import read_range

    _make_room(asker)
    notes = []
    if (task := _task(spot, bets_the_river=True)) is None:
        task, notes = _task(spot, bets_the_river=False), [Phrase("solver.no_river_bets")]
        if task is None or task.breadth > _MOST_BREADTH:
            return None
    ranking = spot.rules.ranking
    notes += [each for text in spot.holdings for each in read_range(ranking, text).warnings]
    return _Solve(asker, task, task.steps(limits.SOLVER_ITERATIONS), tuple(notes))


def _task(spot: SolverSpot, *, bets_the_river: bool) -> "Task | None":
    """None if it needs too much memory."""
    from mudan.odds.ranges import RangeWarning
    from mudan.solver.sizes import read_flags
    from mudan.solver.solving import USUAL_BETS, USUAL_RAISES, Task

    start = spot.rules, spot.holdings, spot.board, spot.pot, spot.stack
    sizes = read_flags([spot.bets], USUAL_BETS), read_flags([spot.raises], USUAL_RAISES)
    most = limits.SOLVER_TREE_BYTES
    try:
        with warnings.catch_warnings(action="ignore", category=RangeWarning):
            return Task(*start, *sizes, TARGET, 1, most, bets_the_river=bets_the_river)
    except MudanError as error:
        if error.code not in _TOO_BIG:
            raise
        return None


def _make_room(asker: str) -> None:
    """Leaves room for the largest tree. The asker's own older trees go first."""
    oldest_first = sorted(_solves.copy().items(), key=lambda item: item[1].used_at)
    own = [spot for spot, solve in oldest_first if solve.asker == asker]
    for spot in own[: max(len(own) + 1 - limits.SOLVER_TREES_A_PLAYER, 0)]:
        _drop(spot)
    idle = time.monotonic() - _IN_USE_SECONDS
    spare = [spot for spot, solve in oldest_first if solve.used_at < idle]
    room = limits.SOLVER_BYTES - limits.SOLVER_TREE_BYTES
    while len(kept := _solves.copy()) >= limits.SOLVER_TREES or (
        sum(solve.task.bytes for solve in kept.values()) > room
    ):
        if not spare:
            raise MudanError("busy")
        _drop(spare.pop(0))


def _keep(spot: SolverSpot, solve: _Solve) -> None:
    """A timer frees the memory, since no later request may come to do it."""
    _drop(spot)
    solve.used_at, solve.expiry = time.monotonic(), threading.Timer(_KEPT_SECONDS, _drop, [spot])
    solve.expiry.daemon = True
    solve.expiry.start()
    _solves[spot] = solve


def _drop(spot: SolverSpot) -> None:
    if (solve := _solves.pop(spot, None)) and solve.expiry:
        solve.expiry.cancel()
