"""Online tournaments, and who is in each."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "tournaments",
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("host_id", sa.Text),
        sa.Column("starts_at", sa.Double),
        sa.Column("wake_at", sa.Double),
        sa.Column("owner", sa.Text),
        sa.Column("awake", sa.Boolean, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("changed_at", sa.Double, nullable=False),
        sa.Column("put_away_at", sa.Double),
        sa.Column("state", sa.LargeBinary, nullable=False),
        sa.Column("side_table", sa.Text),
        sa.PrimaryKeyConstraint("id", name="pk_tournaments"),
        sa.ForeignKeyConstraint(
            ["owner"], ["nodes.id"], name="fk_tournaments_owner", ondelete="SET NULL"
        ),
    )
    op.create_index("ix_tournaments_host_id", "tournaments", ["host_id"])
    op.create_index("ix_tournaments_wake_at", "tournaments", ["wake_at"])
    op.create_index("ix_tournaments_owner_awake", "tournaments", ["owner", "awake"])
    op.create_table(
        "tournament_people",
        sa.Column("tournament_id", sa.Text, nullable=False),
        sa.Column("player_id", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("tournament_id", "player_id", name="pk_tournament_people"),
        sa.ForeignKeyConstraint(
            ["tournament_id"],
            ["tournaments.id"],
            name="fk_tournament_people_tournament_id",
            ondelete="CASCADE",
        ),
    )
    op.create_index("ix_tournament_people_player_id", "tournament_people", ["player_id"])
