"""Clubs, with their members, seasons, results, meetings and saved rules."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

Kind = type[sa.types.TypeEngine[Any]]


def _create(
    name: str,
    required: dict[str, Kind],
    optional: dict[str, Kind] | None = None,
    *,
    key: tuple[str, ...] = ("id",),
    part_of: dict[str, str] | None = None,
    unique: tuple[tuple[str, ...], ...] = (),
    indexed: tuple[str, ...] = (),
) -> None:
    op.create_table(
        name,
        *(sa.Column(c, kind, nullable=False, autoincrement=False) for c, kind in required.items()),
        *(sa.Column(column, kind) for column, kind in (optional or {}).items()),
        sa.PrimaryKeyConstraint(*key, name=f"pk_{name}"),
        *(
            sa.ForeignKeyConstraint([c], [f"{whole}.id"], f"fk_{name}_{c}", ondelete="CASCADE")
            for c, whole in (part_of or {}).items()
        ),
        *(sa.UniqueConstraint(*each, name=f"uq_{name}_{'_'.join(each)}") for each in unique),
    )
    for column in indexed:
        op.create_index(f"ix_{name}_{column}", name, [column])


def upgrade() -> None:
    text, time, whole, flag, digest = sa.Text, sa.Double, sa.Integer, sa.Boolean, sa.LargeBinary
    ids: dict[str, Kind] = {"id": text, "club_id": text}
    of_club = {"club_id": "clubs"}
    _create(
        "clubs",
        {"id": text, "name": text, "invitation": text, "created_at": time},
        unique=(("invitation",),),
    )
    _create(
        "club_members",
        {**ids, "role": text, "joined_at": time},
        {
            "player_id": text,
            "name": text,
            "recovery": digest,
            "link": digest,
            "link_by": text,
            "link_expires_at": time,
            "combined_into": text,
        },
        part_of=of_club,
        unique=(("recovery",), ("link",), ("player_id", "club_id")),
        indexed=("club_id",),
    )
    _create(
        "club_players",
        {"club_id": text, "player_id": text, "member_id": text},
        key=("club_id", "player_id"),
        part_of=of_club | {"member_id": "club_members"},
        indexed=("member_id",),
    )
    _create(
        "club_activities",
        {**ids, "kind": text, "game": text, "path": text, "active_at": time, "is_listed": flag},
        {"name": text},
        indexed=("club_id",),
    )
    _create(
        "club_seasons",
        {**ids, "name": text, "scoring": text, "began_at": time},
        part_of=of_club,
        indexed=("club_id",),
    )
    _create(
        "club_results",
        {
            **ids,
            "season_id": text,
            "format": text,
            "game": text,
            "ended_at": time,
            "had_ai": flag,
            "counts": flag,
            "is_open": flag,
        },
        {"activity_id": text, "event": whole, "name": text},
        part_of=of_club | {"season_id": "club_seasons"},
        indexed=("club_id", "season_id", "activity_id"),
    )
    _create(
        "club_places",
        {"result_id": text, "member_id": text, "place": whole, "net": sa.BigInteger},
        key=("result_id", "member_id"),
        part_of={"result_id": "club_results"},
        indexed=("member_id",),
    )
    _create(
        "club_corrections",
        {
            "result_id": text,
            "number": whole,
            "member_id": text,
            "made_at": time,
            "reason": text,
            "note": text,
        },
        {"before": text},
        key=("result_id", "number"),
        part_of={"result_id": "club_results"},
    )
    _create(
        "club_meetings",
        {
            **ids,
            "title": text,
            "starts_at": time,
            "minutes": whole,
            "place": text,
            "note": text,
            "revision": whole,
        },
        part_of=of_club,
        indexed=("club_id",),
    )
    _create(
        "club_replies",
        {"meeting_id": text, "member_id": text, "answer": text},
        key=("meeting_id", "member_id"),
        part_of={"meeting_id": "club_meetings"},
    )
    _create(
        "club_rules",
        {**ids, "name": text, "kind": text, "body": text},
        part_of=of_club,
        indexed=("club_id",),
    )
