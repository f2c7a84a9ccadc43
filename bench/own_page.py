"""How long a player's own page takes to read, with few hands and with many.

python bench/own_page.py
"""

import statistics
import tempfile
import time
from pathlib import Path
from random import Random

import sqlalchemy as sa

from mudan import Holdem
from mudan.bots.arena.habits import play
from mudan.bots.rivals import HABITS, Rival
from mudan.room import DealtIn, FinishedHand
from mudan.server.http.api.review.career import _Asked, _career
from mudan.store import database, migrate
from mudan.store.hands.saving import save_hands
from mudan.text import Phrase

PLAYED, COPIES = 250, 400


def finished(number: int) -> FinishedHand:
    names = Random(number).sample(list(HABITS), 6)
    hand = play(Holdem(), [Rival(name, "casual", number) for name in names], number)
    seats = [
        DealtIn(n, f"ai-{n}", Phrase(f"rival.{name}"), "casual") for n, name in enumerate(names)
    ]
    return FinishedHand(
        table="t",
        kind="public",
        number=number,
        ended_at=time.time(),
        chairs=6,
        game=hand.game,
        seats=(DealtIn(0, "ann", "Ann"), *seats[1:]),
        events=hand.events,
    )


def copy_rows(connection: sa.Connection, table: str, **changed: str) -> None:
    columns = [column["name"] for column in sa.inspect(connection).get_columns(table)]
    values = ", ".join(changed.get(column, f'"{column}"') for column in columns)
    copies = f"WITH RECURSIVE c(n) AS (SELECT 1 UNION SELECT n + 1 FROM c WHERE n < {COPIES - 1})"
    connection.exec_driver_sql(f"{copies} INSERT INTO {table} SELECT {values} FROM {table}, c")


def report(connection: sa.Connection, what: str) -> None:
    times = []
    for _ in range(9):
        began = time.process_time()
        _career(connection, "ann", _Asked())
        times.append(time.process_time() - began)
    print(f"{what}: {1_000 * statistics.median(times):.1f} ms of processor time")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        engine = database.connect(database.locate(Path(folder)), create=True)
        with engine.begin() as connection:
            migrate.upgrade(connection)
            save_hands(connection, [finished(number) for number in range(1, PLAYED + 1)])
            report(connection, f"{PLAYED} hands")
            moved = f" + n * {PLAYED}"
            copy_rows(connection, "hands", id="id" + moved, number="number" + moved)
            copy_rows(connection, "hand_players", hand_id="hand_id" + moved)
            report(connection, f"{PLAYED * COPIES:,} hands")
            connection.exec_driver_sql(
                "INSERT INTO analyses (player_id, hand, version, imported, game, ended_at, graded,"
                " sound, loss, tally, decisions) SELECT player_id, hand_id, '', 0, game,"
                " ended_at - 300 * hand_id, 3, 2, 0, x'', x'' FROM hand_players"
            )
            report(connection, "All of them graded")
        engine.dispose()


if __name__ == "__main__":
    main()
