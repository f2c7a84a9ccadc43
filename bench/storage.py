"""How fast a room's database grows, and how long a large one takes to upgrade and to check.

python bench/storage.py
"""

import gzip
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import msgspec
import sqlalchemy as sa
from review import played

from mudan import Holdem
from mudan.room import DealtIn, Settings, Table
from mudan.room.protocol.commands import Sit
from mudan.room.steps import HOUSE, Request, Transfer, table_account
from mudan.store import database, ledger, migrate, players
from mudan.store.admin import audit
from mudan.store.hands.saving import save_hands
from mudan.store.tables import journal, leases
from mudan.store.tables.directory import Address

RELEASED = Path(__file__).parents[1] / "tests/released/0.1.0/room.sqlite3.gz"
COUNT = 1_000
ROOM_COPIES = 1_000
HAND_COPIES = 8_333


def add_hands(engine: sa.Engine, people: int) -> None:
    seats = [DealtIn(chair, f"{chair:016}", "Guest 1234") for chair in range(people)]
    hands = [
        msgspec.structs.replace(
            hand, table=f"{people:024}", number=number, seats=(*seats, *hand.seats[people:])
        )
        for number, hand in enumerate(map(played, range(COUNT)))
    ]
    with engine.begin() as connection:
        save_hands(connection, hands)


def add_players(engine: sa.Engine) -> None:
    with engine.begin() as connection:
        for _ in range(COUNT):
            players.create(connection, "Guest 1234", "Safari, iPhone")


def add_transfers(engine: sa.Engine) -> None:
    account = table_account("0" * 24)
    with engine.begin() as connection:
        ledger.open_account(connection, account)
        ledger.post(connection, [Transfer(HOUSE, account, 10_000, "top_up")] * COUNT)


def add_rooms(engine: sa.Engine) -> None:
    with engine.begin() as connection:
        node = leases.join(connection, clustered=False) or ""
        for number in range(COUNT):
            address = Address(f"{number:024}", "friends", "holdem", f"{number:024}", f"{number:06}")
            table = Table.open(address.id, "friends", Settings(game=Holdem()))
            for chair in range(6):
                outcome = table.handle(Request(f"{chair:016}", "Guest 1234", Sit("sit")), 0)
                change = journal.Change(address, outcome, table.listing, opens=chair == 0)
                journal.write(connection, node, [change])


def size(engine: sa.Engine) -> int:
    with engine.connect() as connection:
        pages, free, each = (
            connection.exec_driver_sql(f"PRAGMA {name}").scalar_one()
            for name in ("page_count", "freelist_count", "page_size")
        )
    return int((pages - free) * each)


def growth(folder: Path) -> None:
    engine = database.connect(database.locate(folder), create=True)
    with engine.begin() as connection:
        migrate.upgrade(connection)
    additions: dict[str, Callable[[sa.Engine], None]] = {
        "a six-seat hand with one person": lambda engine: add_hands(engine, 1),
        "a six-seat hand with six people": lambda engine: add_hands(engine, 6),
        "a player": add_players,
        "a transfer": add_transfers,
        "a friend room of six": add_rooms,
    }
    for name, add in additions.items():
        before = size(engine)
        add(engine)
        print(f"{name:34}{(size(engine) - before) / COUNT:8,.0f} bytes")
    engine.dispose()


def multiply(connection: sa.Connection, table: str, copies: int, **changes: str) -> None:
    """Adds copies of a table's rows. In `changes`, `n` is the number of the copy."""
    columns = [column["name"] for column in sa.inspect(connection).get_columns(table)]
    values = ", ".join(changes.get(column, column) for column in columns)
    connection.exec_driver_sql(
        f"WITH RECURSIVE copy(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copy WHERE n < {copies})"
        f" INSERT INTO {table} SELECT {values} FROM copy, {table}"
    )


def upkeep(folder: Path) -> None:
    """On many copies of the room that release 0.1.0 stored."""
    (folder / database.FILE_NAME).write_bytes(gzip.decompress(RELEASED.read_bytes()))
    engine = database.connect(database.locate(folder))
    renamed = "table_id || '-' || n"
    with engine.begin() as connection:
        multiply(connection, "tables", ROOM_COPIES, id="id || '-' || n", code="NULL")
        multiply(connection, "table_log", ROOM_COPIES, table_id=renamed)
        multiply(connection, "hands", HAND_COPIES, id="id + n * 100", table_id=renamed)
        multiply(connection, "hand_players", HAND_COPIES, hand_id="hand_id + n * 100")
        counts = "SELECT (SELECT COUNT(*) FROM tables), (SELECT COUNT(*) FROM hands)"
        tables, hands = connection.exec_driver_sql(counts).one()
    print(f"{tables:,} tables and {hands:,} hands, {size(engine) / 1e6:,.0f} MB")

    def upgrade() -> None:
        with engine.begin() as connection:
            migrate.upgrade(connection)

    jobs: dict[str, Callable[[], object]] = {
        "upgrade": upgrade,
        "check": lambda: audit.audit(engine),
    }
    for name, job in jobs.items():
        start = time.process_time()
        job()
        print(f"{name:34}{time.process_time() - start:8.1f} s of CPU")
    engine.dispose()


if __name__ == "__main__":
    for part in growth, upkeep:
        with tempfile.TemporaryDirectory() as scratch:
            part(Path(scratch))
