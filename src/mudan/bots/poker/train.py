"""Builds the tables of starting hands, by playing every holding out on seeded boards."""

from collections.abc import Callable
from pathlib import Path

import numpy as np

from mudan.bots.poker.boards import (
    FUTURES,
    all_holdings,
    face_off,
    place_holdings,
    promise,
    shuffled_deck,
)
from mudan.bots.poker.preflop import DATA, SCALE, all_kinds, file_name
from mudan.games import Holdem, ShortDeck
from mudan.odds.evaluator import evaluator
from mudan.ranking import PokerRanking

SEED = 1
"""The seed of the tables that ship."""
BOARDS = 20_000

RANKINGS = {
    "holdem": [Holdem().ranking],
    "short-deck": [ShortDeck().ranking, ShortDeck(trips_beat_straight=True).ranking],
}


def train(
    game: str,
    seed: int = SEED,
    out: Path = DATA,
    progress: Callable[[int, int], None] = lambda _done, _total: None,
    boards: int = BOARDS,
) -> list[Path]:
    """Writes a table for each of the game's rankings into the folder `out`."""
    out.mkdir(parents=True, exist_ok=True)
    rankings, paths = RANKINGS[game], []
    for done, ranking in enumerate(rankings):
        progress(done, len(rankings))
        path = out / file_name(ranking)
        draft = path.with_suffix(".draft.npz")
        order, beats = _tabulate(ranking, seed, boards)
        np.savez_compressed(draft, order=order, beats=beats)
        paths.append(draft.replace(path))
    progress(len(rankings), len(rankings))
    return paths


def _tabulate(ranking: PokerRanking, seed: int, boards: int) -> tuple[np.ndarray, np.ndarray]:
    decks = np.tile(np.sort(shuffled_deck(ranking)), (boards, 1))
    dealt = np.random.default_rng(abs(seed)).permuted(decks, axis=1)[:, :5].sum(axis=1)
    masks, kinds = all_holdings(ranking), all_kinds(ranking)
    places = place_holdings(evaluator(ranking), dealt, masks)
    merit = promise(places)
    order = sorted(set(kinds.tolist()), key=lambda kind: float(merit[kinds == kind].mean()))
    table = []
    for kind in order:
        won, met = np.zeros((FUTURES, len(order))), np.zeros(len(order))
        # Several suits of one kind even out the luck of the boards.
        for own in np.flatnonzero(kinds == kind)[:4].tolist():
            possible = (masks & masks[own]) == 0
            beats = face_off(places, own)[0]
            won += np.array([np.bincount(kinds, future * possible)[order] for future in beats])
            met += np.bincount(kinds, possible)[order]
        table.append(won / met)
    return np.array(order, np.uint8), np.rint(np.array(table) * SCALE).astype(np.uint8)
