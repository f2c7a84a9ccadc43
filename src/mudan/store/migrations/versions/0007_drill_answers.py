"""How each player last answered the drills made from their own decisions."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "drill_answers",
        sa.Column("player_id", sa.Text, nullable=False),
        sa.Column("hand", sa.Text, nullable=False),
        sa.Column("move", sa.Integer, autoincrement=False, nullable=False),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("good", sa.Boolean, nullable=False),
        sa.Column("answered_at", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("player_id", "hand", "move", name="pk_drill_answers"),
    )
