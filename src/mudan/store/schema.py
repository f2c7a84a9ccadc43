"""The schema, the same on SQLite and PostgreSQL. Every change needs a migration.

Times are seconds since 1970. Tables of finished hands are declared in `hands`.
"""

import sqlalchemy as sa

metadata = sa.MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ck": "ck_%(table_name)s_%(constraint_name)s",
        "fk": "fk_%(table_name)s_%(column_0_N_name)s",
    }
)

# SQLite numbers rows by itself only in a column declared exactly INTEGER.
Serial = sa.BigInteger().with_variant(sa.Integer(), "sqlite")

players = sa.Table(
    "players",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("created_at", sa.Double, nullable=False),
)

# One row for each signed-in device. Only the hash of its token is kept.
credentials = sa.Table(
    "credentials",
    metadata,
    sa.Column("digest", sa.LargeBinary, primary_key=True),
    sa.Column("player_id", sa.Text, sa.ForeignKey("players.id"), nullable=False),
    sa.Column("created_at", sa.Double, nullable=False),
)

device_links = sa.Table(
    "device_links",
    metadata,
    sa.Column("player_id", sa.Text, sa.ForeignKey("players.id"), primary_key=True),
    sa.Column("digest", sa.LargeBinary, nullable=False, unique=True),
    sa.Column("expires_at", sa.Double, nullable=False),
)

# Running totals of `transfers`. The house has no row: it is minus the sum of the others, and a
# row that every node updated would make them all queue for it.
accounts = sa.Table(
    "accounts",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("balance", sa.BigInteger, nullable=False),
    sa.CheckConstraint("balance >= 0", name="not_overdrawn"),
)

# Each row is both entries: a debit of `source` and a credit of `target`. Triggers refuse
# updates and deletions.
transfers = sa.Table(
    "transfers",
    metadata,
    sa.Column("id", Serial, primary_key=True),
    sa.Column("source", sa.Text, nullable=False),
    sa.Column("target", sa.Text, nullable=False),
    sa.Column("amount", sa.BigInteger, nullable=False),
    sa.Column("reason", sa.Text, nullable=False),
    sa.Column("made_at", sa.Double, nullable=False),
    sa.CheckConstraint("amount > 0", name="positive"),
)

# A lease, under an id that is never used again. It covers every table that names it as owner.
nodes = sa.Table(
    "nodes",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("clustered", sa.Boolean, nullable=False),
    sa.Column("expires_at", sa.Double, nullable=False),
)

# `room` is what a player may hold only one seat in: a public game and stake, a game's practice,
# or a friend room. A table is `awake` unless it was put away for want of visitors, and only
# those awake are loaded at a restart.
tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("room", sa.Text, nullable=False, index=True),
    sa.Column("code", sa.Text, unique=True),
    sa.Column("chairs", sa.Integer, nullable=False),
    sa.Column("people", sa.Integer, nullable=False),
    sa.Column("owner", sa.Text, sa.ForeignKey("nodes.id", ondelete="SET NULL")),
    sa.Column("awake", sa.Boolean, nullable=False),
    sa.Column("created_at", sa.Double, nullable=False),
    sa.Index("ix_tables_owner_awake", "owner", "awake"),
)

# A table's latest checkpoint and the steps since. The checkpoint states the version of both.
table_log = sa.Table(
    "table_log",
    metadata,
    sa.Column("table_id", sa.Text, primary_key=True),
    sa.Column("number", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("data", sa.LargeBinary, nullable=False),
)

# The key is what stops two tabs, even on two nodes, from taking two seats in one room.
seats = sa.Table(
    "seats",
    metadata,
    sa.Column("player_id", sa.Text, primary_key=True),
    sa.Column("room", sa.Text, primary_key=True),
    sa.Column("table_id", sa.Text, nullable=False, index=True),
)
