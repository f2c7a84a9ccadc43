import numpy as np
import pytest

from mudan import ShortDeck
from mudan.bots.poker.holdings import DATA
from mudan.bots.poker.standard import preflop
from mudan.bots.poker.strong import charts, starting_hands
from mudan.bots.poker.training import fitting, run

pytestmark = pytest.mark.slow
SMALL = run.Plan(prospect_boards=600, matchup_boards=500, tables=2, steps=5)


class Stop(Exception):
    pass


def test_training_repeats_from_its_seed_resumes_and_approaches_what_ships(tmp_path):
    def stop_at_charts(part, _done, _total):
        if part == "charts":
            raise Stop

    with pytest.raises(Stop):
        run.train("short-deck", 1, tmp_path / "again", stop_at_charts, SMALL)
    first, again, other = (
        run.train("short-deck", seed, tmp_path / name, plan=SMALL)
        for name, seed in (("first", 1), ("again", 1), ("other", 2))
    )
    assert set((tmp_path / "again").iterdir()) == set(again)
    assert {path.name for path in first} == {path.name for path in DATA.glob("short-deck*")}
    for one, same, different in zip(first, again, other, strict=True):
        assert one.read_bytes() == same.read_bytes() != different.read_bytes()

    def by_kind(path):
        with np.load(path) as table:
            if "wins" in table:
                return table["wins"]
            places = table["order"].argsort()
            return table["beats"].mean(axis=1)[np.ix_(places, places)] / preflop.SCALE

    for path in first[:2]:
        assert np.abs(by_kind(path) - by_kind(DATA / path.name)).mean() < 0.03


def test_the_network_learns_what_was_solved():
    tabulated = {r: starting_hands.clusters(r) for r in run.RANKINGS[ShortDeck.name]}
    examples = run.solve_tables(tabulated, 1, range(1, 4))

    def error(steps):
        signals = examples.features
        for layer in fitting.fit(examples, steps, np.random.default_rng(1), lambda _done: None):
            logits = signals @ layer[:-1] + layer[-1]
            signals = np.maximum(logits, 0)
        chances = charts.softmax(logits.reshape(examples.chances.shape), examples.offered)
        return np.abs(chances - examples.chances).mean()

    assert error(300) < error(1) / 3


def test_the_shipped_files_are_small_and_hold_no_pickles():
    assert sum(path.stat().st_size for path in DATA.iterdir()) < 12e6
    for path in DATA.iterdir():
        with np.load(path, allow_pickle=False) as saved:
            assert all(np.isfinite(array).all() for array in saved.values())
