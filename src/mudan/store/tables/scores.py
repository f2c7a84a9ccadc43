"""Each table's score, and the places in its past tournaments and matches, as rows."""

from collections.abc import Mapping, Sequence
from itertools import groupby

import msgspec
import sqlalchemy as sa
from msgspec import Struct

from mudan.errors import MudanError
from mudan.room.protocol.messages import Name
from mudan.room.settings import AiLevel
from mudan.room.steps import Result, Sitting
from mudan.store.bulk import Inserter
from mudan.store.clubs import activities
from mudan.store.schema import results, sittings

_SITTINGS = Inserter(
    sittings, "table_id", "position", "player_id", "name", "ai", "bought_in", "chips", "place"
)
_RESULTS = Inserter(
    results,
    *("table_id", "event", "format", "game", "ended_at", "hands"),
    *("player_id", "name", "ai", "place", "score"),
)
_CLEAR = sittings.delete().where(sittings.c.table_id == sa.bindparam("table"))


class Finisher(Struct, frozen=True):
    player: str
    name: Name
    ai: AiLevel | None
    place: int
    score: int | None = None
    """In a match."""


class PastEvent(Struct, frozen=True):
    """A tournament or match that has ended. A later one has a higher `event`."""

    event: int
    format: str
    game: str
    ended_at: float
    places: list[Finisher]
    hands: int | None = None
    """How many a match lasted."""


def stored_name(name: Name) -> str:
    """As JSON, since an AI player's name is a phrase."""
    return msgspec.json.encode(name).decode()


def _decode_name(stored: str) -> Name:
    """A damaged name is read as empty, which no real one is, so that its score is not lost too."""
    try:
        name: Name = msgspec.json.decode(stored, type=Name)
    except ValueError:
        return ""
    return name


def save_sittings(connection: sa.Connection, by_table: Mapping[str, Sequence[Sitting]]) -> None:
    """Replaces all of each table's rows."""
    if not by_table:
        return
    connection.execute(_CLEAR, [{"table": table} for table in by_table])
    rows = [
        (table, position, s.player, stored_name(s.name), s.ai, s.bought_in, s.chips, s.place)
        for table, members in by_table.items()
        for position, s in enumerate(members)
    ]
    _SITTINGS.add(connection, rows)


def save_results(connection: sa.Connection, by_table: Mapping[str, Sequence[Result]]) -> None:
    rows = [
        (
            *(table, r.event, r.format, r.game, r.ended_at, r.hands),
            *(r.player, stored_name(r.name), r.ai, r.place, r.score),
        )
        for table, entrants in by_table.items()
        for r in entrants
    ]
    _RESULTS.add(connection, rows)


def knows(connection: sa.Connection, table: str, player: str) -> bool:
    """Whether a player is in the room, in its score, or in its past results."""
    mentions = [
        sa.exists().where(rows.c.table_id == table, rows.c.player_id == player)
        for rows in (sittings, results)
    ]
    return bool(connection.scalar(sa.select(sa.or_(*mentions))))


def sittings_at(connection: sa.Connection, table: str) -> list[Sitting]:
    query = sittings.select().where(sittings.c.table_id == table).order_by(sittings.c.position)
    return [
        Sitting(row.player_id, _decode_name(row.name), row.ai, row.bought_in, row.chips, row.place)
        for row in connection.execute(query)
    ]


def score(connection: sa.Connection, table: str, player: str) -> list[Sitting]:
    """As of the last finished hand, best first. The nets sum to zero."""
    _check_member(connection, table, player)
    players = [
        sitting for sitting in sittings_at(connection, table) if sitting.bought_in or sitting.chips
    ]
    return sorted(
        players, key=lambda sitting: (sitting.bought_in - sitting.chips, sitting.place or 0)
    )


def past_events(
    connection: sa.Connection, table: str, player: str, limit: int, before: int | None = None
) -> list[PastEvent]:
    """Newest first."""
    _check_member(connection, table, player)
    here = results.c.table_id == table
    events = sa.select(results.c.event).where(here).distinct().order_by(results.c.event.desc())
    if before is not None:
        events = events.where(results.c.event < sa.literal(before, sa.BigInteger))
    rows = connection.execute(
        results.select()
        .where(here, results.c.event.in_(events.limit(limit)))
        .order_by(results.c.event.desc(), results.c.place, results.c.player_id)
    )
    return [
        PastEvent(
            *event,
            [Finisher(r.player_id, _decode_name(r.name), r.ai, r.place, r.score) for r in group],
            hands,
        )
        for (event, hands), group in groupby(
            rows, lambda row: ((row.event, row.format, row.game, row.ended_at), row.hands)
        )
    ]


def _check_member(connection: sa.Connection, table: str, player: str) -> None:
    is_admitted = activities.admission_to_table(connection, table, player) is not None
    if not (is_admitted and knows(connection, table, player)):
        raise MudanError("table_not_found")
