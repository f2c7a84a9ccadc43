"""Times `mudan.odds` against native calculators, and checks that their answers agree.

Each round runs the peer, then Mudan on one thread, then Mudan on two. A ratio is the median of
the rounds' ratios. Every call starts from text or raw cards: no answer is kept between calls.
Single match-ups are quick enough to stay in the processor's caches when repeated, so for those the
two sides take turns call by call, each time on new random hands.

    python bench/odds.py [--rounds N] [--cpu-time]
"""

import argparse
import ctypes
import random
import resource
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
import pkrbot
import poker_equity
from numpy.typing import NDArray
from pokerfast import equity as pokerfast

from mudan import Game, Holdem, ShortDeck, odds
from mudan.cards import DECK

HANDS = ["AhKh", "QsQd"]
RANGES = ["QQ+,AKs", "22+,A2s+,KTs+,AJo+"]
MATCHUPS, MATCHUP_TARGET = 50, 10
TRIALS = 4_000_000
ROWS = 2_000_000


class Race(NamedTuple):
    """Each side returns how many units of work it did."""

    work: str
    peer: str
    target: float
    theirs: Callable[[], int]
    ours: Callable[[int], int]
    unit: str = ""


def exact_race(
    work: str, target: float, game: Game, players: list[str], peer: str, theirs: Callable[[], Any]
) -> Race:
    np.testing.assert_allclose(odds.equity(game, players).equity, theirs(), atol=1e-6)

    def run_theirs() -> int:
        theirs()
        return 1

    def run_ours(threads: int) -> int:
        odds.equity(game, players, threads=threads)
        return 1

    return Race(work, peer, target, run_theirs, run_ours)


def short_deck_peer() -> list[float]:
    result = poker_equity.exact_from_text("short_deck", HANDS)
    return [player["equity"] for player in result["players"]]


def sampling_race() -> Race:
    def theirs() -> int:
        # The wrapper drops the number of trials, so this calls the library as the wrapper does.
        players, trials = (ctypes.c_char_p * 6)(*[b"random"] * 6), ctypes.c_uint64()
        equities = (ctypes.c_double * 6)()
        sampled, error, threads, seconds = 0, 0.0, 1, 0.4
        status = pokerfast._load().pf_equity(
            players, 6, b"", b"", sampled, error, threads, seconds, equities, ctypes.byref(trials)
        )
        assert status == 0
        return trials.value

    def ours(threads: int) -> int:
        odds.equity(Holdem(), ["random"] * 6, trials=TRIALS, threads=threads)
        return TRIALS

    return Race("Sampling six random hands", "pokerfast", 1.3, theirs, ours, "trials")


def random_rows() -> NDArray[np.uint8]:
    generator = np.random.default_rng(1)
    decks = np.tile(np.arange(52, dtype=np.uint8), (ROWS // 20, 1))
    return np.concatenate([generator.permuted(decks, axis=1)[:, :7].copy() for _ in range(20)])


def strengths_race() -> Race:
    rows = random_rows()
    cards = [pkrbot.Card(str(card)) for card in DECK]
    # The peer's cards are made before the clock starts.
    hands = [[cards[number] for number in row] for row in rows.tolist()]
    their_order = np.unique(list(map(pkrbot.evaluate, hands)), return_inverse=True)[1]
    our_order = np.unique(odds.strengths(Holdem(), rows), return_inverse=True)[1]
    np.testing.assert_array_equal(our_order, their_order)
    evaluate = pkrbot.evaluate
    return Race(
        "strengths, 2M seven-card rows",
        "pkrbot",
        25,
        lambda: len([evaluate(hand) for hand in hands]),
        lambda threads: len(odds.strengths(Holdem(), rows, threads)),
        "hands",
    )


def races() -> list[Race]:
    return [
        exact_race(
            "Exact ranges", 10, Holdem(), RANGES, "pokerfast", lambda: pokerfast.equity(RANGES)
        ),
        sampling_race(),
        exact_race("Exact Short Deck", 100, ShortDeck(), HANDS, "poker-equity", short_deck_peer),
        strengths_race(),
    ]


def seconds_each(run: Callable[[], int], clock: Callable[[], float]) -> float:
    """Quick work is repeated for a tenth of a second."""
    units, started = 0, clock()
    while (elapsed := clock() - started) < 0.1:
        units += run()
    return elapsed / units


def report(race: Race, rounds: int, clock: Callable[[], float]) -> bool:
    race.ours(1)
    sides = race.theirs, lambda: race.ours(1), lambda: race.ours(2)
    times = np.array([[seconds_each(side, clock) for side in sides] for _ in range(rounds)])
    theirs, one, two = (
        f"{1e-6 / seconds:.1f}M {race.unit}/s" if race.unit else f"{seconds * 1e3:.4g} ms"
        for seconds in np.median(times, axis=0)
    )
    ratio, paired = np.median(times[:, :1] / times[:, 1:], axis=0)
    met = bool(ratio >= race.target)
    print(
        f"{race.work}: {race.peer} {theirs}; Mudan {one} = {ratio:.3g}x "
        f"(target {race.target}x, {'met' if met else 'MISSED'}); two threads {two} = {paired:.3g}x"
    )
    return met


def report_matchups(rounds: int, clock: Callable[[], float]) -> bool:
    chance, times = random.Random(1), np.zeros((rounds, 2))
    odds.equity(Holdem(), HANDS)
    for spent in times:
        for _ in range(MATCHUPS):
            cards = chance.sample(DECK, 4)
            hands = [cards[0] + cards[1], cards[2] + cards[3]]
            started = clock()
            theirs = pokerfast.equity(hands)
            between = clock()
            ours = odds.equity(Holdem(), hands, threads=1)
            spent += between - started, clock() - between
            np.testing.assert_allclose(ours.equity, theirs, atol=1e-6)
    peer, own = np.median(times, axis=0) / MATCHUPS * 1e3
    ratio = float(np.median(times[:, 0] / times[:, 1]))
    met = ratio >= MATCHUP_TARGET
    print(
        f"Exact, changing hands: pokerfast {peer:.4g} ms; Mudan {own:.4g} ms = {ratio:.3g}x "
        f"(target {MATCHUP_TARGET}x, {'met' if met else 'MISSED'})"
    )
    return met


def peak_megabytes() -> float:
    """Does all of Mudan's work, with none of the peers' data in memory."""
    odds.equity(Holdem(), RANGES)
    odds.equity(Holdem(), ["random"] * 6, trials=TRIALS)
    odds.equity(ShortDeck(), HANDS)
    odds.strengths(Holdem(), random_rows())
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / 1e6 * (1 if sys.platform == "darwin" else 1024)


def command_seconds() -> float:
    started = time.perf_counter()
    command = [sys.executable, "-m", "mudan", "odds", "holdem", *RANGES]
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument(
        "--cpu-time", action="store_true", help="for a busy machine; hides what two threads gain"
    )
    options = parser.parse_args()
    clock = time.process_time if options.cpu_time else time.perf_counter
    megabytes = peak_megabytes()
    print(f"Peak memory: {megabytes:.0f} MB (target 300)")
    seconds = statistics.median(command_seconds() for _ in range(3))
    print(f"mudan odds on the ranges, start to finish: {seconds:.2f} s (target 1.5)")
    met = [report_matchups(options.rounds, clock)]
    met += [report(race, options.rounds, clock) for race in races()]
    # The command is timed by the wall clock, which says little on a busy machine.
    sys.exit(0 if all(met) and megabytes < 300 and (seconds < 1.5 or options.cpu_time) else 1)


if __name__ == "__main__":
    main()
