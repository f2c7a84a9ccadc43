"""The first schema."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

Serial = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def _required(**columns: type[sa.types.TypeEngine]) -> list[sa.Column]:  # type: ignore[type-arg]
    return [
        sa.Column(name, kind, nullable=False, autoincrement=False) for name, kind in columns.items()
    ]


def upgrade() -> None:
    _create_players()
    _create_ledger()
    _create_tables()
    _create_hands()


def _create_players() -> None:
    op.create_table(
        "players",
        *_required(id=sa.Text, name=sa.Text, created_at=sa.Double),
        sa.PrimaryKeyConstraint("id", name="pk_players"),
    )
    op.create_table(
        "credentials",
        *_required(digest=sa.LargeBinary, player_id=sa.Text, created_at=sa.Double),
        sa.PrimaryKeyConstraint("digest", name="pk_credentials"),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_credentials_player_id"),
    )
    op.create_table(
        "device_links",
        *_required(player_id=sa.Text, digest=sa.LargeBinary, expires_at=sa.Double),
        sa.PrimaryKeyConstraint("player_id", name="pk_device_links"),
        sa.UniqueConstraint("digest", name="uq_device_links_digest"),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_device_links_player_id"),
    )


def _create_ledger() -> None:
    op.create_table(
        "accounts",
        *_required(id=sa.Text, balance=sa.BigInteger),
        sa.PrimaryKeyConstraint("id", name="pk_accounts"),
        sa.CheckConstraint("balance >= 0", name="ck_accounts_not_overdrawn"),
    )
    op.create_table(
        "transfers",
        sa.Column("id", Serial),
        *_required(
            source=sa.Text, target=sa.Text, amount=sa.BigInteger, reason=sa.Text, made_at=sa.Double
        ),
        sa.PrimaryKeyConstraint("id", name="pk_transfers"),
        sa.CheckConstraint("amount > 0", name="ck_transfers_positive"),
    )
    if op.get_bind().dialect.name == "sqlite":
        for verb in ("update", "delete"):
            op.execute(
                f"CREATE TRIGGER transfers_never_{verb} BEFORE {verb} ON transfers"
                " BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END"
            )
    else:
        op.execute(
            "CREATE FUNCTION refuse_rewriting() RETURNS trigger LANGUAGE plpgsql"
            " AS $$ BEGIN RAISE EXCEPTION 'the ledger is append-only'; END $$"
        )
        op.execute(
            "CREATE TRIGGER transfers_never_change BEFORE UPDATE OR DELETE OR TRUNCATE"
            " ON transfers EXECUTE FUNCTION refuse_rewriting()"
        )


def _create_tables() -> None:
    op.create_table(
        "nodes",
        *_required(id=sa.Text, clustered=sa.Boolean, expires_at=sa.Double),
        sa.PrimaryKeyConstraint("id", name="pk_nodes"),
    )
    op.create_table(
        "tables",
        *_required(id=sa.Text, kind=sa.Text, game=sa.Text, room=sa.Text),
        *_required(chairs=sa.Integer, people=sa.Integer, awake=sa.Boolean, created_at=sa.Double),
        sa.Column("code", sa.Text),
        sa.Column("owner", sa.Text),
        sa.PrimaryKeyConstraint("id", name="pk_tables"),
        sa.UniqueConstraint("code", name="uq_tables_code"),
        sa.ForeignKeyConstraint(
            ["owner"], ["nodes.id"], name="fk_tables_owner", ondelete="SET NULL"
        ),
    )
    op.create_index("ix_tables_room", "tables", ["room"])
    op.create_index("ix_tables_owner_awake", "tables", ["owner", "awake"])
    op.create_table(
        "table_log",
        *_required(table_id=sa.Text, number=sa.BigInteger, data=sa.LargeBinary),
        sa.PrimaryKeyConstraint("table_id", "number", name="pk_table_log"),
    )
    op.create_table(
        "seats",
        *_required(player_id=sa.Text, room=sa.Text, table_id=sa.Text),
        sa.PrimaryKeyConstraint("player_id", "room", name="pk_seats"),
    )
    op.create_index("ix_seats_table_id", "seats", ["table_id"])


def _create_hands() -> None:
    op.create_table(
        "hands",
        sa.Column("id", Serial),
        *_required(table_id=sa.Text, number=sa.Integer, kind=sa.Text, game=sa.Text),
        *_required(ended_at=sa.Double, pot=sa.BigInteger, record=sa.LargeBinary),
        sa.PrimaryKeyConstraint("id", name="pk_hands"),
        sa.UniqueConstraint("table_id", "number", name="uq_hands_table_id_number"),
    )
    op.create_table(
        "hand_players",
        *_required(player_id=sa.Text, hand_id=sa.BigInteger, table_id=sa.Text),
        *_required(kind=sa.Text, game=sa.Text, ended_at=sa.Double),
        *_required(pot=sa.BigInteger, stake=sa.BigInteger, net=sa.BigInteger),
        *_required(vpip=sa.Integer, preflop_raise=sa.Integer),
        *_required(showdown=sa.Integer, showdown_won=sa.Integer),
        *_required(rounds=sa.Integer, blind_rounds=sa.Integer),
        *_required(compares=sa.Integer, compares_won=sa.Integer),
        sa.PrimaryKeyConstraint("player_id", "hand_id", name="pk_hand_players"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "shares",
        *_required(token=sa.Text, hand_id=sa.BigInteger, player_id=sa.Text),
        sa.PrimaryKeyConstraint("token", name="pk_shares"),
        sa.UniqueConstraint("hand_id", "player_id", name="uq_shares_hand_id_player_id"),
    )
