"""Times `mudan.solver` against a peer's program, on the spots of tests/solver/cases.json.

    python bench/solver.py PEER [--rounds N] [--spots NAME ...] [--cpu-time]

Each round runs the peer, then Mudan on one thread, then Mudan on two. A ratio is the median of the
rounds' ratios. Both sides are timed from the text of a spot to its value. Mudan remembers
which hands a term such as `TT+` names, and nothing else.

PEER is a program that solves on one thread. It is started once. For each line on its standard
input, it writes one line to its standard output. The fields are parted by single spaces:

    in:   RANGE RANGE BOARD POT STACK BETS RAISES TARGET
          TT+,AQo:0.5 JJ-77 Js8s3d 200 400 0.5,1 1 0.003
    out:  SECONDS CPU_SECONDS VALUE EXPLOITABILITY

Sizes, the target and the last two figures are shares of the pot. docs/solver.md defines the tree.
"""

import argparse
import json
import math
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from mudan import Holdem, solver

CASES = json.loads((Path(__file__).parents[1] / "tests/solver/cases.json").read_bytes())
TARGET = 0.003
# A quick spot is solved again until this many seconds have gone, and its mean time is taken.
LEAST_SECONDS = 0.2


class Run(NamedTuple):
    seconds: float
    cpu_seconds: float
    value: float
    exploitability: float


def run_peer(peer: subprocess.Popen[str], case: dict[str, Any]) -> Run:
    assert peer.stdin
    assert peer.stdout
    sizes = (",".join(map(str, case[name])) for name in ("bets", "raises"))
    fields = *case["ranges"], case["board"], case["pot"], case["stack"], *sizes, TARGET
    print(*fields, file=peer.stdin, flush=True)
    if not (answer := peer.stdout.readline()):
        sys.exit("The peer ended without an answer.")
    return Run(*map(float, answer.split()))


def run_mudan(threads: int, case: dict[str, Any]) -> Run:
    spot = {key: value for key, value in case.items() if key != "value"}
    started, cpu_started = time.perf_counter(), time.process_time()
    game = Holdem(small_blind=1, big_blind=2)
    solution = solver.solve(game, **spot, exploitability=TARGET, threads=threads)
    times = time.perf_counter() - started, time.process_time() - cpu_started
    return Run(*times, solution.value, solution.exploitability)


def seconds_each(side: Callable[[dict[str, Any]], Run], name: str, by_cpu: bool) -> float:
    times: list[float] = []
    while sum(times) < LEAST_SECONDS:
        run = side(CASES[name])
        if run.exploitability > TARGET or not math.isclose(
            run.value, CASES[name]["value"], abs_tol=TARGET / 2
        ):
            sys.exit(f"Wrong answer for {name}: {run}")
        times.append(run.cpu_seconds if by_cpu else run.seconds)
    return statistics.mean(times)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("peer")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--spots", nargs="+", choices=CASES, default=list(CASES))
    parser.add_argument(
        "--cpu-time", action="store_true", help="for a busy machine; hides what two threads gain"
    )
    options = parser.parse_args()
    run_mudan(1, CASES["river"])  # compiles the kernels, or loads them
    print("| Spot | Peer | Mudan, one thread | Ratio | Two threads | Ratio |\n|---|" + "--:|" * 5)
    ratios = []
    pipe = subprocess.PIPE
    with subprocess.Popen([options.peer], stdin=pipe, stdout=pipe, text=True) as peer:
        sides = partial(run_peer, peer), partial(run_mudan, 1), partial(run_mudan, 2)
        for name in options.spots:
            rounds = [
                [seconds_each(side, name, options.cpu_time) for side in sides]
                for _ in range(options.rounds)
            ]
            theirs, one, two = (statistics.median(times) for times in zip(*rounds, strict=True))
            ratio, paired = (statistics.median(row[0] / row[n] for row in rounds) for n in (1, 2))
            cells = f"{theirs:.3g} s | {one:.3g} s | {ratio:.1f}× | {two:.3g} s | {paired:.1f}×"
            print(f"| `{name}` | {cells} |", flush=True)
            ratios.append(ratio)
    sys.exit(0 if min(ratios) >= 1 else 1)


if __name__ == "__main__":
    main()
