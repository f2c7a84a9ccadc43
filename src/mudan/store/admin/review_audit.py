"""Imported hands and kept grades that do not open. Both are copies, so repair deletes them."""

import zlib
from collections.abc import Iterator
from typing import Literal, NamedTuple

import msgspec
import sqlalchemy as sa

from mudan.errors import MudanError
from mudan.store.damage import blob
from mudan.store.hands import analyses, imported
from mudan.store.hands.own import OwnHand
from mudan.store.schema import analyses as grades
from mudan.store.schema import imported_hands


class Unreadable(NamedTuple):
    kind: Literal["import", "grades"]
    player: str
    hand: str


def unreadable(connection: sa.Connection) -> list[Unreadable]:
    return [*_imports(connection), *_grades(connection)]


def _imports(connection: sa.Connection) -> Iterator[Unreadable]:
    kept = imported_hands.c
    query = sa.select(kept.player_id, kept.key, blob(kept.record))
    for player, key, record in connection.execute(query.execution_options(yield_per=1_000)):
        try:
            OwnHand(player, key, record).history()
        except MudanError:
            yield Unreadable("import", player, key)


def _grades(connection: sa.Connection) -> Iterator[Unreadable]:
    """Only their encoding is checked, since an older version's have another shape."""
    kept = grades.c
    query = sa.select(kept.player_id, kept.hand, blob(kept.tally), blob(kept.decisions))
    rows = connection.execute(query.execution_options(yield_per=1_000))
    for player, hand, tally, decisions in rows:
        try:
            if tally or decisions:  # A hand that could not be graded has neither.
                msgspec.msgpack.decode(tally)
                zlib.decompress(decisions)
        except (msgspec.DecodeError, UnicodeDecodeError, zlib.error):
            yield Unreadable("grades", player, hand)


def delete(connection: sa.Connection, found: Unreadable) -> None:
    if found.kind == "import":
        imported.delete_some(connection, found.player, hand=found.hand)
    else:
        analyses.forget(connection, found.player, [found.hand], [grades])
