"""Kills a busy server again and again, then looks for every acknowledged action in its hands."""

import argparse
import asyncio
import contextlib
import json
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

import sqlalchemy as sa
import uvloop
from rig import process
from rig.crowd import Crowd

from mudan.games.events import Called, Checked, Folded, Raised
from mudan.room.record import FinishedHand
from mudan.store import database
from mudan.store.schema import hands

_PATIENCE = 180


def stored_actions(url: sa.URL) -> Counter[tuple[str, int, str]]:
    """What people chose to do, by table, hand and player."""
    found: Counter[tuple[str, int, str]] = Counter()
    with database.reading(database.connect(url)) as connection:
        for hand in map(FinishedHand.from_bytes, connection.scalars(sa.select(hands.c.record))):
            for index, event in enumerate(hand.events):
                if isinstance(event, Folded | Checked | Called | Raised):
                    seat = hand.seats[event.seat]
                    if seat.ai is None and index not in hand.timed_out:
                        found[hand.table, hand.number, seat.player] += 1
    return found


async def _until(condition: Callable[[], bool]) -> None:
    async with asyncio.timeout(_PATIENCE):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.02)


async def _play_on(crowd: Crowd) -> None:
    """Until each table has finished the hand that it is in."""
    reached = {player: player.hand for player in crowd.players}
    await _until(lambda: all(player.hand > hand for player, hand in reached.items()))


async def _every_table_moves(crowd: Crowd) -> None:
    # The first answer may have been on its way before the kill.
    goal = {table: crowd.actions_at[table] + 2 for table in crowd.tables}
    await _until(lambda: all(crowd.actions_at[table] >= goal[table] for table in goal))


async def _act(crowd: Crowd, actions: int) -> None:
    goal = crowd.actions + actions
    await _until(lambda: crowd.actions >= goal)


async def run(options: argparse.Namespace, where: tuple[str, str]) -> dict[str, Any]:
    chance = random.Random(options.seed)
    flags = (*where, "--redis", options.redis) if options.redis else where
    with contextlib.ExitStack() as stack:
        count = 2 if options.redis else 1
        nodes = [stack.enter_context(process.hurried_room(*flags)) for _ in range(count)]
        crowd = Crowd([node.port for node in nodes])
        acks: Counter[tuple[str, int, str]] = Counter()
        crowd.acks = acks
        stack.callback(crowd.leave)
        await asyncio.wait_for(crowd.gather(options.players, hurry=True), _PATIENCE)
        in_flight, pauses = 0, []
        for kill in range(1, options.kills + 1):
            await _act(crowd, chance.randint(options.players, 5 * options.players))
            node = chance.choice(nodes)
            in_flight += sum(player.sent is not None for player in crowd.players)
            node.kill()
            killed_at = time.perf_counter()
            if not options.redis:
                await asyncio.to_thread(node.start)
            await _every_table_moves(crowd)
            pauses.append(time.perf_counter() - killed_at)
            if options.redis:  # Only now, so that it was the other node that took over.
                await asyncio.to_thread(node.start)
            print(f"kill {kill} of {options.kills}", end="\r", file=sys.stderr)
        await _act(crowd, options.players)
        await _play_on(crowd)
        open_hands = {(player.table, player.hand) for player in crowd.players}
        await _play_on(crowd)
    first_open = {table: min(n for t, n in open_hands if t == table) for table, _ in open_hands}
    stored = stored_actions(database.locate(Path(where[1]), options.db))
    for counts in (acks, stored):
        for key in [key for key in counts if key[1] >= first_open[key[0]]]:
            del counts[key]
    return {
        "kills": options.kills,
        "actions_in_flight_at_kills": in_flight,
        "acknowledged": acks.total(),
        "lost": (acks - stored).total(),
        "stored_but_never_acknowledged": (stored - acks).total(),
        "gaps": crowd.gaps,
        "longest_pause_s": round(max(pauses, default=0), 1),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=10)
    parser.add_argument("--players", type=int, default=120)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--db", help="an empty PostgreSQL database")
    parser.add_argument("--redis", help="with --db: run two nodes, and kill either")
    options = parser.parse_args()
    process.prepare()
    with tempfile.TemporaryDirectory(prefix="mudan-faults-") as folder:
        where = ("--db", options.db) if options.db else ("--data", folder)
        figures = uvloop.run(run(options, where))
        check = subprocess.run([*process.MUDAN, "check", *where], stdout=sys.stderr, check=False)
    print(json.dumps(figures | {"check_passed": check.returncode == 0}))
    sys.exit(bool(figures["lost"] or figures["gaps"] or check.returncode))


if __name__ == "__main__":
    main()
