"""A hand with a plain blunder in it, kept as a player's own."""

# The hero folds a royal flush on the river.
FOLDED_ROYAL = """
variant = "NT"
antes = [0, 0]
blinds_or_straddles = [50, 100]
min_bet = 100
starting_stacks = [5000, 5000]
players = ["Ben", "Aki"]
actions = [
  "d dh p1 7c2d", "d dh p2 AhKh", "p2 cbr 300", "p1 cc", "d db QhJh4s", "p1 cc", "p2 cc",
  "d db 8d", "p1 cc", "p2 cc", "d db Th", "p1 cbr 500", "p2 f",
]
"""
THE_FOLD = 7


def keep_blunder(post, get):
    """Through `post(path, text)` and `get(path)`, which give JSON. Returns the hand's key."""
    file = post("/api/imports?hero=Aki", FOLDED_ROYAL)["file"]
    [hand] = get(f"/api/imports/{file}")["hands"]
    get(f"/api/hands/{hand['key']}/review")
    return hand["key"]
