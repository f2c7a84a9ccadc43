"""A tournament's id begins the id of each of its tables, so that finding one finds the other."""

PREFIX = "T"
"""No other table's id begins with it."""


def table_id(tournament: str, number: int) -> str:
    return f"{tournament}-{number}"


def tournament_of(id: str) -> str | None:
    """From the id of a tournament, or of one of its tables."""
    return id.partition("-")[0] if id.startswith(PREFIX) else None


def path_of(tournament: str) -> str:
    return f"/tournaments/{tournament}"
