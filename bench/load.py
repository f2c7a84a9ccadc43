"""Seats scripted players at a real server on loopback, plays, and reports. See docs/scaling.md."""

import argparse
import asyncio
import gc
import itertools
import json
import sys
import tempfile
import time
from collections.abc import Callable
from statistics import median
from typing import Any

import uvloop
from rig import process
from rig.crowd import USUAL_RATE, Crowd
from rig.ports import free_port
from rig.relay import SEATS, Passer

_SATURATING_PLAYERS = 1_200
_SEATING_SECONDS = 600
_PARTS = ("_sum", "_count")


def _percentile(delays: list[float], share: float) -> float | None:
    return round(1000 * sorted(delays)[int(share * len(delays))], 1) if delays else None


def _mean_ms(histogram: str, before: dict[str, float], after: dict[str, float]) -> float | None:
    seconds, count = (after[histogram + part] - before[histogram + part] for part in _PARTS)
    return round(1000 * seconds / count, 1) if count else None


def _share(
    part: str, whole: str, before: dict[str, float], after: dict[str, float]
) -> float | None:
    count = after[whole] - before[whole]
    return round((after[part] - before[part]) / count, 2) if count else None


def _slow_commits(metrics: dict[str, float]) -> int:
    quick = metrics['mudan_commit_seconds_bucket{le="0.1"}']
    return round(metrics["mudan_commit_seconds_count"] - quick)


async def steady(options: argparse.Namespace, folder: str) -> dict[str, Any]:
    """Everyone at the real pace of play, with the server's usual limits."""
    where = ("--db", options.db) if options.db else ("--data", folder)
    capacity, port = str(options.capacity or options.players + 1), free_port()
    limits = ("--max-players", capacity, "--max-tables", capacity)
    with process.room(*where, *limits, "--metrics-port", str(port)) as server:
        crowd = Crowd([server.port], options.rate, options.alone_with)
        try:
            await asyncio.wait_for(crowd.gather(options.players), _SEATING_SECONDS)
            gc.disable()  # The players' own pauses would be counted against the server.
            if options.reconnects:
                crowd.churn(options.reconnects)
            before = process.metrics(port)
            crowd.delays.clear()
            actions, began = crowd.actions, time.perf_counter()
            cpu, ai_cpu = server.cpu_seconds(), server.workers_cpu_seconds()
            memory, marks = [], [0]
            for tenth in range(1, 11):
                await asyncio.sleep(began + options.seconds * tenth / 10 - time.perf_counter())
                memory.append(round(server.rss_mb()))
                marks.append(len(crowd.delays))
            actions, seconds = crowd.actions - actions, time.perf_counter() - began
            cpu, ai_cpu = server.cpu_seconds() - cpu, server.workers_cpu_seconds() - ai_cpu
            missing = await crowd.settle()
            after = process.metrics(port)
        finally:
            crowd.leave()
    return {
        "players": sum(player.seq is not None for player in crowd.players),
        "turned_away": crowd.turned_away,
        "tables": len(crowd.tables),
        "actions_per_s": round(actions / seconds, 1),
        "p50_ms": _percentile(crowd.delays, 0.5),
        "p99_ms": _percentile(crowd.delays, 0.99),
        "p99_ms_over_time": [
            _percentile(crowd.delays[start:end], 0.99) for start, end in itertools.pairwise(marks)
        ],
        "rss_mb": max(memory),
        "rss_mb_over_time": memory,
        "lost": missing + crowd.gaps + crowd.drops,
        "refused": crowd.refusals.total(),
        "server_cores": round(cpu / seconds, 2),
        "ai_cores": round(ai_cpu / seconds, 2),
        "mean_ai_wait_ms": _mean_ms("mudan_ai_seconds", before, after),
        "hurried_ai_share": _share(
            "mudan_ai_hurried_total", "mudan_ai_seconds_count", before, after
        ),
        "mean_commit_ms": _mean_ms("mudan_commit_seconds", before, after),
        "commits_over_100_ms": _slow_commits(after) - _slow_commits(before),
    }


