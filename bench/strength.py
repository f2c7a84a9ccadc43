"""The poker players' win rates against each other, the baselines and simple exploits.

Each figure is what `mudan arena GAME FIRST SECOND --seats N --hands H --seed S` reports
with all-in pots paid at equity.
The default run is short, so its intervals are wide: docs/bots.md gives the scale of its tables.
"""

import argparse
import sys
from pathlib import Path

from mudan.bots.arena import workers
from mudan.bots.arena.match import Match
from mudan.bots.arena.scores import Tally
from mudan.bots.players import usual_stack
from mudan.games import Game, Holdem, ShortDeck

EXPLOITS = (
    "PotBet",
    "Overbet",
    "LimpShove",
    "Stab",
    "ThreeBet",
    "CheckRaise",
    "Nit",
    "Rock",
    "TightCaller",
)
# Hands at scale 1. The closer a match, the more it needs.
MATCHES = {
    "required": [
        ("strong", "standard", 900),
        ("standard", "casual", 1200),
        ("strong", "tight", 3000),
        *[("strong", name, 240) for name in ("odds", "always-call", "always-raise", "random")],
        ("strong", "all-in", 600),
    ],
    "exploits": [("strong", f"bench.exploits:{name}", 300) for name in EXPLOITS],
}


def figure(
    game: Game, players: tuple[str, str], seats: int, hands: int, seed: int, effort: float
) -> str:
    deals, stack = max(hands // seats, 2), usual_stack(game)
    match = Match(
        game=game, players=players, seats=seats, deals=deals, stack=stack, seed=seed, effort=effort
    )
    tally = Tally(match)
    for batch in workers.play(match, jobs=1):
        tally.add(batch)
    score = tally.scores()[0].adjusted
    faults = sum(each.faults for each in tally.scores())
    note = f" ({faults} faults)" if faults else ""
    return f"{score.per_100:+,.0f} ± {score.high - score.per_100:,.0f}{note}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("group", nargs="?", choices=MATCHES, default="required")
    parser.add_argument("--scale", type=int, default=1, help="multiplies the number of hands")
    parser.add_argument("--seed", type=int, default=2001)
    parser.add_argument("--effort", type=float, default=1)
    options = parser.parse_args()
    sys.path.append(str(Path(__file__).parents[1]))
    print("| Player | Against | Hands | Hold'em, 2 | Hold'em, 6 | Short Deck, 2 | Short Deck, 6 |")
    print("|---|---|--:|--:|--:|--:|--:|")
    for first, second, hands in MATCHES[options.group]:
        hands *= options.scale
        print(f"| `{first}` | `{second.rpartition(':')[2]}` | {hands:,} |", end="")
        for game in (Holdem(), ShortDeck()):
            for seats in (2, 6):
                cell = figure(game, (first, second), seats, hands, options.seed, options.effort)
                print(f" {cell} |", end="", flush=True)
        print()


if __name__ == "__main__":
    main()
