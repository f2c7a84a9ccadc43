"""Which of a player's decisions are due as drills. Nothing here counts days or streaks."""

import time

import sqlalchemy as sa
from msgspec import Struct

from mudan.games import GameName
from mudan.store.hands import analyses, own
from mudan.store.schema import drill_answers, mistakes_made


class DueDrill(Struct, frozen=True):
    hand: str
    move: int
    game: GameName


def note_answer(connection: sa.Connection, player: str, drill: DueDrill, is_good: bool) -> None:
    """Only the latest answer counts. Nothing is kept of a hand that was deleted meanwhile."""
    is_there = analyses.hold_player(connection, player)
    if not is_there or own.ended_at(connection, player, drill.hand) is None:
        return
    key = {"player_id": player, "hand": drill.hand, "move": drill.move}
    connection.execute(drill_answers.delete().filter_by(**key))
    answer = {"game": drill.game, "good": is_good, "answered_at": time.time()}
    connection.execute(drill_answers.insert(), key | answer)


def due(connection: sa.Connection, player: str, limit: int) -> tuple[list[DueDrill], int]:
    """The first few, and how many there are.

    Mistakes that were never drilled come first, from the costliest. Then come those that were
    answered badly, from the longest ago.
    """
    made, given = mistakes_made.c, drill_answers.c
    answered = given.player_id == player, given.hand == made.hand, given.move == made.move
    # Losses are negated and times are positive, so one number gives the whole order.
    new = sa.select(made.hand, made.move, made.game, (-made.loss).label("place"))
    new = new.where(made.player_id == player, ~sa.exists().where(*answered))
    missed = sa.select(given.hand, given.move, given.game, given.answered_at)
    both = sa.union_all(new, missed.where(given.player_id == player, ~given.good)).subquery()
    query = sa.select(both.c.hand, both.c.move, both.c.game, sa.func.count().over())
    rows = connection.execute(query.order_by(both.c.place, both.c.hand, both.c.move).limit(limit))
    found = rows.all()
    return [DueDrill(*row[:3]) for row in found], found[0][3] if found else 0
