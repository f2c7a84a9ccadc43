"""Whole six-player Hold'em hands a second, beside PokerKit and OpenSpiel, and the import time.

Each engine deals from 100 big blinds and plays one policy: facing a bet, fold 15% of the time;
make the least raise 20% of the time; otherwise check or call.
"""

import argparse
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable

import pokerkit
import pyspiel

from mudan import Call, Check, Fold, Holdem, Raise

PLAYERS, STACK, SMALL_BLIND, BIG_BLIND = 6, 10_000, 50, 100
FOLD, RAISE = 0.15, 0.35  # the ends of each choice's share of one draw

Engine = Callable[[random.Random], int]
"""Plays one hand, and returns how many decisions that took."""

GAME = Holdem(small_blind=SMALL_BLIND, big_blind=BIG_BLIND)
SPIEL_GAME = pyspiel.load_game(
    "universal_poker",
    {
        "betting": "nolimit",
        "bettingAbstraction": "fullgame",
        "numPlayers": PLAYERS,
        "stack": " ".join([str(STACK)] * PLAYERS),
        "blind": f"{SMALL_BLIND} {BIG_BLIND} 0 0 0 0",
        "firstPlayer": "3 1 1 1",
        "numRounds": 4,
        "numSuits": 4,
        "numRanks": 13,
        "numHoleCards": 2,
        "numBoardCards": "0 3 1 1",
    },
)


def play_mudan(rng: random.Random) -> int:
    hand = GAME.deal([STACK] * PLAYERS, seed=rng.getrandbits(32))
    decisions = 0
    while (seat := hand.to_act) is not None:
        legal, draw = hand.legal, rng.random()
        if draw < FOLD and not legal.can_check:
            hand.act(seat, Fold())
        elif FOLD <= draw < RAISE and legal.raise_to:
            hand.act(seat, Raise(to=legal.raise_to[0]))
        else:
            hand.act(seat, Check() if legal.can_check else Call())
        decisions += 1
    return decisions


def play_pokerkit(rng: random.Random) -> int:
    state = pokerkit.NoLimitTexasHoldem.create_state(
        tuple(pokerkit.Automation), True, 0, (SMALL_BLIND, BIG_BLIND), BIG_BLIND, STACK, PLAYERS
    )
    decisions = 0
    while state.status:
        draw = rng.random()
        if draw < FOLD and state.checking_or_calling_amount:
            state.fold()
        elif FOLD <= draw < RAISE and state.can_complete_bet_or_raise_to():
            state.complete_bet_or_raise_to()
        else:
            state.check_or_call()
        decisions += 1
    return decisions


def play_openspiel(rng: random.Random) -> int:
    state = SPIEL_GAME.new_initial_state()
    decisions = 0
    while not state.is_terminal():
        legal = state.legal_actions()  # 0 folds, 1 checks or calls, the rest are raise sizes
        if state.is_chance_node():
            state.apply_action(rng.choice(legal))
            continue
        draw = rng.random()
        if draw < FOLD and legal[0] == 0:
            state.apply_action(0)
        elif FOLD <= draw < RAISE and legal[-1] > 1:
            state.apply_action(legal[legal.index(1) + 1])
        else:
            state.apply_action(1)
        decisions += 1
    state.returns()
    return decisions


def measure(engine: Engine, rng: random.Random, seconds: float) -> tuple[float, float]:
    """Hands a second of processor time, and decisions a hand."""
    hands = decisions = 0
    start = time.process_time()
    while (spent := time.process_time() - start) < seconds:
        decisions += sum(engine(rng) for _ in range(10))
        hands += 10
    return hands / spent, decisions / hands


def import_ms() -> float:
    code = "import time; t = time.perf_counter(); import mudan; print(time.perf_counter() - t)"
    runs = [float(subprocess.check_output([sys.executable, "-c", code])) for _ in range(9)]
    return 1000 * statistics.median(runs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=9, help="turns that each engine takes")
    parser.add_argument("--seconds", type=float, default=0.7, help="the length of a turn")
    args = parser.parse_args()
    engines = {"Mudan": play_mudan, "PokerKit": play_pokerkit, "OpenSpiel": play_openspiel}
    rng = random.Random(1)
    rounds = [
        {name: measure(engine, rng, args.seconds) for name, engine in engines.items()}
        for _ in range(args.rounds)
    ]
    print(f"{'':10} {'hands/s':>8} {'decisions':>10} {'Mudan is':>9}")
    for name in engines:
        rate = statistics.median(turns[name][0] for turns in rounds)
        decisions = statistics.mean(turns[name][1] for turns in rounds)
        ratio = statistics.median(turns["Mudan"][0] / turns[name][0] for turns in rounds)
        print(f"{name:10} {rate:8,.0f} {decisions:10.1f} {ratio:8.1f}×")
    print(f"import mudan: {import_ms():.0f} ms")


if __name__ == "__main__":
    main()
