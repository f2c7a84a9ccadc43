"""Builds all of a game's files from one seed."""

from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np

from mudan.bots.poker.solving.clusters import Clusters
from mudan.bots.poker.standard import preflop
from mudan.bots.poker.strong import charts, starting_hands
from mudan.bots.poker.training import fitting, matchups, prospects
from mudan.bots.poker.training.tables import Examples, draw_table, solve_table
from mudan.games import Holdem, ShortDeck
from mudan.ranking import PokerRanking

Progress = Callable[[str, int, int], None]

RANKINGS = {
    "holdem": [Holdem().ranking],
    "short-deck": [ShortDeck().ranking, ShortDeck(trips_beat_straight=True).ranking],
}
_TABLES_IN_A_CHECKPOINT = 50


class Plan(NamedTuple):
    prospect_boards: int = 20_000
    matchup_boards: int = 60_000
    tables: int = 650
    steps: int = 7_000


def train(
    game: str,
    seed: int,
    out: Path,
    progress: Progress = lambda _part, _done, _total: None,
    plan: Plan = Plan(),  # noqa: B008
) -> list[Path]:
    """Writes the files into the folder `out`. Solved tables wait there until the end."""
    out.mkdir(parents=True, exist_ok=True)
    rankings, paths, tabulated = RANKINGS[game], [], {}
    for done, ranking in enumerate(rankings, 1):
        order, beats = prospects.tabulate(
            ranking, plan.prospect_boards, np.random.default_rng(seed)
        )
        paths.append(_save(out / preflop.file_name(ranking), order=order, beats=beats))
        met = matchups.tabulate(ranking, plan.matchup_boards, np.random.default_rng(seed))
        paths.append(_save(out / starting_hands.file_name(ranking), **met._asdict()))
        tabulated[ranking] = met.packed(starting_hands.kinds(ranking))
        progress("starting hands", done, len(rankings))

    checkpoints = []
    for first in range(0, plan.tables, _TABLES_IN_A_CHECKPOINT):
        last = min(first + _TABLES_IN_A_CHECKPOINT, plan.tables)
        checkpoints.append(out / f"{game}-seed-{seed}-tables-{first}-{last}.npz")
        if not checkpoints[-1].exists():
            _save(checkpoints[-1], **solve_tables(tabulated, seed, range(first, last))._asdict())
        progress("tables", last, plan.tables)

    paths.append(fit_charts(rankings[0], checkpoints, seed, out, plan.steps, progress))
    for path in checkpoints:
        path.unlink()
    return paths


def solve_tables(tabulated: dict[PokerRanking, Clusters], seed: int, numbers: range) -> Examples:
    solved = []
    for number in numbers:
        rng = Random(f"table {seed} {number}")
        table = draw_table(number, next(iter(tabulated)).short_deck, rng)
        solved.append(solve_table(table, tabulated[table.game.ranking], rng))
    return _joined([examples for examples in solved if examples])


def fit_charts(
    ranking: PokerRanking, solved: list[Path], seed: int, out: Path, steps: int, progress: Progress
) -> Path:
    examples, rng = _joined([_load(path) for path in solved]), np.random.default_rng(seed)
    network = fitting.fit(examples, steps, rng, lambda done: progress("charts", done, steps))
    layers = {name: layer.astype(np.float16) for name, layer in network._asdict().items()}
    return _save(out / charts.file_name(ranking), **layers)


def _joined(parts: list[Examples]) -> Examples:
    return Examples(*map(np.concatenate, zip(*parts, strict=True)))


def _load(path: Path) -> Examples:
    with np.load(path) as saved:
        return Examples(**saved)


def _save(path: Path, **arrays: Any) -> Path:
    """An interrupted run leaves no half-written file under the real name."""
    draft = path.with_suffix(".draft.npz")
    np.savez_compressed(draft, **arrays)
    return draft.replace(path)
