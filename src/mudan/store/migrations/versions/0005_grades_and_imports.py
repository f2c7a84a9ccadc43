"""Imported hands, hands' grades, and the queue of those that wait for theirs."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "imported_files",
        sa.Column("player_id", sa.Text, nullable=False),
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("added_at", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("player_id", "id", name="pk_imported_files"),
    )
    op.create_table(
        "imported_hands",
        sa.Column("player_id", sa.Text, nullable=False),
        sa.Column("key", sa.Text, nullable=False),
        sa.Column("file_id", sa.Text, nullable=False),
        sa.Column("position", sa.Integer, nullable=False),
        sa.Column("ended_at", sa.Double, nullable=False),
        sa.Column("play", sa.Text, nullable=False),
        sa.Column("number", sa.Text),
        sa.Column("played_at", sa.Double),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("pot", sa.Double, nullable=False),
        sa.Column("record", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("player_id", "key", name="pk_imported_hands"),
    )
    op.create_table(
        "analyses",
        sa.Column("player_id", sa.Text, nullable=False),
        sa.Column("hand", sa.Text, nullable=False),
        sa.Column("version", sa.Text, nullable=False),
        sa.Column("imported", sa.Boolean, nullable=False),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("ended_at", sa.Double, nullable=False),
        sa.Column("graded", sa.Integer, nullable=False),
        sa.Column("sound", sa.Integer, nullable=False),
        sa.Column("loss", sa.Double, nullable=False),
        sa.Column("tally", sa.LargeBinary, nullable=False),
        sa.Column("decisions", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("player_id", "hand", name="pk_analyses"),
    )
    op.create_table(
        "mistakes_made",
        sa.Column("player_id", sa.Text, nullable=False),
        sa.Column("hand", sa.Text, nullable=False),
        sa.Column("move", sa.Integer, nullable=False),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("loss", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("player_id", "hand", "move", name="pk_mistakes_made"),
    )
    op.create_table(
        "analysis_queue",
        sa.Column("player_id", sa.Text, nullable=False),
        sa.Column("hand", sa.Text, nullable=False),
        sa.Column("priority", sa.BigInteger, nullable=False),
        sa.Column("tries", sa.Integer, nullable=False),
        sa.Column("node", sa.Text),
        sa.PrimaryKeyConstraint("player_id", "hand", name="pk_analysis_queue"),
    )
    op.create_index(
        "ix_imported_hands_file", "imported_hands", ["player_id", "file_id", "position"]
    )
    op.create_index("ix_imported_hands_play", "imported_hands", ["player_id", "play"])
    op.create_index("ix_analysis_queue_turn", "analysis_queue", ["player_id", "priority"])
