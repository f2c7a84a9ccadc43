"""Times a restart after `kill -9`, with the same live tables and ever more stored hands."""

import argparse
import asyncio
import json
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path

import uvloop
from rig import process
from rig.crowd import Crowd

from mudan.store.database import FILE_NAME
from mudan.store.schema import hand_players, hands


def pad_history(file: Path, total: int) -> None:
    """Copies the hands that were really played, with their players' rows, up to `total`."""
    with closing(sqlite3.connect(file)) as db:
        db.execute("PRAGMA synchronous=OFF")
        while (last := db.execute("SELECT max(id) FROM hands").fetchone()[0]) < total:
            most = min(last, total - last, 50_000)
            for table, key in ((hands, "id"), (hand_players, "hand_id")):
                changed = {key: f"{key} + {last}", "table_id": f"'old-{last}-' || {key}"}
                names = [column.name for column in table.columns]
                db.execute(
                    f"INSERT INTO {table.name} ({', '.join(names)})"
                    f" SELECT {', '.join(changed.get(name, name) for name in names)}"
                    f" FROM {table.name} WHERE {key} <= {most}"
                )
            db.commit()


async def run(players: int, sizes: list[int], folder: Path) -> None:
    with process.hurried_room("--data", str(folder)) as server:
        crowd = Crowd([server.port], rate=0.5)
        await asyncio.wait_for(crowd.gather(players), 300)
        while min(player.hand for player in crowd.players) < 2:  # noqa: ASYNC110
            await asyncio.sleep(0.1)
        await crowd.settle()
        first = None
        for size in [0, *sizes]:
            server.kill()
            await asyncio.to_thread(pad_history, folder / FILE_NAME, size)
            crowd.welcomes, began = 0, time.perf_counter()
            await asyncio.to_thread(server.start)
            async with asyncio.timeout(300):
                while crowd.welcomes < players:  # noqa: ASYNC110
                    await asyncio.sleep(0.01)
            seconds, cpu = time.perf_counter() - began, server.cpu_seconds()
            first = first or cpu
            figures = {
                "stored_hands": size,
                "file_mb": round((folder / FILE_NAME).stat().st_size / 1e6),
                "live_tables": len(crowd.tables),
                "seconds_until_all_resumed": round(seconds, 2),
                "cpu_seconds": round(cpu, 2),
                "ratio_to_no_history": round(cpu / first, 2),
            }
            print(json.dumps(figures), flush=True)
        crowd.leave()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=600)
    parser.add_argument(
        "--hands",
        type=int,
        nargs="+",
        default=[100_000],
        help="a million take about 4.5 GB of disk",
    )
    options = parser.parse_args()
    process.prepare()
    with tempfile.TemporaryDirectory(prefix="mudan-restart-") as folder:
        uvloop.run(run(options.players, sorted(options.hands), Path(folder)))


if __name__ == "__main__":
    main()
