"""How much processor time the AI players take to decide.

Each level plays itself, heads-up and at a full table. A cold decision starts with empty caches,
as when a server's worker meets a hand for the first time. A warm one has what the hand's earlier
decisions left. The default effort may average 15 times what b-inary/postflop-solver takes for
the wide river spot of bench/solver.py: pass that time as measured on the same machine.
"""

import argparse
import statistics
import time

from mudan import bots
from mudan.bots.players import usual_stack
from mudan.bots.poker.standard.boards import survey
from mudan.bots.poker.strong import tracking
from mudan.games import Game, Holdem, ShortDeck, View, Zhajinhua

BUDGET = 15  # times the peer
PLAYERS = [("casual", 1), ("standard", 1), ("strong", 0), ("strong", 1)]
TABLES: list[tuple[Game, int]] = [
    (Zhajinhua(), 2),
    (Zhajinhua(), 5),
    (Holdem(), 2),
    (Holdem(), 9),
    (ShortDeck(), 2),
    (ShortDeck(), 6),
]


def forget() -> None:
    survey.cache_clear()
    tracking.forget()


def timings(bot: bots.Bot, game: Game, seats: int, count: int) -> tuple[list[float], list[float]]:
    """In milliseconds, warm and then cold, for the same decisions."""
    views: list[View] = []
    warm, cold = [], []
    while len(views) < count:
        forget()
        hand = game.deal([usual_stack(game) * game.stake] * seats, seed=len(views))
        while (seat := hand.to_act) is not None:
            views.append(hand.view(seat))
            start = time.process_time()
            action = bot.choose(views[-1])
            warm.append(1000 * (time.process_time() - start))
            hand.act(seat, action)
    for view in views:
        forget()
        start = time.process_time()
        bot.choose(view)
        cold.append(1000 * (time.process_time() - start))
    return warm, cold


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--decisions", type=int, default=150, help="for each player and table")
    parser.add_argument("--peer-ms", type=float, help="the peer's time for the wide river")
    options = parser.parse_args()
    bots.warm_up()
    budget = "  cold / budget" * bool(options.peer_ms)
    print(f"{'game':<11} seats {'level':<9} effort  warm ms  cold ms  cold p99{budget}")
    for game, seats in TABLES:
        for level, effort in PLAYERS:
            warm, cold = timings(bots.create(level, 1, effort), game, seats, options.decisions)
            mean, p99 = statistics.mean(cold), statistics.quantiles(cold, n=100)[-1]
            figures = f"{statistics.mean(warm):>8.1f} {mean:>8.1f} {p99:>9.1f}"
            if options.peer_ms:
                figures += f" {mean / (BUDGET * options.peer_ms):>14.2f}"
            print(f"{game.name:<11} {seats:>5} {level:<9} {effort:>6} {figures}", flush=True)


if __name__ == "__main__":
    main()
