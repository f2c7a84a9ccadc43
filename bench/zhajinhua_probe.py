"""Trains an opponent whose one job is to beat the strong Zhajinhua policy, and reports its gain.

    python bench/zhajinhua_probe.py [--seats 5] [--batches 2000] [--hands 400000] [--folder DIR]

With more than two players an exact best response is out of reach. The probe is one seat among
copies of the policy. What it gains is a lower bound on what a perfect opponent would.
"""

import argparse
from pathlib import Path

import numpy as np

from mudan import Zhajinhua
from mudan.bots.zhajinhua import files
from mudan.bots.zhajinhua.features import WIDTH
from mudan.bots.zhajinhua.summary import DATA
from mudan.bots.zhajinhua.training import selfplay, tables
from mudan.bots.zhajinhua.training.deals import Deals
from mudan.bots.zhajinhua.training.network import LAYERS, Floats
from mudan.bots.zhajinhua.training.table import SEATS, play
from mudan.bots.zhajinhua.training.tables import Records
from mudan.odds.cache import kernel

HANDS_AT_ONCE = 10_000


class Probe(selfplay.Learner):
    """Starts as a copy of `target`, which stays as it is."""

    learning_rates = (0, 0), (2e-3, 2e-4)
    mixing_rewards = (0, 0), (0.02, 0.001)

    def __init__(self, target: Floats, seats: int, batches: int) -> None:
        super().__init__(2, Deals(Zhajinhua().ranking).percentiles_by_card(), batches)
        self.weights[:] = self.average[:] = target
        self.seats = seats

    def deal(
        self, rng: np.random.Generator, count: int = selfplay.HANDS_PER_BATCH
    ) -> tuple[Records, Records]:
        """Default rules and deep stacks, with the probe in each seat in turn."""
        companies = np.zeros(count, tables.COMPANY)
        companies["roles"][np.arange(count), np.arange(count) % self.seats] = tables.PROBE
        return tables.public(rng, self.percentiles, np.full(count, self.seats)), companies

    def edges(self, hands: int) -> Floats:
        """A copy of the policy breaks even, so taking away its luck only cuts the noise."""
        rng, edges = np.random.default_rng(0), []
        copies = np.array([self.policy] * 2)
        for _ in range(0, hands, HANDS_AT_ONCE):
            dealt, companies = self.deal(rng, HANDS_AT_ONCE)
            dice = rng.random((len(dealt), selfplay.DICE_ROUNDS, SEATS, 2), np.float32)
            luck = gains(dealt.copy(), companies, dice, copies)
            edges.append(gains(dealt, companies, dice, self.average) - luck)
        return np.concatenate(edges)


@kernel
def gains(hands: Records, companies: Records, dice: Floats, weights: Floats) -> Floats:
    signals = np.zeros((LAYERS + 1, WIDTH), np.float32)
    gained = np.zeros(len(hands), np.float32)
    for n in range(len(hands)):
        now, seat = hands[n], n % hands[n].seats
        while now.live[seat] and not now.over:
            play(now, selfplay.choose(now, companies[n], dice[n], weights, signals))
        gained[n] = now.won[seat] - now.paid[seat]
    return gained


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seats", type=int, default=5, choices=range(2, SEATS + 1))
    parser.add_argument("--batches", type=int, default=2000)
    parser.add_argument("--hands", type=int, default=400_000)
    parser.add_argument("--folder", type=Path, default=DATA)
    options = parser.parse_args()

    probe = Probe(files.read_policy(options.folder), options.seats, options.batches)
    for _ in range(options.batches):
        probe.iterate()
    edges = probe.edges(options.hands)
    margin = 1.96 * edges.std() / len(edges) ** 0.5
    print(f"{options.seats} seats: the probe gains {edges.mean():.3f} ± {margin:.3f} antes a hand")


if __name__ == "__main__":
    main()
