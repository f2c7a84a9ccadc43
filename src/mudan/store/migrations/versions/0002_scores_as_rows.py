"""Sittings and results as rows, the format of each hand, devices, deletions and damaged rows.

The structs here read as much of version 1's logs and hands as is needed, and must never change.
Nothing is imported from Mudan, whose classes will.
"""

import time
from collections import Counter
from collections.abc import Iterator
from typing import Any, TypeVar

import msgspec
import sqlalchemy as sa
from alembic import op
from msgspec import Struct

revision = "0002"
down_revision = "0001"

T = TypeVar("T")
Row = dict[str, Any]

_AT_ONCE = 500
_LAST_TOURNAMENT = 0
"""The `event` of a room's running or latest tournament. Later ones count from 1."""


class _Phrase(Struct):
    key: str
    params: dict[str, Any] = {}


class _Member(Struct):
    name: str | _Phrase
    ai: str | None = None
    chips: int = 0
    chips_due: int = 0
    banked: int = 0
    bought_in: int = 0
    entered: bool = False
    place: int | None = None


class _Game(Struct):
    name: str


class _Settings(Struct):
    game: _Game


class _Checkpoint(Struct):
    """The entries that follow one are moves within a hand, which change no score."""

    settings: _Settings
    members: dict[str, _Member]
    at: float


class _Seat(Struct):
    chair: int
    player: str


class _Event(Struct):
    type: str
    stacks: tuple[int, ...] = ()


class _Hand(Struct):
    number: int
    ended_at: float
    game: _Game
    seats: tuple[_Seat, ...]
    events: tuple[_Event, ...]

    def stacks(self, moment: str) -> list[tuple[_Seat, int]]:
        stacks = next((event.stacks for event in self.events if event.type == moment), ())
        return list(zip(self.seats, stacks, strict=False))


def upgrade() -> None:
    _add_columns()
    sittings, results = _create_tables()
    connection = op.get_bind()
    op.execute("UPDATE hands SET format = 'practice' WHERE kind = 'practice'")
    asleep = sa.text("UPDATE tables SET put_away_at = :now WHERE NOT awake")
    connection.execute(asleep, {"now": time.time()})
    for batch in _checkpoints(connection):
        sitting_rows: list[Row] = []
        result_rows: list[Row] = []
        for table, kind, data in batch:
            if checkpoint := _decode(data, _Checkpoint):
                sitting_rows += _sittings(table, checkpoint.members)
                result_rows += _tournament(connection, table, checkpoint)
            elif kind == "public":
                sitting_rows += _sittings(table, _members_by_the_ledger(connection, table))
        for target, rows in (sittings, sitting_rows), (results, result_rows):
            if rows:
                connection.execute(target.insert(), rows)


def _add_columns() -> None:
    # A column with a constant default is added without rewriting the table.
    op.add_column("hands", sa.Column("format", sa.Text, nullable=False, server_default="ring"))
    op.add_column("hands", sa.Column("event", sa.Integer))
    op.add_column("tables", sa.Column("put_away_at", sa.Double))
    op.add_column("credentials", sa.Column("label", sa.Text))
    op.add_column("credentials", sa.Column("seen_at", sa.Double))
    op.create_index("ix_credentials_player_id", "credentials", ["player_id"])
    op.create_index("ix_shares_player_id", "shares", ["player_id"])


def _required(**columns: type[sa.types.TypeEngine[Any]]) -> list[sa.Column[Any]]:
    return [
        sa.Column(name, kind, nullable=False, autoincrement=False) for name, kind in columns.items()
    ]


def _create_tables() -> tuple[sa.Table, sa.Table]:
    sittings = op.create_table(
        "sittings",
        *_required(table_id=sa.Text, player_id=sa.Text, position=sa.Integer, name=sa.Text),
        *_required(bought_in=sa.BigInteger, chips=sa.BigInteger),
        sa.Column("ai", sa.Text),
        sa.Column("place", sa.Integer),
        sa.PrimaryKeyConstraint("table_id", "player_id", name="pk_sittings"),
        sqlite_with_rowid=False,
    )
    results = op.create_table(
        "results",
        *_required(table_id=sa.Text, event=sa.Integer, player_id=sa.Text, name=sa.Text),
        *_required(format=sa.Text, game=sa.Text, ended_at=sa.Double, place=sa.Integer),
        sa.Column("ai", sa.Text),
        sa.PrimaryKeyConstraint("table_id", "event", "player_id", name="pk_results"),
    )
    op.create_index("ix_sittings_player_id", "sittings", ["player_id"])
    op.create_index("ix_results_player_id", "results", ["player_id"])
    op.create_table(
        "deletions",
        *_required(player_id=sa.Text, asked_at=sa.Double),
        sa.PrimaryKeyConstraint("player_id", name="pk_deletions"),
    )
    op.create_table(
        "damaged",
        *_required(kind=sa.Text, id=sa.Text, cause=sa.Text, found_at=sa.Double),
        sa.Column("address", sa.Text),
        sa.Column("settled_at", sa.Double),
        sa.PrimaryKeyConstraint("kind", "id", name="pk_damaged"),
    )
    return sittings, results


