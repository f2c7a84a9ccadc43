"""How the rivals differ, and whether the levels keep their order among them.

python bench/rivals.py habits GAME [--level casual] [--hands 2000]
python bench/rivals.py levels GAME [--hands 4000]
"""

import argparse
import statistics
from random import Random

from mudan.bots.arena.habits import FIGURES, observe, play
from mudan.bots.rivals import HABITS, STYLED_LEVELS, Rival
from mudan.games import GAMES, Game


def habits(game: Game, level: str, hands: int, seed: int) -> None:
    print("| Rival |", " | ".join(FIGURES), "|")
    for name, rates in observe(game, level, hands, seed).items():
        cells = [str(rates[figure]) if figure in rates else "" for figure in FIGURES]
        print(f"| {name} |", " | ".join(cells), "|")


def levels(game: Game, hands: int, seed: int) -> None:
    """Three of each level. Every deal is played twice, with the levels changing seats."""
    rng, gains = Random(seed), []
    for _ in range(hands // 2):
        names, deal, gain = rng.sample(list(HABITS), 6), rng.getrandbits(32), 0
        for first in range(2):
            players = [
                Rival(name, STYLED_LEVELS[(seat + first) % 2], deal + seat)
                for seat, name in enumerate(names)
            ]
            gain += sum(play(game, players, deal).payoffs[1 - first :: 2])
        gains.append(100 * gain / 6 / game.stake)
    margin = 1.96 * statistics.stdev(gains) / len(gains) ** 0.5
    print(f"A standard rival wins {statistics.mean(gains):+.0f} ± {margin:.0f} per 100 hands")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=["habits", "levels"])
    parser.add_argument("game", choices=list(GAMES))
    parser.add_argument("--level", choices=STYLED_LEVELS, default="casual")
    parser.add_argument("--hands", type=int, default=2_000)
    parser.add_argument("--seed", type=int, default=2_003)
    args = parser.parse_args()
    game = GAMES[args.game]()
    if args.measure == "habits":
        habits(game, args.level, args.hands, args.seed)
    else:
        levels(game, args.hands, args.seed)


if __name__ == "__main__":
    main()
