"""Trains an opponent whose one job is to beat `strong` at Zhajinhua, and reports its gain.

    python bench/zhajinhua_probe.py [--seats 5] [--batches 1000] [--hands 100000] [--folder DIR]

With more than two players an exact best response is out of reach. The probe is one seat among
copies of `strong`, and is shown their true ranges and how they read its own. What it gains is a
lower bound on what a perfect opponent would.
"""

import argparse
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits
from zhajinhua_simulation import gain

from mudan.bots.zhajinhua import files
from mudan.bots.zhajinhua.ranges.buckets import Floats
from mudan.bots.zhajinhua.ranges.choices import CHOICES
from mudan.bots.zhajinhua.ranges.table import SEATS
from mudan.bots.zhajinhua.summary import DATA
from mudan.bots.zhajinhua.training import selfplay, tables
from mudan.bots.zhajinhua.training.practice import Hands
from mudan.bots.zhajinhua.training.updates import Softness

HANDS_PER_BATCH = 300


class Probe(selfplay.Learner):
    """Starts as a copy of `target`, which stays as it is."""

    learning_rates = 1e-3, 5e-5
    softness = Softness(0.004, 4e-4), Softness(3e-4, 5e-6)

    def __init__(self, target: Floats, seats: int, batches: int, seed: int) -> None:
        super().__init__(seed, batches)
        self.weights[:] = self.average[:] = target
        self.public = selfplay.aligned(*target.shape[:2])
        self.public[:] = target
        self.seats = seats

    def deal(self, rng: np.random.Generator) -> Hands:
        """Default rules and deep stacks, with the probe in each seat in turn."""
        hands = tables.public(rng, np.full(HANDS_PER_BATCH, self.seats))
        each = np.arange(HANDS_PER_BATCH)
        hands.learner[:] = each % self.seats
        hands.whims[:] = 0
        hands.whims[each, hands.learner] = 0.04 * rng.exponential(size=(len(each), CHOICES))
        return hands


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seats", type=int, default=5, choices=range(2, SEATS + 1))
    parser.add_argument("--batches", type=int, default=1000)
    parser.add_argument("--hands", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=9003)
    parser.add_argument("--folder", type=Path, default=DATA)
    options = parser.parse_args()

    probe = Probe(files.read_policy(options.folder), options.seats, options.batches, options.seed)
    with threadpool_limits(1):
        for _ in range(options.batches):
            probe.iterate()
    won = gain(probe.average, probe.public, options.seats, options.hands, options.seed)
    print(f"{options.seats} seats: the probe gains {won} antes per 100 hands")


if __name__ == "__main__":
    main()
