"""The arena's search over Zhajinhua rotes, run in the simulation, which has far less noise.

    python bench/zhajinhua_rotes.py [--seats 5] [--tries 500] [--dealt 0] [--folder DIR]

The best rote is measured on seeds that the search never met. With --dealt it then plays that many
real hands against the shipped `strong`, through the engine.
"""

import argparse
from pathlib import Path
from random import Random

from zhajinhua_simulation import GAME, gain

from mudan.bots.arena import workers
from mudan.bots.arena.entrants import ROTE
from mudan.bots.arena.match import Match
from mudan.bots.arena.rote_search import HEATS, search
from mudan.bots.arena.rotes import BUILD_AND_BLUFF, Rote
from mudan.bots.arena.scores import Tally
from mudan.bots.players import usual_stack
from mudan.bots.zhajinhua import files
from mudan.bots.zhajinhua.ranges.table import SEATS
from mudan.bots.zhajinhua.summary import DATA

HANDS_PER_HEAT = 800


def dealt(rote: Rote, seats: int, hands: int, seed: int) -> str:
    match = Match(
        game=GAME,
        players=(ROTE, "strong"),
        seats=seats,
        deals=hands // seats,
        stack=usual_stack(GAME),
        seed=seed,
        rote=rote,
    )
    tally = Tally(match)
    for batch in workers.play(match, jobs=1):
        tally.add(batch)
    result = tally.scores()[0]
    return f"{result.per_100:+.1f} ± {result.high - result.per_100:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seats", type=int, default=5, choices=range(2, SEATS + 1))
    parser.add_argument("--tries", type=int, default=500)
    parser.add_argument("--hands", type=int, default=60_000)
    parser.add_argument("--dealt", type=int, default=0)
    parser.add_argument("--seed", type=int, default=9004)
    parser.add_argument("--folder", type=Path, default=DATA)
    options = parser.parse_args()
    target, seats, seed = files.read_policy(options.folder), options.seats, options.seed

    def score(rote: Rote, heat: int) -> float:
        return gain(rote, target, seats, HANDS_PER_HEAT, seed + heat).mean

    best = search(score, options.tries, Random(seed))
    print(best, f"\nAt {seats} seats, in antes per 100 hands:")
    for name, rote in ("build and bluff", BUILD_AND_BLUFF), ("the best found", best):
        print(f"  {name}: {gain(rote, target, seats, options.hands, seed + HEATS)}", flush=True)
    if options.dealt:
        print(f"  the best found, in dealt hands: {dealt(best, seats, options.dealt, seed)}")


if __name__ == "__main__":
    main()
