"""The schema, the same on SQLite and PostgreSQL. Every change needs a migration.

Times are seconds since 1970.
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

# One row for each signed-in device. Only the hash of its token is kept. `label` names its browser
# and system.
credentials = sa.Table(
    "credentials",
    metadata,
    sa.Column("digest", sa.LargeBinary, primary_key=True),
    sa.Column("player_id", sa.Text, sa.ForeignKey("players.id"), nullable=False, index=True),
    sa.Column("created_at", sa.Double, nullable=False),
    sa.Column("label", sa.Text),
    sa.Column("seen_at", sa.Double),
)

device_links = sa.Table(
    "device_links",
    metadata,
    sa.Column("player_id", sa.Text, sa.ForeignKey("players.id"), primary_key=True),
    sa.Column("digest", sa.LargeBinary, nullable=False, unique=True),
    sa.Column("expires_at", sa.Double, nullable=False),
)

# Players who have been deleted, and whose traces are still being cleared.
deletions = sa.Table(
    "deletions",
    metadata,
    sa.Column("player_id", sa.Text, primary_key=True),
    sa.Column("asked_at", sa.Double, nullable=False),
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
    sa.Column("put_away_at", sa.Double),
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

# A table's score: one row for each of its members, as of the last finished hand. `position` is the
# order in which they came. Here and in `results`, `name` is JSON: a string or a phrase.
sittings = sa.Table(
    "sittings",
    metadata,
    sa.Column("table_id", sa.Text, primary_key=True),
    sa.Column("player_id", sa.Text, primary_key=True, index=True),
    sa.Column("position", sa.Integer, nullable=False),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("ai", sa.Text),
    sa.Column("bought_in", sa.BigInteger, nullable=False),
    sa.Column("chips", sa.BigInteger, nullable=False),
    sa.Column("place", sa.Integer),
    sqlite_with_rowid=False,
)

# Each entrant's place in a tournament or match that has ended. `event` counts a table's
# tournaments and matches together. Only a match has a `score`, and the number of `hands` played.
results = sa.Table(
    "results",
    metadata,
    sa.Column("table_id", sa.Text, primary_key=True),
    sa.Column("event", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("player_id", sa.Text, primary_key=True, index=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("ai", sa.Text),
    sa.Column("format", sa.Text, nullable=False),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("ended_at", sa.Double, nullable=False),
    sa.Column("place", sa.Integer, nullable=False),
    sa.Column("score", sa.BigInteger),
    sa.Column("hands", sa.Integer),
)

# The six digits of each friend room that is in use. They go back to the pool afterwards.
room_digits = sa.Table(
    "room_digits",
    metadata,
    sa.Column("digits", sa.Text, primary_key=True),
    sa.Column("table_id", sa.Text, nullable=False, unique=True),
    sa.Column("given_at", sa.Double, nullable=False),
)

# The last week's tries at six digits that missed, each with how many rooms it could have hit.
wrong_digits = sa.Table(
    "wrong_digits",
    metadata,
    sa.Column("id", Serial, primary_key=True),
    sa.Column("tried_at", sa.Double, nullable=False),
    sa.Column("rooms", sa.Integer, nullable=False),
)

# Those who have given six digits and wait to be let in. Wrong digits have no `table_id`.
knocks = sa.Table(
    "knocks",
    metadata,
    sa.Column("player_id", sa.Text, primary_key=True),
    sa.Column("table_id", sa.Text, index=True),
    sa.Column("knocked_at", sa.Double, nullable=False),
    sa.Column("admitted", sa.Boolean, nullable=False),
)

# `record` is the whole hand. `event` is as in `results`, and null in a ring game.
hands = sa.Table(
    "hands",
    metadata,
    sa.Column("id", Serial, primary_key=True),
    sa.Column("table_id", sa.Text, nullable=False),
    sa.Column("number", sa.Integer, nullable=False),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("ended_at", sa.Double, nullable=False),
    sa.Column("pot", sa.BigInteger, nullable=False),
    sa.Column("record", sa.LargeBinary, nullable=False),
    sa.Column("format", sa.Text, nullable=False, server_default="ring"),
    sa.Column("event", sa.Integer),
    sa.UniqueConstraint("table_id", "number"),
)

# SQLite uses a partial index only for a query that has its condition word for word.
IS_A_WIN = sa.text("net > 0")


def _best_by(measure: str, among: sa.TextClause) -> sa.Index:
    columns = "player_id", "game", measure, "hand_id"
    name = f"ix_hand_players_{measure}"
    return sa.Index(name, *columns, sqlite_where=among, postgresql_where=among)


# It repeats what the filters need, so that a player's hands are one run of the key and no
# filter or total has to visit `hands`. `strength` is that of a hand which the player saw and did
# not fold, under its game's usual rules.
hand_players = sa.Table(
    "hand_players",
    metadata,
    sa.Column("player_id", sa.Text, primary_key=True),
    sa.Column("hand_id", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("table_id", sa.Text, nullable=False),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("ended_at", sa.Double, nullable=False),
    sa.Column("pot", sa.BigInteger, nullable=False),
    sa.Column("stake", sa.BigInteger, nullable=False),
    sa.Column("net", sa.BigInteger, nullable=False),
    sa.Column("vpip", sa.Integer, nullable=False),
    sa.Column("preflop_raise", sa.Integer, nullable=False),
    sa.Column("showdown", sa.Integer, nullable=False),
    sa.Column("showdown_won", sa.Integer, nullable=False),
    sa.Column("rounds", sa.Integer, nullable=False),
    sa.Column("blind_rounds", sa.Integer, nullable=False),
    sa.Column("compares", sa.Integer, nullable=False),
    sa.Column("compares_won", sa.Integer, nullable=False),
    sa.Column("strength", sa.Integer),
    _best_by("strength", sa.text("strength IS NOT NULL")),
    _best_by("pot", IS_A_WIN),
    sqlite_with_rowid=False,
)

# A person's running score with each rival. `net` is in big blinds or antes.
rivalries = sa.Table(
    "rivalries",
    metadata,
    sa.Column("player_id", sa.Text, primary_key=True),
    sa.Column("game", sa.Text, primary_key=True),
    sa.Column("rival", sa.Text, primary_key=True),
    sa.Column("hands", sa.Integer, nullable=False),
    sa.Column("won", sa.Integer, nullable=False),
    sa.Column("lost", sa.Integer, nullable=False),
    sa.Column("net", sa.Double, nullable=False),
    sqlite_with_rowid=False,
)

# The player's hands `up_to` this id have no `strength` yet, and are not in `rivalries`.
uncounted_hands = sa.Table(
    "uncounted_hands",
    metadata,
    sa.Column("player_id", sa.Text, primary_key=True),
    sa.Column("up_to", sa.BigInteger, nullable=False),
)

# A link shows its hand as the player who made it saw it.
shares = sa.Table(
    "shares",
    metadata,
    sa.Column("token", sa.Text, primary_key=True),
    sa.Column("hand_id", sa.BigInteger, nullable=False),
    sa.Column("player_id", sa.Text, nullable=False, index=True),
    sa.UniqueConstraint("hand_id", "player_id"),
)

# Tables and hands that were set aside. Their rows stay in `table_log` and `hands`. `address` is
# what `tables` said of a table, as JSON, and `settled_at` is when the operator dealt with it.
damaged = sa.Table(
    "damaged",
    metadata,
    sa.Column("kind", sa.Text, primary_key=True),
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("cause", sa.Text, nullable=False),
    sa.Column("found_at", sa.Double, nullable=False),
    sa.Column("address", sa.Text),
    sa.Column("settled_at", sa.Double),
)

clubs = sa.Table(
    "clubs",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("invitation", sa.Text, nullable=False, unique=True),
    sa.Column("created_at", sa.Double, nullable=False),
)


def _part_of(column: str, whole: str, *, key: bool = False) -> sa.Column[str]:
    """A reference whose row is deleted with the row that it refers to."""
    reference = sa.ForeignKey(f"{whole}.id", ondelete="CASCADE")
    return sa.Column(column, sa.Text, reference, nullable=False, primary_key=key, index=not key)


# A membership, which results belong to. It points to the player who holds it now, and a guest's
# to nobody. `name` is null once they have deleted their data. `recovery` and `link` are the hashes
# of their recovery code and of a one-time link, which the member `link_by` made. A membership that
# gave its record to another names it in `combined_into`.
club_members = sa.Table(
    "club_members",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    _part_of("club_id", "clubs"),
    sa.Column("player_id", sa.Text),
    sa.Column("name", sa.Text),
    sa.Column("role", sa.Text, nullable=False),
    sa.Column("joined_at", sa.Double, nullable=False),
    sa.Column("recovery", sa.LargeBinary, unique=True),
    sa.Column("link", sa.LargeBinary, unique=True),
    sa.Column("link_by", sa.Text),
    sa.Column("link_expires_at", sa.Double),
    sa.Column("combined_into", sa.Text),
    sa.UniqueConstraint("player_id", "club_id"),
)

# Every player who has held a membership. A game that began before a recovery ends under the
# earlier player's id.
club_players = sa.Table(
    "club_players",
    metadata,
    _part_of("club_id", "clubs", key=True),
    sa.Column("player_id", sa.Text, primary_key=True),
    _part_of("member_id", "club_members"),
)

# The rooms, tournaments and in-person events that belong to a club. The rows outlive a club that
# is closed, so that nobody is let into what was its own.
club_activities = sa.Table(
    "club_activities",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("club_id", sa.Text, nullable=False, index=True),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("path", sa.Text, nullable=False),
    sa.Column("name", sa.Text),
    sa.Column("active_at", sa.Double, nullable=False),
    sa.Column("is_listed", sa.Boolean, nullable=False),
)

# New results go to the season that began last. `scoring` is JSON.
club_seasons = sa.Table(
    "club_seasons",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    _part_of("club_id", "clubs"),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("scoring", sa.Text, nullable=False),
    sa.Column("began_at", sa.Double, nullable=False),
)

# `event` is as in `results`. A ring game's evening `is_open` while further hands may join it. A
# result that a host typed in has no `activity_id`.
club_results = sa.Table(
    "club_results",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    _part_of("club_id", "clubs"),
    _part_of("season_id", "club_seasons"),
    sa.Column("activity_id", sa.Text, index=True),
    sa.Column("event", sa.Integer),
    sa.Column("format", sa.Text, nullable=False),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("name", sa.Text),
    sa.Column("ended_at", sa.Double, nullable=False),
    sa.Column("had_ai", sa.Boolean, nullable=False),
    sa.Column("counts", sa.Boolean, nullable=False),
    sa.Column("is_open", sa.Boolean, nullable=False),
)

club_places = sa.Table(
    "club_places",
    metadata,
    _part_of("result_id", "club_results", key=True),
    sa.Column("member_id", sa.Text, primary_key=True, index=True),
    sa.Column("place", sa.Integer, nullable=False),
    sa.Column("net", sa.BigInteger, nullable=False),
)

# `before` is what the result was, as JSON. It is null for the entry of a result that was typed in.
club_corrections = sa.Table(
    "club_corrections",
    metadata,
    _part_of("result_id", "club_results", key=True),
    sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("member_id", sa.Text, nullable=False),
    sa.Column("made_at", sa.Double, nullable=False),
    sa.Column("reason", sa.Text, nullable=False),
    sa.Column("note", sa.Text, nullable=False),
    sa.Column("before", sa.Text),
)

# The dates in a club's diary. `revision` counts the edits, for calendars.
club_meetings = sa.Table(
    "club_meetings",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    _part_of("club_id", "clubs"),
    sa.Column("title", sa.Text, nullable=False),
    sa.Column("starts_at", sa.Double, nullable=False),
    sa.Column("minutes", sa.Integer, nullable=False),
    sa.Column("place", sa.Text, nullable=False),
    sa.Column("note", sa.Text, nullable=False),
    sa.Column("revision", sa.Integer, nullable=False),
)

club_replies = sa.Table(
    "club_replies",
    metadata,
    _part_of("meeting_id", "club_meetings", key=True),
    sa.Column("member_id", sa.Text, primary_key=True),
    sa.Column("answer", sa.Text, nullable=False),
)

# Saved rules. `body` is the JSON that opens an activity of that `kind`.
club_rules = sa.Table(
    "club_rules",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    _part_of("club_id", "clubs"),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("body", sa.Text, nullable=False),
)

# The files whose hands a player has kept.
imported_files = sa.Table(
    "imported_files",
    metadata,
    sa.Column("player_id", sa.Text, primary_key=True),
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("added_at", sa.Double, nullable=False),
)

# `record` is PHH, as the player saw the hand, and `pot` is in big blinds or antes. `play`, `number`
# and `played_at` are its `history.identity`. A hand with no date `ended_at` its import.
imported_hands = sa.Table(
    "imported_hands",
    metadata,
    sa.Column("player_id", sa.Text, primary_key=True),
    sa.Column("key", sa.Text, primary_key=True),
    sa.Column("file_id", sa.Text, nullable=False),
    sa.Column("position", sa.Integer, nullable=False),
    sa.Column("ended_at", sa.Double, nullable=False),
    sa.Column("play", sa.Text, nullable=False),
    sa.Column("number", sa.Text),
    sa.Column("played_at", sa.Double),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("pot", sa.Double, nullable=False),
    sa.Column("record", sa.LargeBinary, nullable=False),
    sa.Index("ix_imported_hands_file", "player_id", "file_id", "position"),
    sa.Index("ix_imported_hands_play", "player_id", "play"),
)

# One player's grades in one hand. `hand` is a played hand's id or an imported hand's key. The plain
# columns are the hand's totals, so that accuracy over time needs neither of the encoded ones.
analyses = sa.Table(
    "analyses",
    metadata,
    sa.Column("player_id", sa.Text, primary_key=True),
    sa.Column("hand", sa.Text, primary_key=True),
    sa.Column("version", sa.Text, nullable=False),
    sa.Column("imported", sa.Boolean, nullable=False),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("ended_at", sa.Double, nullable=False),
    sa.Column("graded", sa.Integer, nullable=False),
    sa.Column("sound", sa.Integer, nullable=False),
    sa.Column("loss", sa.Double, nullable=False),
    sa.Column("tally", sa.LargeBinary, nullable=False),
    sa.Column("decisions", sa.LargeBinary, nullable=False),
    sa.Index(
        "ix_analyses_accuracy", "player_id", "game", "imported", "ended_at", "graded", "sound"
    ),
)

# The mistakes and blunders in `analyses`, from which drills are made.
mistakes_made = sa.Table(
    "mistakes_made",
    metadata,
    sa.Column("player_id", sa.Text, primary_key=True),
    sa.Column("hand", sa.Text, primary_key=True),
    sa.Column("move", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("loss", sa.Double, nullable=False),
)

# A player's latest answer to the drill of one of their own decisions. It outlasts a regrading.
drill_answers = sa.Table(
    "drill_answers",
    metadata,
    sa.Column("player_id", sa.Text, primary_key=True),
    sa.Column("hand", sa.Text, primary_key=True),
    sa.Column("move", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("good", sa.Boolean, nullable=False),
    sa.Column("answered_at", sa.Double, nullable=False),
)

# Hands that wait to be graded. One that `node` took is free again once that lease has gone.
analysis_queue = sa.Table(
    "analysis_queue",
    metadata,
    sa.Column("player_id", sa.Text, primary_key=True),
    sa.Column("hand", sa.Text, primary_key=True),
    sa.Column("priority", sa.BigInteger, nullable=False),
    sa.Column("tries", sa.Integer, nullable=False),
    sa.Column("node", sa.Text),
    sa.Index("ix_analysis_queue_turn", "player_id", "priority"),
)

# An event played with real cards, whole, as JSON. `code` opens its clock. A club's has no `host`.
in_person_events = sa.Table(
    "in_person_events",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("code", sa.Text, nullable=False, unique=True),
    sa.Column("host", sa.Text, index=True),
    sa.Column("active_at", sa.Double, nullable=False),
    sa.Column("data", sa.Text, nullable=False),
)

# An online tournament. `state` is all of it but its tables, whose `room` is its id. Its lease
# covers them, with `owner` and `awake` as in `tables`. `wake_at` is when it starts by itself.
tournaments = sa.Table(
    "tournaments",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("status", sa.Text, nullable=False),
    sa.Column("host_id", sa.Text, index=True),
    sa.Column("starts_at", sa.Double),
    sa.Column("wake_at", sa.Double, index=True),
    sa.Column("owner", sa.Text, sa.ForeignKey("nodes.id", ondelete="SET NULL")),
    sa.Column("awake", sa.Boolean, nullable=False),
    sa.Column("created_at", sa.Double, nullable=False),
    sa.Column("changed_at", sa.Double, nullable=False),
    sa.Column("put_away_at", sa.Double),
    sa.Column("state", sa.LargeBinary, nullable=False),
    sa.Column("side_table", sa.Text),
    sa.Index("ix_tournaments_owner_awake", "owner", "awake"),
)

# A tournament's host, and the people who have entered it.
tournament_people = sa.Table(
    "tournament_people",
    metadata,
    _part_of("tournament_id", "tournaments", key=True),
    sa.Column("player_id", sa.Text, primary_key=True, index=True),
)

# One of a day's deals. `day` is a UTC date. The deck and the AI players' dice follow from `secret`,
# and `par` is what the strong AI player won with the player's cards.
daily_deals = sa.Table(
    "daily_deals",
    metadata,
    sa.Column("day", sa.Text, primary_key=True),
    sa.Column("game", sa.Text, primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("secret", sa.LargeBinary, nullable=False),
    sa.Column("par", sa.BigInteger, nullable=False),
)

# A player's one try at a day's deals. `state` is all of it. `score` is null until it is finished.
daily_tries = sa.Table(
    "daily_tries",
    metadata,
    sa.Column("player_id", sa.Text, primary_key=True),
    sa.Column("day", sa.Text, primary_key=True),
    sa.Column("game", sa.Text, primary_key=True),
    sa.Column("turn", sa.Integer, nullable=False),
    sa.Column("in_hand", sa.Boolean, nullable=False),
    sa.Column("score", sa.BigInteger),
    sa.Column("state", sa.LargeBinary, nullable=False),
    sa.Index("ix_daily_tries_board", "day", "game", "score"),
)
