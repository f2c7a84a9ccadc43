"""How long the AI players take to decide, beside the 50 ms that a table allows them at p99.

Each level plays itself, heads-up and at a full table. Nothing that one decision works out about a
board is kept for the next, as on a server with many tables.
"""

import argparse
import statistics
import time

from mudan import bots
from mudan.bots.players import usual_stack
from mudan.bots.poker.boards import survey
from mudan.games import Game, Holdem, ShortDeck, Zhajinhua

ALLOWED_MS = 50
TABLES: list[tuple[Game, int]] = [
    (Zhajinhua(), 2),
    (Zhajinhua(), 5),
    (Holdem(), 2),
    (Holdem(), 9),
    (ShortDeck(), 2),
    (ShortDeck(), 6),
]


def timings(level: str, game: Game, seats: int, decisions: int) -> list[float]:
    bot = bots.create(level, seed=1)
    taken: list[float] = []
    while len(taken) < decisions:
        hand = game.deal([usual_stack(game) * game.stake] * seats, seed=len(taken))
        while (seat := hand.to_act) is not None:
            view = hand.view(seat)
            survey.cache_clear()
            start = time.perf_counter()
            action = bot.choose(view)
            taken.append(1000 * (time.perf_counter() - start))
            hand.act(seat, action)
    return taken


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--decisions", type=int, default=1000, help="for each level and table")
    decisions = parser.parse_args().decisions
    bots.warm_up()
    print(f"{'game':<11} seats {'level':<9} median ms   p99 ms   p99 / {ALLOWED_MS} ms")
    for game, seats in TABLES:
        for level in bots.LEVELS:
            taken = timings(level, game, seats, decisions)
            median, p99 = statistics.median(taken), statistics.quantiles(taken, n=100)[-1]
            figures = f"{median:>9.2f} {p99:>8.2f} {p99 / ALLOWED_MS:>13.3f}"
            print(f"{game.name:<11} {seats:>5} {level:<9} {figures}")


if __name__ == "__main__":
    main()
