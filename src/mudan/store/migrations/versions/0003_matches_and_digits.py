"""The scores of matches, and the six digits of rooms that are in use."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("results", sa.Column("score", sa.BigInteger))
    op.add_column("results", sa.Column("hands", sa.Integer))
    op.create_table(
        "room_digits",
        sa.Column("digits", sa.Text, nullable=False),
        sa.Column("table_id", sa.Text, nullable=False),
        sa.Column("given_at", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("digits", name="pk_room_digits"),
        sa.UniqueConstraint("table_id", name="uq_room_digits_table_id"),
    )
    op.create_table(
        "wrong_digits",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("tried_at", sa.Double, nullable=False),
        sa.Column("rooms", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_wrong_digits"),
    )
    op.create_table(
        "knocks",
        sa.Column("player_id", sa.Text, nullable=False),
        sa.Column("table_id", sa.Text),
        sa.Column("knocked_at", sa.Double, nullable=False),
        sa.Column("admitted", sa.Boolean, nullable=False),
        sa.PrimaryKeyConstraint("player_id", name="pk_knocks"),
    )
    op.create_index("ix_knocks_table_id", "knocks", ["table_id"])