async def _rates(
    server: process.Process, actions: Callable[[], int], seconds: float
) -> tuple[float, float]:
    """Actions a second, by the clock and by the server's CPU time."""
    await asyncio.sleep(1)
    count, cpu, began = actions(), server.cpu_seconds(), time.perf_counter()
    await asyncio.sleep(seconds)
    count = actions() - count
    return count / (time.perf_counter() - began), count / (server.cpu_seconds() - cpu)


async def saturated(players: int, seconds: float, folder: str) -> dict[str, Any]:
    """Full tables that act as fast as they are answered: at the room, then at the relay."""
    with process.hurried_room("--data", folder) as server:
        crowd = Crowd([server.port])
        try:
            await asyncio.wait_for(crowd.gather(players, hurry=True), _SEATING_SECONDS)
            ours = await _rates(server, lambda: crowd.actions, seconds)
        finally:
            crowd.leave()
    with process.Process(sys.executable, "-m", "rig.relay") as relay:
        passers = [Passer(number % SEATS) for number in range(players)]
        # The last of a table's players starts it, so connect those after all the others.
        for number in sorted(range(players), key=lambda number: number % SEATS):
            await passers[number].dial(relay.port, f"/{number // SEATS}")
        bare = await _rates(relay, lambda: sum(passer.actions for passer in passers), seconds)
        for passer in passers:
            passer.hang_up()
    return {
        "saturated_actions_per_s": round(ours[0]),
        "relay_actions_per_s": round(bare[0]),
        "ratio_to_relay": round(ours[0] / bare[0], 2),
        "ratio_to_relay_by_cpu": round(ours[1] / bare[1], 2),
    }


async def run(options: argparse.Namespace) -> dict[str, Any]:
    with tempfile.TemporaryDirectory(prefix="mudan-load-", dir=options.folder) as folder:
        figures = {} if options.only == "saturated" else await steady(options, f"{folder}/steady")
        if options.only != "steady" and not options.alone_with:
            players = max(SEATS, min(options.players, _SATURATING_PLAYERS) // SEATS * SEATS)
            rounds = [
                await saturated(players, min(options.seconds, 10), f"{folder}/saturated{number}")
                for number in range(options.rounds)
            ]
            figures |= {name: median(each[name] for each in rounds) for name in rounds[0]}
            figures["ratio_to_relay_by_round"] = [each["ratio_to_relay"] for each in rounds]
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=600)
    parser.add_argument("--seconds", type=float, default=20)
    parser.add_argument(
        "--rate", type=float, default=USUAL_RATE, help="actions a second by each player"
    )
    parser.add_argument(
        "--alone-with",
        choices=("casual", "standard", "strong"),
        help="give each player a table of their own, with five AI players of this level",
    )
    parser.add_argument(
        "--reconnects", type=float, default=0, help="sockets a second that drop and resume"
    )
    parser.add_argument("--capacity", type=int, help="the server's --max-players and --max-tables")
    parser.add_argument("--rounds", type=int, default=1, help="of the saturated part, for a median")
    parser.add_argument("--only", choices=("steady", "saturated"))
    parser.add_argument("--db", help="an empty PostgreSQL database, for the steady part")
    parser.add_argument("--folder", help="where to keep the data: it should be on a real disk")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    if not (1 <= options.players <= 50_000 and options.seconds > 0 and options.rate > 0):
        parser.error("--players is 1 to 50000, and --seconds and --rate are above 0")
    if options.reconnects < 0 or (options.capacity is not None and options.capacity < 1):
        parser.error("--reconnects is 0 or more, and --capacity is 1 or more")
    if options.rounds < 1:
        parser.error("--rounds is 1 or more")
    process.prepare()
    figures = uvloop.run(run(options))
    if options.json:
        print(json.dumps(figures))
    else:
        for name, value in figures.items():
            print(f"{name:26}{value}")


if __name__ == "__main__":
    main()
