"""What the heads-up solution says, in a form short enough to teach. Reading it needs no NumPy."""

from functools import cache
from pathlib import Path
from typing import Literal

import msgspec

DATA = Path(__file__).parent / "data"
SUMMARY = "summary.json"

Move = Literal["fold", "compare", "look", "call", "raise"]


class Band(msgspec.Struct, frozen=True):
    """Neighbouring hands that favour the same move, taken together."""

    move: Move
    weakest: str
    strongest: str
    """Three cards each, as in "As Kh 7d"."""
    hands: float
    """The band's share of all hands."""
    mix: dict[Move, float]


class SolvedTurn(msgspec.Struct, frozen=True):
    """One kind of turn, averaged over the ways in which the solution gets there against itself."""

    round: int
    seat: int
    """0 acts first."""
    unit: int
    """In antes."""
    opponent_seen: bool
    frequency: float
    """The share of hands that have such a turn."""
    blind: dict[Move, float]
    """What a player who is still blind does. Empty if one hardly ever is."""
    seen: tuple[Band, ...]
    """What a player does after looking, from the weakest hands that get here."""


class Exploitability(msgspec.Struct, frozen=True):
    """What a perfect opponent gains, in antes a hand, averaged over both seats."""

    independent: float
    card_removal: float


class Summary(msgspec.Struct, frozen=True):
    nodes: int
    """Decisions in the whole tree."""
    value: float
    """What the first player gains when the solution plays itself, in antes a hand."""
    exploitability: Exploitability
    turns: tuple[SolvedTurn, ...]


@cache
def summary(folder: Path = DATA) -> Summary:
    return msgspec.json.decode((folder / SUMMARY).read_bytes(), type=Summary)
