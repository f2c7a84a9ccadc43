"""Events played with real cards."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "in_person_events",
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("code", sa.Text, nullable=False),
        sa.Column("host", sa.Text),
        sa.Column("active_at", sa.Double, nullable=False),
        sa.Column("data", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_in_person_events"),
        sa.UniqueConstraint("code", name="uq_in_person_events_code"),
    )
    op.create_index("ix_in_person_events_host", "in_person_events", ["host"])
