"""What a player's own page shows. The hands stored so far are marked as still to be counted."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("hand_players", sa.Column("strength", sa.Integer))
    for measure, condition in ("strength", "strength IS NOT NULL"), ("pot", "net > 0"):
        op.create_index(
            f"ix_hand_players_{measure}",
            "hand_players",
            ["player_id", "game", measure, "hand_id"],
            sqlite_where=sa.text(condition),
            postgresql_where=sa.text(condition),
        )
    op.create_index(
        "ix_analyses_accuracy",
        "analyses",
        ["player_id", "game", "imported", "ended_at", "graded", "sound"],
    )
    op.create_table(
        "rivalries",
        sa.Column("player_id", sa.Text, nullable=False),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("rival", sa.Text, nullable=False),
        sa.Column("hands", sa.Integer, nullable=False),
        sa.Column("won", sa.Integer, nullable=False),
        sa.Column("lost", sa.Integer, nullable=False),
        sa.Column("net", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("player_id", "game", "rival", name="pk_rivalries"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "uncounted_hands",
        sa.Column("player_id", sa.Text, nullable=False),
        sa.Column("up_to", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("player_id", name="pk_uncounted_hands"),
    )
    op.execute(
        "INSERT INTO uncounted_hands (player_id, up_to)"
        " SELECT player_id, max(hand_id) FROM hand_players GROUP BY player_id"
    )
