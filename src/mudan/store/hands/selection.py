"""Which hands a review covers, and how far their analysis has got."""

from itertools import pairwise
from typing import Annotated, Any, Literal, NamedTuple

import sqlalchemy as sa
from msgspec import Meta

from mudan.store.damage import blob
from mudan.store.hands.review import HandFilter, own_conditions
from mudan.store.schema import analyses, analysis_queue, hand_players, imported_hands

BREAK_SECONDS = 4 * 3_600
"""A longer time without a hand ends an evening."""


class Selection(HandFilter, frozen=True):
    span: Literal["evening", "all"] = "evening"
    """The latest evening of those that the filters find, or all of them."""
    imported: Annotated[str, Meta(pattern=r"^\w{1,16}\Z")] | None = None
    """A kept file's id, or `all`. Its hands take the place of the played ones, with no filter."""


class Selected(NamedTuple):
    key: str
    ended_at: float
    pot: float
    """In big blinds or antes."""
    tally: bytes | None
    """None until this version has analysed the hand."""
    is_queued: bool


def select(
    connection: sa.Connection, player: str, chosen: Selection, version: str, limit: int
) -> list[Selected]:
    """Newest first."""
    key: sa.ColumnElement[str]
    pot: sa.ColumnElement[Any]
    conditions: list[Any]
    if chosen.imported:
        source, key, pot = imported_hands, imported_hands.c.key, imported_hands.c.pot
        conditions = [source.c.player_id == player]
        if chosen.imported != "all":
            conditions.append(source.c.file_id == chosen.imported)
        newest = source.c.ended_at.desc(), source.c.position.desc()
    else:
        source, key = hand_players, sa.cast(hand_players.c.hand_id, sa.Text)
        pot = sa.cast(source.c.pot, sa.Double) / source.c.stake
        conditions = own_conditions(player, chosen)
        newest = source.c.hand_id.desc(), source.c.ended_at.desc()
    is_current = (
        analyses.c.player_id == player,
        analyses.c.hand == key,
        analyses.c.version == version,
    )
    is_queued = sa.exists().where(
        analysis_queue.c.player_id == player, analysis_queue.c.hand == key
    )
    query = sa.select(key, source.c.ended_at, pot, blob(analyses.c.tally), is_queued)
    query = query.select_from(source.outerjoin(analyses, sa.and_(*is_current))).where(*conditions)
    found = [Selected(*row) for row in connection.execute(query.order_by(*newest).limit(limit))]
    if chosen.span == "evening" and not chosen.imported:
        for count, (later, earlier) in enumerate(pairwise(found), 1):
            if later.ended_at - earlier.ended_at > BREAK_SECONDS:
                return found[:count]
    return found
