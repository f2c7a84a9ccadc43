"""The whole of `mudan train zhajinhua`."""

from __future__ import annotations

import hashlib
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from math import ceil
from pathlib import Path
from threading import Event

import msgspec
from threadpoolctl import threadpool_limits

from mudan._futures import ctrl_c_held, results_of
from mudan.bots.zhajinhua import files
from mudan.bots.zhajinhua.solution import Solution, betting_rules
from mudan.bots.zhajinhua.summary import SUMMARY, Exploitability, Summary
from mudan.bots.zhajinhua.training import checkpoints, graph
from mudan.bots.zhajinhua.training.cfr import Solver
from mudan.bots.zhajinhua.training.deals import Deals
from mudan.bots.zhajinhua.training.lessons import lessons
from mudan.bots.zhajinhua.training.response import exploitability
from mudan.bots.zhajinhua.training.rounding import rounded
from mudan.bots.zhajinhua.training.selfplay import Learner
from mudan.bots.zhajinhua.tree import MOST_UNITS
from mudan.errors import InvalidRules
from mudan.games import Zhajinhua

Progress = Callable[[str, int, int], None]
"""Told a part's name, how much of it is done and how much there is. Called from any thread."""

SOLVER_ITERATIONS = 3_000
POLICY_BATCHES = 32_000
# The solution is judged both with and without card removal, so it is trained on a blend.
CARD_REMOVAL = 0.3
MOST_ROUNDS = 10


def train(
    game: Zhajinhua, folder: Path, *, seed: int, effort: float, threads: int, progress: Progress
) -> tuple[list[Path], Summary]:
    """Write the solution, its summary and the policy. A run that was cut short is resumed."""
    if len(game.units) > MOST_UNITS or game.max_rounds > MOST_ROUNDS:
        raise InvalidRules("too_big_to_solve", units=MOST_UNITS, rounds=MOST_ROUNDS)
    folder.mkdir(parents=True, exist_ok=True)
    deals = Deals(game.ranking)
    matchups = deals.between_buckets(CARD_REMOVAL)
    first, second = (
        Solver.start(graph.narrowed(game, seat), matchups, seat, ceil(SOLVER_ITERATIONS * effort))
        for seat in (0, 1)
    )
    learner = Learner(seed, ceil(POLICY_BATCHES * effort))
    parts: dict[str, checkpoints.Iterative] = {
        "self-play": learner,
        "first-seat": first,
        "second-seat": second,
    }
    saves = {
        name: folder / f"{name}-{_fingerprint(game, seed, effort)}.checkpoint" for name in parts
    }
    _learn(parts, saves, threads, progress)

    solution = Solution(rounded([first, second]), deals.buckets, betting_rules(game))
    written = [files.save_solution(folder, solution), files.save_policy(folder, learner.average)]
    summary = measure(game, deals, files.read_solution(folder), partial(progress, "best-response"))
    (folder / SUMMARY).write_bytes(msgspec.json.format(msgspec.json.encode(summary)) + b"\n")
    for path in saves.values():
        path.unlink(missing_ok=True)
    return [*written, folder / SUMMARY], summary


def measure(
    game: Zhajinhua, deals: Deals, solution: Solution, progress: Callable[[int, int], None]
) -> Summary:
    """Judge a solution, as stored, in the whole game."""
    progress(0, 2)
    whole = graph.whole(game)
    figures: list[float] = []
    for matchups in (deals.independent(), deals.with_card_removal()):
        figures.append(round(exploitability(whole, matchups, solution.strategy), 4))
        progress(len(figures), 2)
    value, turns = lessons(game, deals, solution.strategy)
    return Summary(whole.nodes, value, Exploitability(*figures), turns)


def _learn(
    parts: dict[str, checkpoints.Iterative],
    saves: dict[str, Path],
    threads: int,
    progress: Progress,
) -> None:
    stop = Event()
    # The parts already have a thread each, and BLAS's own threads would change the sums' order.
    with threadpool_limits(1), ThreadPoolExecutor(threads) as pool:
        try:
            with ctrl_c_held():
                jobs = [
                    pool.submit(checkpoints.run, part, saves[name], stop, partial(progress, name))
                    for name, part in parts.items()
                ]
            results_of(jobs)
        finally:
            stop.set()  # After an interrupt or a failure, the other parts save and end.


def _fingerprint(game: Zhajinhua, seed: int, effort: float) -> str:
    """Keeps a run from resuming one that had other settings or other code."""
    sources = sorted(Path(__file__).parent.parent.rglob("*.py"))
    text = repr((game, seed, effort)).encode() + b"".join(path.read_bytes() for path in sources)
    return hashlib.sha256(text).hexdigest()[:8]
