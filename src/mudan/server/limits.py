"""The limits on what clients may do. docs/hosting.md has a row for each, which a test checks."""

from dataclasses import dataclass


@dataclass(frozen=True, eq=False)
class Rate:
    """So many at once, and then so many a minute. Each `Rate` is counted by itself."""

    burst: int
    per_minute: float


_A_DAY = 1 / 1_440

# For each socket
MESSAGE_BYTES = 4_096
FRAME_BYTES = 65_536
UNREAD_BYTES = 262_144
PROTOCOL_PINGS = Rate(100, 600)
REFUSED_MESSAGES = Rate(200, 60)

# For each player
SOCKETS_A_PLAYER = 16
QUEUED_A_PLAYER = 16
NAME_LENGTH = 20
MESSAGES = Rate(40, 1_200)
CHAT = Rate(8, 40)
RENAMES = Rate(10, 6)
TOURNAMENT_ORDERS = Rate(60, 60)
DEVICE_CODES = Rate(10, 6)
DEVICES = Rate(30, 30)
GRADINGS_A_PLAYER = 8
EVENINGS = Rate(60, 120)
DAILY = Rate(200, 240)
REVIEWED_HANDS = 10_000
KEPT_HANDS = 10_000
KEPT_FILES = 500
SOLVER_TREES_A_PLAYER = 2
CLUB_PAGES = Rate(300, 600)
CLUB_CHANGES = Rate(100, 60)
WRONG_CODES_A_PLAYER = Rate(10, 3)
WRONG_DIGITS_A_PLAYER = Rate(8, 4 * _A_DAY)

# For each address
SOCKETS_AN_ADDRESS = 500
NEW_SOCKETS = Rate(500, 600)
REQUESTS = Rate(1_000, 6_000)
WRONG_CODES_AN_ADDRESS = Rate(150, 6)
WRONG_DIGITS_AN_ADDRESS = Rate(30, 10 * _A_DAY)
NEWCOMERS = Rate(200, 60)
NEW_CLUBS = Rate(20, 1)
NEW_ROOMS = Rate(60, 6)
PRACTICE = Rate(120, 60)
QR_CODES = Rate(60, 60)
ODDS = Rate(20, 60)
REVIEW = Rate(200, 600)
RESULTS = Rate(60, 120)
EXPORTS = Rate(12, 6)
ADVICE = Rate(40, 60)
DRILLS = Rate(200, 300)
SOLVER = Rate(300, 600)
SCORES = Rate(30, 60)
HAND_FILES = Rate(20, 10)
FILE_HANDS = Rate(60, 120)

# For each request, table, worker process or node
BODY_BYTES = 16_384
RESULT_BYTES = 65_536
HEADER_BYTES = 65_536
QUEUED_A_TABLE = 512
QUEUED_A_TOURNAMENT = 2_048
QUEUED_A_WORKER = 16
QUEUED_FOR_THE_COACH = 64
GRADED_A_HAND = 60
SOLVER_BODY_BYTES = 49_152
SOLVER_ITERATIONS = 300
SOLVER_TREE_BYTES = 200_000_000
SOLVER_BYTES = 500_000_000
SOLVER_TREES = 32
KEPT_HAND_BYTES = 8_192
FULL_WARNINGS = Rate(1, 1)
