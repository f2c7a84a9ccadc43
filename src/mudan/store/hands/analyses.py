"""Hands' grades, kept once they are worked out, and the hands that are waiting for theirs."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import msgspec
import sqlalchemy as sa

from mudan.store.bulk import Inserter
from mudan.store.damage import blob
from mudan.store.hands import own
from mudan.store.schema import (
    analyses,
    analysis_queue,
    drill_answers,
    mistakes_made,
    nodes,
    players,
)

_WAITING = Inserter(analysis_queue, "player_id", "hand", "priority", "tries")
AT_ONCE = 250
_GRADES = analyses, mistakes_made, analysis_queue
_EVERYTHING = *_GRADES, drill_answers


class Analysed(msgspec.Struct, frozen=True):
    """What the worker makes of a hand. The store reads nothing inside the two encoded parts."""

    game: str
    graded: int = 0
    sound: int = 0
    """The graded decisions that were best or good."""
    loss: float = 0
    mistakes: tuple[tuple[int, float], ...] = ()
    """The move and the cost of each mistake and blunder."""
    tally: bytes = b""
    """What a summary needs. Empty if the hand could not be graded."""
    decisions: bytes = b""


class Job(NamedTuple):
    player: str
    hand: str
    tries: int
    """Counting this one."""


def _row(table: sa.Table, player: str, hand: str) -> tuple[sa.ColumnElement[bool], ...]:
    return table.c.player_id == player, table.c.hand == hand


def hold_player(connection: sa.Connection, player: str) -> bool:
    """Makes writes to one player's hands take turns, across nodes. False if they were deleted."""
    query = sa.select(players.c.id).where(players.c.id == player)
    return connection.scalar(query.with_for_update(key_share=True)) is not None


def decisions(connection: sa.Connection, player: str, hand: str, version: str) -> bytes | None:
    query = sa.select(blob(analyses.c.decisions)).where(*_row(analyses, player, hand))
    return connection.scalar(query.where(analyses.c.version == version))


def save(connection: sa.Connection, player: str, hand: str, version: str, done: Analysed) -> None:
    """Nothing is kept of a hand that was deleted while it was being graded."""
    is_there = hold_player(connection, player)
    forget(connection, player, [hand], _GRADES)
    if not is_there or (ended_at := own.ended_at(connection, player, hand)) is None:
        return
    key = {"player_id": player, "hand": hand}
    row = msgspec.structs.asdict(done) | {"version": version, "ended_at": ended_at}
    del row["mistakes"]
    if rows := [key | {"move": m, "game": done.game, "loss": loss} for m, loss in done.mistakes]:
        connection.execute(mistakes_made.insert(), rows)
    connection.execute(analyses.insert(), key | row | {"imported": own.is_imported(hand)})


def forget(
    connection: sa.Connection,
    player: str,
    hands: Sequence[str],
    tables: Sequence[sa.Table] = _EVERYTHING,
) -> None:
    for table in tables:
        connection.execute(
            table.delete().where(table.c.player_id == player, table.c.hand.in_(hands))
        )


def forget_played(connection: sa.Connection, people: Sequence[Mapping[str, object]]) -> None:
    """For hands that are pruned. Each of `people` has a `player` and a `hand`."""
    rows = [{"who": each["player"], "which": str(each["hand"])} for each in people]
    for table in _EVERYTHING:
        whose = table.c.player_id == sa.bindparam("who"), table.c.hand == sa.bindparam("which")
        connection.execute(table.delete().where(*whose), rows)


def forget_some(connection: sa.Connection, player: str) -> bool:
    """For a deleted player. False if there were none left."""
    found: list[str] = []
    for table in analysis_queue, analyses, drill_answers:
        query = sa.select(table.c.hand).where(table.c.player_id == player).limit(AT_ONCE)
        found += connection.scalars(query)
    forget(connection, player, found)
    return bool(found)


def enqueue(connection: sa.Connection, player: str, hands: Sequence[str]) -> None:
    """They are graded in this order, and before those that the player asked for earlier."""
    if not hold_player(connection, player):
        return
    queue, own = analysis_queue.c, analysis_queue.c.player_id == player
    waiting = set(connection.scalars(sa.select(queue.hand).where(own, queue.hand.in_(hands))))
    top = (connection.scalar(sa.select(sa.func.max(queue.priority)).where(own)) or 0) + len(hands)
    new = [(player, hand, top - n, 0) for n, hand in enumerate(hands) if hand not in waiting]
    _WAITING.add(connection, new)


def _free(node: str) -> sa.ColumnElement[bool]:
    """A node grades one hand at a time, so when it asks for another it has dropped the last."""
    others = sa.select(nodes.c.id).where(nodes.c.id != node)
    return analysis_queue.c.node.is_(None) | analysis_queue.c.node.not_in(others)


def has_work(connection: sa.Connection, node: str) -> bool:
    return bool(connection.scalar(sa.select(sa.exists().where(_free(node)))))


def take(connection: sa.Connection, node: str, last_served: str) -> Job | None:
    """Goes round the players, one hand each, however many they have waiting."""
    queue = analysis_queue.c
    query = sa.select(queue.player_id, queue.hand, queue.tries).where(_free(node))
    # Both columns fall, so that the index gives this order.
    query = query.order_by(queue.player_id.desc(), queue.priority.desc()).limit(1)
    query = query.with_for_update(skip_locked=True, of=analysis_queue)
    row = connection.execute(query.where(queue.player_id < last_served)).first()
    if (row := row or connection.execute(query).first()) is None:
        return None
    job = Job(row.player_id, row.hand, row.tries + 1)
    taken = analysis_queue.update().where(*_row(analysis_queue, job.player, job.hand))
    connection.execute(taken.values(node=node, tries=job.tries))
    return job