def _blob(connection: sa.Connection, column: str) -> str:
    """SQLite may hold text in a damaged row, which its driver would refuse to read."""
    return f"CAST({column} AS BLOB)" if connection.dialect.name == "sqlite" else column


def _decode(data: bytes | None, kind: type[T]) -> T | None:
    """A damaged row must not stop the upgrade. The server sets it aside when it meets it."""
    try:
        return msgspec.msgpack.decode(data or b"", type=kind)
    except (msgspec.DecodeError, ValueError, RecursionError):
        return None


def _checkpoints(connection: sa.Connection) -> Iterator[list[Any]]:
    query = sa.text(
        f"SELECT id, kind, (SELECT {_blob(connection, 'data')} FROM table_log"
        " WHERE table_id = tables.id ORDER BY number LIMIT 1)"
        f" FROM tables WHERE id > :after ORDER BY id LIMIT {_AT_ONCE}"
    )
    after = ""
    while batch := list(connection.execute(query, {"after": after})):
        yield batch
        after = batch[-1].id


def _who(table: str, player: str, member: _Member) -> Row:
    name = msgspec.json.encode(member.name).decode()
    return dict(table_id=table, player_id=player, name=name, ai=member.ai, place=member.place)  # noqa: C408


def _sittings(table: str, members: dict[str, _Member]) -> Iterator[Row]:
    for position, (player, member) in enumerate(members.items()):
        chips = member.chips + member.chips_due + member.banked
        score = {"position": position, "bought_in": member.bought_in, "chips": chips}
        yield _who(table, player, member) | score


def _members_by_the_ledger(connection: sa.Connection, table: str) -> dict[str, _Member]:
    """For a damaged public table: what each person brought and took, and what their hands won."""
    account, bought = f"table:{table}", Counter[str]()
    moves = "SELECT source, target, amount FROM transfers WHERE :account IN (source, target)"
    for source, target, amount in connection.execute(sa.text(moves), {"account": account}):
        bought[source] += amount
        bought[target] -= amount
    person = sa.text(
        "SELECT name, (SELECT SUM(net) FROM hand_players WHERE player_id = players.id"
        " AND table_id = :table) FROM players WHERE id = :player"
    )
    members = {}
    for wallet, amount in bought.items():
        player = wallet.removeprefix("wallet:")
        for name, won in connection.execute(person, {"table": table, "player": player}):
            if (chips := amount + int(won or 0)) > 0:
                members[player] = _Member(name, chips=chips, bought_in=amount)
    return members


def _tournament(connection: sa.Connection, table: str, checkpoint: _Checkpoint) -> list[Row]:
    """Marks the hands of the room's latest tournament, and gives its places if it is over."""
    entrants = {player: member for player, member in checkpoint.members.items() if member.entered}
    if not entrants:
        return []
    hands = _tournament_hands(connection, table, entrants)
    if hands:
        mark = sa.text(
            f"UPDATE hands SET format = 'tournament', event = {_LAST_TOURNAMENT}"
            " WHERE table_id = :table AND number >= :first"
        )
        connection.execute(mark, {"table": table, "first": hands[-1].number})
    if any(member.place is None for member in entrants.values()):
        return []
    event = {
        "event": _LAST_TOURNAMENT,
        "format": "tournament",
        "game": hands[0].game.name if hands else checkpoint.settings.game.name,
        "ended_at": hands[0].ended_at if hands else checkpoint.at,
    }
    return [_who(table, player, member) | event for player, member in entrants.items()]


def _tournament_hands(
    connection: sa.Connection, table: str, entrants: dict[str, _Member]
) -> list[_Hand]:
    """Newest first. No chips enter a tournament, so each hand leaves the stacks for the next."""
    found: list[_Hand] = []
    for hand in _hands_backwards(connection, table):
        ended = hand.stacks("ended")
        if found:
            left = {seat.chair: stack for seat, stack in ended}
            follows = all(left.get(seat.chair) == n for seat, n in found[-1].stacks("began"))
        else:
            known = [(entrants[s.player].chips, n) for s, n in ended if s.player in entrants]
            follows = bool(known) and all(now == then for now, then in known)
        if not follows:
            break
        found.append(hand)
    # It began with level stacks, so any hands before the first such deal were a ring game's.
    while found and len({stack for _, stack in found[-1].stacks("began")}) != 1:
        found.pop()
    return found


def _hands_backwards(connection: sa.Connection, table: str) -> Iterator[_Hand]:
    query = sa.text(
        f"SELECT number, {_blob(connection, 'record')} FROM hands"
        " WHERE table_id = :table AND number < :before ORDER BY number DESC LIMIT 100"
    )
    before = 2**31 - 1
    while rows := connection.execute(query, {"table": table, "before": before}).all():
        for _, record in rows:
            if (hand := _decode(record, _Hand)) is None:
                return
            yield hand
        before = rows[-1].number
