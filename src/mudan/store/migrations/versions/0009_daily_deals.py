"""Today's deals, and each player's try at them."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "daily_deals",
        sa.Column("day", sa.Text, nullable=False),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("number", sa.Integer, autoincrement=False, nullable=False),
        sa.Column("secret", sa.LargeBinary, nullable=False),
        sa.Column("par", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("day", "game", "number", name="pk_daily_deals"),
    )
    op.create_table(
        "daily_tries",
        sa.Column("player_id", sa.Text, nullable=False),
        sa.Column("day", sa.Text, nullable=False),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("turn", sa.Integer, nullable=False),
        sa.Column("in_hand", sa.Boolean, nullable=False),
        sa.Column("score", sa.BigInteger),
        sa.Column("state", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("player_id", "day", "game", name="pk_daily_tries"),
    )
    op.create_index("ix_daily_tries_board", "daily_tries", ["day", "game", "score"])
